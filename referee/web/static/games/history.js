// A game's text with its undo and redo histories. Each function gives a new game.
// A step holds only where its text differs from its neighbour's, since whole texts would soon fill the store.

import { keepingAlphabet } from "../notation/alphabet.js";
import { MOVES } from "../notation/from-referee.js";
import { ofKind, statementsOf, textOf } from "../notation/lines.js";
import { positionOf } from "../notation/position.js";
import { lastOf } from "../notation/spelling.js";

function stepTo(wanted, from) {
  const most = Math.min(wanted.length, from.length);
  let [start, end] = [0, 0];
  while (start < most && wanted[start] === from[start]) start += 1;
  while (end < most - start && wanted[wanted.length - 1 - end] === from[from.length - 1 - end]) end += 1;
  return { start, end, text: wanted.slice(start, wanted.length - end) };
}

const textAt = (step, from) => from.slice(0, step.start) + step.text + from.slice(from.length - step.end);

/** One step of the scorekeeper's. `selection` is what an undo of it puts back on the screen. */
export const written = (game, text, selection) =>
  text === game.text ? game : { ...game, text, undo: [...game.undo, { ...stepTo(game.text, text), selection }], redo: [] };

/** The referee's sums belong to the step that led to them, so the histories keep their texts and their lengths. */
export function amended(game, text) {
  const rebased = (steps) => steps.map((step) => (step === lastOf(steps) ? { ...step, ...stepTo(textAt(step, game.text), text) } : step));
  return { ...game, text, undo: rebased(game.undo), redo: rebased(game.redo) };
}

/** A text that came with no history, such as a file's, without its last line of play and the sums of that. */
function peeled(text) {
  const lines = [...statementsOf(text)];
  const position = positionOf(text);
  const deal = lastOf(position.deals);
  const lastIs = (...kinds) => ofKind(...kinds)(lastOf(lines));
  const drop = (...kinds) => {
    while (lastIs("blank", ...kinds)) lines.pop();
  };
  if (!deal && !lastIs("note", "ruling", "result", "winner")) return text;
  drop("result", "winner");
  const isSummed = deal?.moves.length >= MOVES && deal.moves.every((move) => move.kind !== "unseen");
  if (lastIs("score") && (isSummed || lines[lines.length - 2]?.kind === "pile")) drop("score");
  if (lastIs("pile")) drop("pile");
  else if (deal || lastIs("note", "ruling")) lines.pop();
  drop();
  if (!lastIs("move")) drop("dealer", "deal");
  return keepingAlphabet(position, textOf(lines.map(({ line }) => line)));
}

export const canUndo = (game) => game.undo.length > 0 || peeled(game.text) !== game.text;

export function undone(game) {
  if (!canUndo(game)) return game;
  const step = lastOf(game.undo);
  const text = step ? textAt(step, game.text) : peeled(game.text);
  const back = { ...stepTo(game.text, text), selection: step?.selection };
  return { ...game, text, undo: game.undo.slice(0, -1), redo: [...game.redo, back], selection: step?.selection ?? {} };
}

export function redone(game) {
  const step = lastOf(game.redo);
  if (!step) return game;
  const text = textAt(step, game.text);
  return { ...game, text, undo: [...game.undo, { ...stepTo(game.text, text), selection: step.selection }], redo: game.redo.slice(0, -1), selection: {} };
}
