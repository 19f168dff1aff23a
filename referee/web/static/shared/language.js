// The one way from a sentence in the code to the words that a user reads, as in Python.
// A sentence is a whole English literal with named fields, so that gettext's tools can extract it.
// It is looked up when it is said, never on import, since the language can change while the page is open.

export const ENGLISH = { language: "en", plural: [], messages: {} };
const listeners = [];
let catalogue = ENGLISH;

export const filled = (sentence, fields) => sentence.replace(/\{(\w+)\}/g, (_field, name) => fields[name]);
const formsOf = (key) => [catalogue.messages[key]].flat().filter((form) => typeof form === "string");

/** A sentence that is known only as the page runs, such as one that was marked with `N_`. */
export const translated = (sentence, context) => formsOf(context ? `${context}\u0004${sentence}` : sentence)[0] || sentence;

/** `_("{card} is not on the table", { card })`. */
export const _ = (sentence, fields = {}) => filled(translated(sentence), fields);

/** The form of a sentence that goes with `count`, which is a field too. */
export function ngettext(one, several, count, fields = {}) {
  const size = Math.abs(count);
  const form = catalogue.plural[size < 200 ? size : 100 + (size % 100)];
  return filled(formsOf(one)[form] || (count === 1 ? one : several), { count, ...fields });
}

/** For an English word with several meanings, such as a draw. */
export const pgettext = (context, sentence, fields = {}) => filled(translated(sentence, context), fields);

/** Marks a sentence for extraction, where `_` is called on it later. */
export const N_ = (sentence) => sentence;

/** The code of the language that the page speaks. */
export const spoken = () => catalogue.language;

/** For dates and sorting: the browser's own variety of the language spoken, such as en-GB, and then the plain one. */
export const locales = () => [...navigator.languages.filter((tag) => tag.split("-")[0] === spoken()), spoken().replace(/_/g, "-")];

export const dateAndTime = (stamp) => new Date(stamp).toLocaleString(locales(), { dateStyle: "medium", timeStyle: "short" });

/** Calls back whenever the words change. The page is never reloaded for that. */
export const onLanguage = (listener) => listeners.push(listener);

export function speak(next) {
  if (next === catalogue) return;
  catalogue = next;
  for (const listener of listeners) listener();
}
