// What each tap on the table and the keys does to the game.

import { newsOn } from "../games/adviser.js";
import { change, current, select, write } from "../games/editing.js";
import { undone } from "../games/history.js";
import { keepingAlphabet } from "../notation/alphabet.js";
import { TABLE_CARDS } from "../notation/from-referee.js";
import { linesOf, textOf, withLines } from "../notation/lines.js";
import { inOrder, lastOf, moveLines, moveText, tableLines } from "../notation/spelling.js";
import { openingLines, seatsFrom } from "../notation/table.js";
import { countKind } from "./count-form.js";

const toggled = (list, item) => (list.includes(item) ? list.filter((each) => each !== item) : [...list, item]);

export function hasSelection(view) {
  const { card, picked, table, seat, count, isNaming } = view.selection;
  return Boolean(card || picked.length || table.length || seat !== undefined || isNaming || (count && countKind(view)));
}

export function writeMove(move) {
  const { game, position, play, selection } = current();
  write(keepingAlphabet(position, withLines(game.text, moveLines(position, play, move, selection.seat))));
}

/** A card of the pack is one of the table's first, one that a missed move left there, or the one that is played. */
export function tapCard(code) {
  const { phase, game, position, selection, dealer } = current();
  if (phase !== "table") return select(selection.isNaming ? { picked: toggled(selection.picked, code), isNaming: false } : { card: code });
  const table = [...new Set([...selection.table, code])];
  if (table.length < TABLE_CARDS) return select({ table });
  return write(keepingAlphabet(position, withLines(game.text, [...openingLines(position), ...tableLines(position, dealer, table)])), { dealer });
}

export const putBack = (code) => select({ table: toggled(current().selection.table, code) });

/** The first tap on a build picks all of it. Further taps can take single cards out again. */
export function pick(code) {
  const { play, selection } = current();
  const build = play?.table.builds.find(({ cards }) => cards.includes(code));
  const whole = build && !build.cards.some((card) => selection.picked.includes(card));
  select({ picked: whole ? [...selection.picked, ...build.cards] : toggled(selection.picked, code), announcing: false });
}

/** The referee's spelling of the same move is used if it is at hand, since it has the groups and the sweep. */
export function move(kind, value = 0) {
  const view = current();
  const { card, picked } = view.selection;
  const same = newsOn(view).offers.find((offer) => offer.kind === kind && offer.value === value && offer.cards.join() === inOrder(picked).join());
  writeMove(same?.move ?? moveText({ kind, card, picked, value }, view.play.table.builds, view.position));
}

export function nextSeat() {
  const { play, position, selection } = current();
  const [seat] = seatsFrom((selection.seat ?? play.turn) + 1, position);
  select({ seat: seat === play.turn ? undefined : seat });
}

export function answer(line, below) {
  const lines = linesOf(current().game.text);
  write(textOf([...lines.slice(0, below), line, ...lines.slice(below)]));
}

export function rescore(edits) {
  const { game } = current();
  write(textOf(linesOf(game.text).map((line, at) => (at + 1 in edits ? edits[at + 1] : line)).filter((line) => line !== null)), undefined, { selection: game.selection });
}

export function setAside(from) {
  const { game, position } = current();
  write(keepingAlphabet(position, textOf(linesOf(game.text).map((line, at) => (line && at + 1 >= from ? `# ${line}` : line)))));
}

/** What is half tapped goes first, so that a wrong card never costs a move. */
export function undo() {
  const view = current();
  const { game, selection, position } = view;
  if (selection.table.length) return select({ table: selection.table.slice(0, -1) });
  if (hasSelection(view)) return change({ selection: {} });
  const earlier = undone(game);
  // A record that came without a history has no step to remember the dealer by.
  const dealt = game.undo.length ? null : lastOf(position.deals);
  const dealer = dealt?.table && !dealt.moves.length ? lastOf(seatsFrom(dealt.leader, position)) : undefined;
  return change({ ...earlier, selection: { dealer, ...earlier.selection } });
}
