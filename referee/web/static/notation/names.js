// Players' names, and the seat that a label stands for.

export const tidy = (text) => text.normalize("NFC").replace(/[\u200b\u2060\ufeff\u00ad]/g, "").trim().replace(/\s+/g, " ");
/** Equal for names that differ only in letter case or Unicode form. */
export const nameKey = (name) => tidy(name).normalize("NFKC").toUpperCase().replace(/’/g, "'").replace(/\p{Pd}/gu, "-");
export const wordsOf = (name) => name.match(/[^\s,;:&"“”„«»()]+/g) ?? [];

/** The names in a Players line. */
export function playersIn(text) {
  const names = text.match(/"(?:[^"]|"")+"|[^\s,;][^,;]*/g) ?? [];
  return names.map((name) => (name.startsWith('"') ? name.slice(1, -1).replace(/""/g, '"') : name.trim()));
}

export const playersText = (players) => players.map((name) => (/[,;:&#"“”„«»‘]/.test(name) ? `"${name.replace(/"/g, '""')}"` : name)).join(", ");

/** Whether a label is somebody's whole name, or a whole word of it. */
export const isNameOf = (players, label) => players.map(nameKey).some((name) => [name, ...wordsOf(name)].includes(nameKey(label)));

export function seatOf({ players }, label) {
  const key = nameKey(label);
  const tests = [(_name, seat) => key === `P${seat + 1}`, (name) => name === key, (name) => wordsOf(name).includes(key), (name) => name.startsWith(key)];
  const seats = tests.map((fits) => players.flatMap((name, seat) => (fits(nameKey(name), seat) ? [seat] : []))).find((found) => found.length);
  return seats?.length === 1 ? seats[0] : undefined;
}
