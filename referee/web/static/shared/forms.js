// Every field shows a value of the state, and every key changes that value. Nothing is ever read back from the page.

import { make } from "./patch.js";
import { state, update } from "./state.js";
import { erase, read, tabNote, write } from "./store.js";

/** The fields over some values. `set` gets those that change. */
export function formOver(values, set) {
  const bound = (name) => ({ name, value: values[name] ?? "", oninput: ({ target }) => set({ [name]: target.value }) });
  return {
    values,
    set,
    input: (name, more) => make("input", { autocomplete: "off", ...bound(name), ...more }),
    number: (name, more) => make("input", { type: "number", inputmode: more?.min < 0 ? null : "numeric", required: true, ...bound(name), ...more }),
    area: (name, more) => make("textarea", { wrap: "off", spellcheck: "false", autocapitalize: "off", autocomplete: "off", ...bound(name), ...more }),
    /** Each choice is [value, words], and perhaps more for its option. */
    menu: (name, choices, more) => make("select", { ...bound(name), ...more }, choices.map(([value, words, own]) => make("option", { value, key: value, ...own }, words))),
    tick: (name, more) => make("input", { name, type: "checkbox", checked: Boolean(values[name]), oninput: ({ target }) => set({ [name]: target.checked }), ...more }),
    radio: (name, value, more) => make("input", { ...bound(name), type: "radio", value, checked: values[name] === String(value), ...more }),
  };
}

/**
 * A form that keeps what is typed in it, by its subject, until it is reset. A field that is untouched, or set to undefined, has its `usual` value.
 * The draft outlasts a reload, and a new tab starts from it, but no other tab changes it.
 */
export function draftOf(subject, usual = {}) {
  const [key, note] = [`casino.${subject}`, tabNote(subject)];
  if (!state.drafts.has(subject)) state.drafts.set(subject, note.read() ?? read(key));
  const typed = () => state.drafts.get(subject);
  function reset(values = null) {
    state.drafts.set(subject, values);
    note.write(values);
    if (values) write(key, values);
    else erase(key);
    update();
  }
  const set = (changes) => reset(Object.fromEntries(Object.entries({ ...typed(), ...changes }).filter(([, value]) => value !== undefined)));
  return { ...formOver({ ...usual, ...typed() }, set), isTouched: Boolean(typed()), reset };
}

export const ticked = (field, words, kind = "") => make(`label.tick.${kind}`, { key: field.name + field.value }, field, words);

export const submitting = (handle) => (event) => {
  event.preventDefault();
  handle(event.target);
};

// The browser cannot point at a field in a list that is folded.
addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
