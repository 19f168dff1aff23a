// Spells what was tapped as lines of ordinary notation, in the game's own language and alphabet.

import { SCANDINAVIAN_RANKS } from "../shared/cards.js";
import { _ } from "../shared/language.js";
import { keywordIn } from "./lines.js";
import { isNameOf, nameKey, playersText, tidy, wordsOf } from "./names.js";
import { LANGUAGES, rulesIn, spellingsOf, wordFor } from "./vocabulary.js";

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const PACK = RANKS.flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));

const SCANDINAVIAN_SUITS = { D: "R", C: "K" };

/** The letters on the cards where a language is spoken. Finnish packs have English ones. */
export const usualAlphabet = (language) => (["nb", "sv", "da"].includes(language) ? "scandinavian" : "english");

export const lastOf = (list) => list[list.length - 1];
export const inOrder = (cards) => PACK.filter((card) => cards.includes(card));

export function spell(code, alphabet) {
  const [rank, suit] = [code.slice(0, -1), code.slice(-1)];
  return alphabet === "scandinavian" ? (SCANDINAVIAN_RANKS[rank] ?? rank) + (SCANDINAVIAN_SUITS[suit] ?? suit) : code;
}

/** The first name where that is clear, else the whole name, and else the seat. */
export function labelOf({ players }, seat) {
  const name = players[seat];
  const others = players.filter((_name, each) => each !== seat).map(nameKey);
  const isPlain = (label) => /^\p{L}[\p{L} -]*$/u.test(label) && !keywordIn(label);
  const isOwn = (label) => !others.some((other) => other === nameKey(label) || wordsOf(other).includes(nameKey(label)));
  const first = wordsOf(name)[0] ?? "";
  if (isPlain(first) && isOwn(first)) return first;
  return isPlain(name) && !others.includes(nameKey(name)) ? name : `P${seat + 1}`;
}

/** What the screen calls a player or a side. */
export function shortName(position, seat) {
  const label = labelOf(position, seat);
  return label === `P${seat + 1}` ? position.players[seat] : label;
}
export const sideNames = (position) => position.sides.map((seats) => seats.map((seat) => shortName(position, seat)).join(" & "));
export function titleOf({ players, sides }) {
  const names = sides.map((seats) => seats.map((seat) => players[seat]).join(" & "));
  // Translators: the sides of a game, as in "Anna v Bo".
  return names.length ? names.reduce((one, other) => _("{one} v {other}", { one, other })) : "";
}

/** A player's name beats a Nordic keyword, so the spellings that are somebody's name are left out. English is the last resort. */
function headsFor({ language, players }, kind) {
  return [...spellingsOf("heads", kind, language).filter((word) => !isNameOf(players, word)), wordFor("heads", kind, "en")];
}

const headOf = (position, kind) => headsFor(position, kind)[0];

export const cardsLine = (position) => `${headOf(position, "cards")}: ${wordFor("settings", position.alphabet, position.language)}`;

/** The start of a new game, in English unless `language` is one that records are written in. `rules` starts with a rule set's English name. */
export function headerLines({ players, teams, rules = "", language: wanted, ...tags }) {
  const language = LANGUAGES.includes(wanted) ? wanted : "en";
  const position = { players, language, alphabet: usualAlphabet(language) };
  const tagLines = (values) => Object.entries(values).flatMap(([kind, value]) => (value ? [`${headOf(position, kind)}: ${value}`] : []));
  const lines = [
    ...tagLines({ players: playersText(players), teams: teams && "P1 & P3, P2 & P4", rules: rulesIn(rules, language) }),
    ...(position.alphabet === "english" ? [] : [cardsLine(position)]),
    ...tagLines(tags),
  ];
  return [headOf(position, "game"), ...lines];
}

export const dealLines = (position, number) => ["", `${headOf(position, "deal")} ${number}`];

export function tableLines(position, dealer, cards) {
  return [`${headOf(position, "dealer")}: ${labelOf(position, dealer)}`, `${headOf(position, "table")}: ${cards.map((card) => spell(card, position.alphabet)).join(" ")}`];
}

/** The cards picked, with `[9]` in place of all the builds of nine. */
function itemsText(picked, builds, alphabet) {
  const cardsOf = (value) => builds.filter((build) => build.value === value).flatMap((build) => build.cards);
  const stacks = [...new Set(builds.map((build) => build.value))].filter((value) => cardsOf(value).every((card) => picked.includes(card)));
  const loose = inOrder(picked).reverse().filter((card) => !stacks.flatMap(cardsOf).includes(card));
  return [...stacks.map((value) => `[${value}]`), ...loose.map((card) => spell(card, alphabet))].join("+");
}

export function moveText({ kind, card, picked, value }, builds, { alphabet, language }) {
  if (!card) return "?";
  const [played, items] = [spell(card, alphabet), itemsText(picked, builds, alphabet)];
  const word = (english) => wordFor("moves", english, language);
  return { trail: played, capture: `${played} ${word("takes")} ${items}`, build: `${played} ${word("builds")} ${value} ${word("with")} ${items}`, unseen: `${played} ${word("takes")} ...` }[kind];
}

/** A blank line comes before each hand but the first. */
export const moveLines = (position, { turn, startsHand }, move, seat = turn) => [...(startsHand ? [""] : []), `${labelOf(position, seat)}: ${move}`];

/** `size` and `spades` are each a number, "most", "level", or nothing for a side that had fewer. */
export function pileLine(position, side, { size, spades, cards, sweeps, last }) {
  const word = (english) => wordFor("piles", english, position.language);
  const count = (amount, noun) => amount !== undefined && (typeof amount === "string" ? word(`${amount} ${noun}s`) : `${amount} ${word(amount === 1 ? noun : `${noun}s`)}`);
  const parts = [count(size, "card"), count(spades, "spade"), cards.map((card) => spell(card, position.alphabet)).join(" "), sweeps && count(sweeps, "sweep"), last && word("last")];
  return `${headOf(position, "pile")} ${labelOf(position, position.sides[side][0])}: ${parts.filter(Boolean).join(", ")}`.trimEnd();
}

export const scoreLine = (position, points) => `${headOf(position, "score")}: ${points.join("-")}`;

/** With labels, since bare numbers leave it open whose they are. */
export function resultLines(position, points, { winner, stopped }) {
  const label = (side) => labelOf(position, position.sides[side][0]);
  return [
    `${headOf(position, "result")}: ${points.map((number, side) => `${label(side)} ${number}`).join(", ")}`,
    ...(winner === undefined ? [] : [`${headOf(position, "winner")}: ${label(winner)}`]),
    ...(stopped ? [rulingLine(position, { action: "ends" })] : []),
  ];
}

export const noteLine = (position, text) => `${headOf(position, "note")}: ${tidy(text)}`;

export function rulingLine(position, { action, seat, move, moves, award, points, reason }) {
  const word = (english) => wordFor("rulings", english, position.language);
  const forms = {
    stands: move ? `${word("move")} ${move} ${word("stands")}` : word("stands"),
    back: `${word("back")} ${moves}`,
    score: `${word("score")} ${points?.join("-")}`,
    points: award < 0 ? `${award}` : `+${award}`,
  };
  const label = seat === undefined ? "" : ` ${labelOf(position, seat)}`;
  return `${headOf(position, "ruling")}${label}: ${[forms[action] ?? word(action), tidy(reason ?? "")].filter(Boolean).join(", ")}`;
}
