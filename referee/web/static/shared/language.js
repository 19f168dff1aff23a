// The one way from a sentence in the code to the words that a user reads, as in Python.
// A sentence is a whole English literal with named fields, so that gettext's tools can extract it.

const filled = (sentence, fields) => sentence.replace(/\{(\w+)\}/g, (_field, name) => fields[name]);

/** `_("{card} is not on the table", { card })`. */
export const _ = (sentence, fields = {}) => filled(sentence, fields);

/** The form of a sentence that goes with `count`, which is a field too. */
export const ngettext = (one, several, count, fields = {}) => filled(count === 1 ? one : several, { count, ...fields });

/** For an English word with several meanings, such as a draw. */
export const pgettext = (_context, sentence, fields = {}) => filled(sentence, fields);

/** The code of the language that the page speaks. */
export const spoken = () => "en";
