// JSON in the browser's store. What the browser refuses to store is still held here, while the tab is open.

const [unsaved, parsed] = [new Map(), new Map()];

export const isSafe = (key) => !unsaved.has(key);

/** A value is parsed once, so that an unchanged one is the same object. It must not be changed in place. */
export function read(key) {
  try {
    if (unsaved.has(key)) return unsaved.get(key);
    const text = localStorage.getItem(key);
    if (parsed.get(key)?.text !== text) parsed.set(key, { text, value: JSON.parse(text) });
    return parsed.get(key).value;
  } catch {
    return null;
  }
}

export function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export function erase(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // A store that cannot be opened holds nothing.
  }
}

/** A store that cannot be opened holds nothing. */
function keysIn(store) {
  try {
    return Object.keys(window[store]);
  } catch {
    return [];
  }
}

const after = (prefix, keys) => [...new Set(keys)].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));

/** What follows the prefix, in each key that has it. */
export const namesIn = (prefix) => after(prefix, [...unsaved.keys(), ...keysIn("localStorage")]);
export const tabNotesIn = (prefix) => after(`casino.${prefix}`, keysIn("sessionStorage"));

/** A value of this tab's own. It is written at once, so it survives a reload that comes straight after a key. */
export function tabNote(name) {
  const key = `casino.${name}`;
  return {
    read() {
      try {
        return JSON.parse(sessionStorage.getItem(key));
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        sessionStorage.removeItem(key); // to keep nothing is better than to keep an older value
        if (value !== null) sessionStorage.setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}
