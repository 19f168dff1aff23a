// Follows the lines of a record, far enough to know who sits where and what has been played.
// It reads the forms that the recorder writes, and counts any other line as unread.
// The referee gives its own reading in the same shape, in referee/web/recorder/position.py.

import { alphabetOf, cardIn, withCardsTag } from "./alphabet.js";
import { MOVES, RULINGS } from "./from-referee.js";
import { languageIn, lastGameAt, linesOf, ofKind, partsOf, playersOf, statementsOf } from "./lines.js";
import { seatOf } from "./names.js";
import { lastOf } from "./spelling.js";
import { isBegun, nextDeal, seatsFrom, turnOf } from "./table.js";
import { anyOf, meaningOf, rulesIn } from "./vocabulary.js";

const NO_GAME = { players: [], sides: [], away: [], language: "en", alphabet: "english", tags: {}, deals: [], over: false, stuck: false, results: [], lines: 0, unread: 0 };
const copyOf = (position) => JSON.parse(JSON.stringify(position));
const [TAKES, BUILDS, WITH, SWEEP] = ["takes", "builds", "with", "sweep"].map((word) => anyOf("moves", word));
const MOVE = new RegExp(`^(\\w+)(?: (${TAKES}|x|(?:${BUILDS}) (\\d+) (?:${WITH})) (.+?)(?: (?:${SWEEP}))?)?$`, "i");

function moveIn(position, text) {
  if (text === "?") return { kind: "unseen", card: null, cards: [], stacks: [], value: 0 };
  const [, played = "", verb, value = 0, rest = ""] = text.match(MOVE) ?? [];
  const items = rest === "..." ? [] : rest.split(/[+,\s]+/).filter(Boolean);
  const stacks = items.filter((item) => /^\[\d+\]$/.test(item)).map((item) => Number(item.slice(1, -1)));
  const cards = items.map((item) => cardIn(position, item)).filter(Boolean);
  const card = cardIn(position, played);
  const kind = !verb ? "trail" : rest === "..." ? "unseen" : value ? "build" : "capture";
  return card && cards.length + stacks.length === items.length && { kind, card, cards, stacks, value: Number(value) };
}

function readMove(position, deal, label, text) {
  const move = moveIn(position, text);
  const seat = deal && (label ? seatOf(position, label) : turnOf(position, deal));
  if (!move || seat === undefined) return false;
  if (!deal.moves.length && !deal.table) deal.leader = seat;
  return deal.moves.push({ seat, ...move });
}

/** Two must stay. A deal that has not begun is dealt without the player. */
function readLeaving(position, deal, label) {
  const seat = seatOf(position, label);
  if (seat === undefined) return false;
  if (position.sides.length - position.away.length < 3 || position.away.includes(seat)) return true;
  position.away.push(seat);
  if (deal && !isBegun(deal)) Object.assign(deal, { away: [...position.away], leader: seatsFrom(deal.leader, position)[0] });
  return true;
}

function readRuling(position, deal, head, text) {
  const [, word, number] = text.match(/^(\p{L}+)(?: (\d+))?/u) ?? [];
  const action = meaningOf("rulings", word)?.english;
  if (action === "leaves") return readLeaving(position, deal, head.replace(/^\S+\s*/, ""));
  position.over = RULINGS[action]?.scope === "end" || position.over;
  if (deal && action === "back" && Number(number) <= deal.moves.length) {
    deal.moves.length -= Number(number);
    deal.counted = position.over = false;
  }
  if (deal && action === "void") [deal.void, position.over] = [true, false];
  if (deal && action === "score") deal.counted = true;
  return true;
}

function readPlayers(position, statement) {
  position.players = playersOf(statement);
  position.sides = position.players.map((_name, seat) => [seat]);
  return true;
}

function readTeams(position, text) {
  const sides = text.split(/[,;]/).map((team) => team.split("&").map((label) => seatOf(position, label)));
  return !sides.flat().includes(undefined) && (position.sides = sides);
}

function readDealer(position, deal, label) {
  const seat = seatOf(position, label);
  return deal && seat !== undefined && Object.assign(deal, { leader: seatsFrom(seat + 1, position)[0] });
}

