// The letters of a game's cards. With Nordic keywords and no Cards tag, the cards themselves say which they are.

import { languageIn, lastGameAt, linesOf, ofKind, statementsOf, textOf } from "./lines.js";
import { PACK, cardsLine, spell } from "./spelling.js";
import { meaningOf } from "./vocabulary.js";

/** The rank comes first or last. The Danish jack is a B. */
function cardsBy(alphabet) {
  const spellings = PACK.map((code) => [spell(code, alphabet).toUpperCase(), code]);
  const jacks = spellings.filter(([word]) => word.startsWith("KN")).map(([word, code]) => [word.replace("KN", "B"), code]);
  return new Map([...spellings, ...jacks].flatMap(([word, code]) => [[word, code], [word.slice(-1) + word.slice(0, -1), code]]));
}

const CARDS = { english: cardsBy("english"), scandinavian: cardsBy("scandinavian") };

export const cardIn = ({ alphabet }, word) => CARDS[alphabet].get(word.toUpperCase());

const wordsIn = (statements) => statements.filter(ofKind("table", "hand", "build", "pile", "move")).flatMap(({ rest }) => rest.split(/[\s,+=]+/));

/** Each card of a game, as [in English letters, in Scandinavian ones]. */
const readingsIn = (statements) => wordsIn(statements).map((word) => Object.keys(CARDS).map((alphabet) => cardIn({ alphabet }, word)));

/** The alphabet of one game's statements, or nothing if it is English only for want of a sign. */
export function alphabetOf(statements) {
  const tag = statements.find(ofKind("cards"));
  if (tag) return meaningOf("settings", tag.rest)?.english === "scandinavian" ? "scandinavian" : "english";
  if (languageIn(statements) === "en") return "english";
  const cards = readingsIn(statements);
  if (cards.some(([english, scandinavian]) => english && !scandinavian)) return "english";
  return cards.some(([english, scandinavian]) => scandinavian && !english) ? "scandinavian" : undefined;
}

/** The text with the position's Cards tag in its last game, unless that has one. */
export function withCardsTag(position, text) {
  const [lines, statements] = [linesOf(text), statementsOf(text)];
  const start = lastGameAt(statements);
  const game = statements.slice(start);
  if (game.some(ofKind("cards"))) return text;
  const play = game.findIndex(ofKind("deal", "position", "dealer", "table", "move"));
  const header = play < 0 ? game : game.slice(0, play);
  const above = header.map(ofKind("game", "players", "teams", "start", "rules")).lastIndexOf(true);
  lines.splice(start + (above < 0 ? header.length : above + 1), 0, cardsLine(position));
  return textOf(lines);
}

/** A text that a tap has changed. It gets a Cards tag if it would no longer be sure to be read in the position's alphabet. */
export function keepingAlphabet(position, text) {
  const statements = statementsOf(text);
  const game = statements.slice(lastGameAt(statements));
  const alphabet = alphabetOf(game);
  const isSure = alphabet ? alphabet === position.alphabet : position.alphabet === "english" && readingsIn(game).every(([one, other]) => one === other);
  return isSure ? text : withCardsTag(position, text);
}
