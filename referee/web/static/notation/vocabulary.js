// The notation's words, in each language that a record may be written in.

import { WORDS } from "./from-referee.js";

export const LANGUAGES = Object.keys(WORDS.heads.game);

const keyOf = (word) => word.normalize("NFC").toLowerCase().replace(/\s+/g, " ");

function meaningsIn(section, keyFor) {
  const meanings = new Map();
  for (const [english, byLanguage] of Object.entries(section)) {
    for (const [language, words] of Object.entries(byLanguage)) {
      for (const key of words.map(keyFor)) meanings.set(key, { english, languages: [...(meanings.get(key)?.languages ?? []), language] });
    }
  }
  return meanings;
}

const bySection = (keyFor) => Object.fromEntries(Object.entries(WORDS).map(([name, section]) => [name, meaningsIn(section, keyFor)]));
const [MEANINGS, STARTS] = [bySection(keyOf), bySection((phrase) => keyOf(phrase).split(" ")[0])];

/** `meaningOf("moves", "tar")` is `{ english: "takes", languages: ["nb", "sv"] }`. */
export const meaningOf = (section, word = "") => MEANINGS[section].get(keyOf(word));

/** The meanings of those words of a text that are keywords. A phrase counts by its first word. */
export const keywordsAmong = (section, text) => (keyOf(text).match(/\p{L}+/gu) ?? []).map((word) => STARTS[section].get(word)).filter(Boolean);

/** A word's spellings in one language, the usual one first. A word that the table lacks stays as it is. */
export const spellingsOf = (section, english, language) => WORDS[section][english]?.[language] ?? [english];

export const wordFor = (section, english, language) => spellingsOf(section, english, language)[0];

/** The value of a Rules tag, with the rule set's name in a language. The options' names are always English. */
export function rulesIn(value, language) {
  const named = (part) => part.replace(/^(\s*)(\p{L}+)(?=\s*$)/u, (all, space, name) => {
    const english = meaningOf("settings", name)?.english;
    return english ? space + wordFor("settings", english, language) : all;
  });
  return value.split(",").map(named).join(",");
}

/** For a regular expression: every spelling of these words, the longest first. */
export function anyOf(section, ...english) {
  const words = english.flatMap((each) => Object.values(WORDS[section][each]).flat());
  return [...new Set(words)].sort((one, other) => other.length - one.length).join("|");
}

/** The language that has most of these words, given as their meanings. Of several, it is the first, as in casino_notation/text/tongue.py. */
export function languageOf(meanings) {
  const counts = LANGUAGES.map((language) => meanings.filter(({ languages }) => languages.includes(language)).length);
  return LANGUAGES[counts.indexOf(Math.max(...counts))];
}