function readTable(position, deal, text) {
  const cards = text.split(/[,\s]+/).map((word) => cardIn(position, word));
  return deal && cards.every(Boolean) && (deal.table = cards);
}

const COUNTS = ["score", "pile"];
const PASSED_OVER = ["blank", "comment", "site", "date", "board", "recorder", "arbiter", "note", "notation", "start", "hand", "total", "leftovers"];

/** Changes the position by one line, and says whether the line was understood. */
function read(position, statement) {
  const deal = lastOf(position.deals);
  const { kind, bare, head, rest, whole } = statement;
  const heading = bare.match(/^\p{L}+(?: (\d+))?$/u);
  if (kind === "game" && heading) return Object.assign(position, copyOf(NO_GAME), { lines: position.lines });
  if (kind === "deal" && heading && position.players.length) {
    const { number, leader } = nextDeal(position);
    return position.deals.push({ number: Number(heading[1]) || number, leader, away: [...position.away], table: null, moves: [], void: false, counted: false });
  }
  if (!head && statement.keyword) return false;
  if (kind === "players") return readPlayers(position, statement);
  if (kind === "teams") return readTeams(position, rest);
  if (kind === "cards") return (position.alphabet = alphabetOf([statement]));
  if (["event", "round", "rules"].includes(kind)) return Object.assign(position.tags, { [kind]: kind === "rules" ? rulesIn(rest, "en") : whole });
  if (kind === "dealer") return readDealer(position, deal, rest);
  if (kind === "table") return readTable(position, deal, rest);
  if (kind === "ruling") return readRuling(position, deal, head, rest);
  if (kind === "result" || kind === "winner") return rest === "*" || (position.over = true);
  if (COUNTS.includes(kind)) return deal && (deal.counted = true);
  return PASSED_OVER.includes(kind) || /^x-/i.test(head) || readMove(position, deal, head, rest);
}

function follow(position, statements) {
  for (const statement of statements) {
    position.lines += 1;
    if (!read(position, statement)) position.unread += 1;
    if (statement.kind !== "blank" && position.deals.length) lastOf(position.deals).end = position.lines;
  }
  return position;
}

/** The language and the alphabet are the whole game's, so they are settled before its first card is read. */
function fromNothing(text) {
  const statements = statementsOf(text);
  const start = lastGameAt(statements);
  const game = statements.slice(start);
  const heading = game[0]?.kind === "game" ? 1 : 0;
  const position = { ...copyOf(NO_GAME), lines: start + heading, language: languageIn(game), alphabet: alphabetOf(game) ?? "english" };
  return follow(position, game.slice(heading));
}

/** A reading still holds when the recorder has put a Cards tag into its text, with each later line one further down. */
function withTagAdded({ text, position }) {
  const deals = position.deals.map((deal) => ({ ...deal, end: deal.end + 1 }));
  return { text: withCardsTag(position, text), position: { ...position, deals, results: position.results.map((line) => line + 1), lines: position.lines + 1 } };
}

/** Goes on from the first of the referee's readings whose text this one begins with, or else from nothing. */
export function positionOf(text, readings = []) {
  // A stored reading may lack these members.
  const given = readings.filter(Boolean).map((reading) => ({ ...reading, position: { language: "en", away: [], ...reading.position } }));
  const fits = (reading) => text.startsWith(reading.text);
  const known = given.find(fits) ?? given.map(withTagAdded).find(fits);
  if (!known) return fromNothing(text);
  const later = linesOf(text).slice(known.position.lines);
  return follow(copyOf(known.position), later.map((line) => partsOf(line, known.position.players)));
}

/** Whether the totals of one text are still those of another: only moves differ, and no deal ends among them. */
export function sameTotals(one, other, readings) {
  const [shorter, longer] = one.length < other.length ? [one, other] : [other, one];
  if (!longer.startsWith(shorter)) return false;
  const isPlay = ofKind("move", "deal", "dealer", "table", "note", "blank");
  const ended = (text) => positionOf(text, readings).deals.filter((deal, at, all) => at < all.length - 1 || deal.counted || deal.void || deal.moves.length >= MOVES).length;
  return statementsOf(longer).slice(linesOf(shorter).length).every(isPlay) && ended(shorter) === ended(longer);
}
