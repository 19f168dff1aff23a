// The games that this browser keeps, and what the screens may say of one.
//
// A game is { text, undo, redo, selection, depth, draft, started, revision }, and its text is the only truth.
// The referee's advice has a key of its own, so that storing an answer can never overwrite a tap.

import { ofKind, statementsOf, textOf } from "../notation/lines.js";
import { positionOf, sameTotals } from "../notation/position.js";
import { PACK, lastOf } from "../notation/spelling.js";
import { nextDeal, phaseOf, playOf } from "../notation/table.js";
import { settingsOf } from "../rules/settings.js";
import { state } from "../shared/state.js";
import { erase, namesIn, read, write } from "../shared/store.js";
import { isReleased, migrated } from "./migration.js";

const GAME = "casino.game.";
const ADVICE = "casino.advice.";
/** A hand-in's revision has at most nine digits. */
const MOST_BY_THE_CLOCK = 900_000_000;
const listeners = [];

export const gameKey = (id) => GAME + id;
export const adviceKey = (id) => ADVICE + id;
export const onNewText = (listener) => listeners.push(listener);

/** It goes by the clock where that is ahead, so that two tabs, or a save that was lost, do not give one number to two texts. */
function nextRevision({ revision = 0, started }) {
  const hundredths = Math.floor((Date.now() - started) / 10) || 0;
  return Math.max(revision + 1, Math.min(hundredths, MOST_BY_THE_CLOCK));
}

/** Every new text gets a higher revision, in the same write. */
export function saveGame(id, game) {
  const before = loadGame(id);
  const isNew = before?.text !== game.text;
  write(gameKey(id), { ...game, revision: isNew ? nextRevision(before ?? game) : before.revision });
  if (isNew) for (const listener of listeners) listener();
}

export function loadGame(id) {
  const stored = read(gameKey(id));
  if (typeof stored?.text !== "string") return null;
  return isReleased(stored) ? migrated(stored) : stored;
}

/** The game that the address names, if it is kept. */
export const openId = () => (state.section === "record" && state.path && loadGame(state.path) ? state.path : null);

export function createGame(text, depth = "moves") {
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
  saveGame(id, { text, started: Date.now(), depth, undo: [], redo: [], selection: {} });
  return id;
}

export function removeGame(id) {
  erase(gameKey(id));
  erase(adviceKey(id));
}

/** Newest first. */
export function keptIds() {
  const games = namesIn(GAME).map((id) => ({ id, game: loadGame(id) }));
  return games.filter(({ game }) => game).sort((one, other) => other.game.started - one.game.started).map(({ id }) => id);
}

/** The language of the referee's words in something that is stored. */
export const spokenIn = (answer) => answer.spoken ?? "en";

const remarksOf = (advice) => (advice ? [...advice.errors, ...advice.idle_rulings] : []);

/** The `anchor` is an early reading of lines that the page cannot read, so that Undo need not fall back on them. */
export function saveAdvice(id, { offers, ...advice }) {
  const earlier = read(adviceKey(id));
  // A remark is no news for being said in another language.
  const isComparable = earlier && spokenIn(earlier) === advice.spoken;
  const keyOf = ({ code, deal, move, message }) => [code, deal, move, isComparable && message].join();
  const [known, remarks] = [remarksOf(earlier).map(keyOf), remarksOf(advice)];
  if (earlier?.text === advice.text && earlier.phase === advice.phase && known.join() === remarks.map(keyOf).join()) {
    return write(adviceKey(id), { ...earlier, ...advice, fresh: earlier.fresh && remarks[known.lastIndexOf(keyOf(earlier.fresh))] });
  }
  const anchor = positionOf(advice.text, [earlier?.anchor]).unread ? { text: advice.text, position: advice.position } : earlier?.anchor;
  write(adviceKey(id), { ...advice, anchor, fresh: lastOf(remarks.filter((remark) => !known.includes(keyOf(remark)))) });
}

function totalsOf(game, position, advice, readings) {
  if (advice && sameTotals(game.text, advice.text, readings)) return advice.complete ? advice.totals : null;
  const statements = statementsOf(game.text);
  const first = statements.findIndex(({ kind, bare }) => kind === "deal" && / 1$/.test(bare));
  const header = first < 0 ? statements : statements.slice(0, first);
  const isNew = !position.unread && !header.some(ofKind("start", "ruling", "result", "winner", "total", "deal"));
  return isNew && sameTotals(game.text, textOf(header.map(({ line }) => line)), []) ? position.sides.map(() => 0) : null;
}

const views = new Map();

/** A game as it stands. `advice` is there only if it is about this very text, in whatever language, and `earlier` in any case. */
export function viewOf(id) {
  const [game, earlier, last] = [loadGame(id), read(adviceKey(id)), views.get(id)];
  if (game && (last?.game !== game || last.earlier !== earlier)) views.set(id, workedOut(id, game, earlier));
  return game && views.get(id);
}

/** After a missed move the referee holds nobody to a build, but the table still knows who made it. */
function advised(play, advice) {
  if (!advice) return play;
  const makerOf = ({ cards }) => play.table.builds.find((build) => build.cards.includes(cards[0]))?.owner ?? null;
  const builds = advice.table.builds.map((build) => (advice.guessed ? { ...build, owner: makerOf(build) } : build));
  return { ...play, table: { ...advice.table, builds }, guessed: advice.guessed };
}

function workedOut(id, game, earlier) {
  const readings = [earlier, earlier?.anchor];
  const advice = earlier?.text === game.text ? earlier : null;
  const position = positionOf(game.text, readings);
  const plain = advice?.phase ?? phaseOf(position);
  // A count that cannot be right, or a question, holds up the next deal, but not one that is under way.
  const held = advice?.recount ? "recount" : advice?.question && "question";
  const phase = (plain !== "move" && held) || plain;
  const play = phase === "move" ? advised(playOf(position), advice) : null;
  const { card, picked = [], table = [], ...rest } = game.selection;
  const onTable = play ? [...play.table.loose, ...play.table.builds.flatMap((build) => build.cards)] : [];
  const isMissed = (each) => play?.guessed && each !== card && play.unseen.includes(each);
  const selection = {
    ...rest,
    card: play?.unseen.includes(card) ? card : undefined,
    picked: picked.filter((each) => onTable.includes(each) || isMissed(each)),
    /** The picked cards that a missed move must have laid down. */
    missed: picked.filter(isMissed),
    table: phase === "table" && game.depth === "moves" ? table : [],
  };
  const next = phase === "stuck" ? null : nextDeal(position);
  const dealer = next && (selection.dealer ?? next.dealer);
  const totals = totalsOf(game, position, earlier, readings);
  const settings = (earlier?.position.tags.rules === position.tags.rules && earlier?.settings) || settingsOf(position.tags.rules);
  return { id, game, position, settings, phase, play, next, dealer, selection, advice, earlier, totals, unseen: play?.unseen ?? PACK };
}
