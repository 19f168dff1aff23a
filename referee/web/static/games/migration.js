// Opens a game as the first release stored it: with no history, and with actions that waited for the server.

import { withLines } from "../notation/lines.js";
import { positionOf } from "../notation/position.js";
import { moveLines, noteLine, rulingLine, scoreLine, tableLines } from "../notation/spelling.js";
import { openingLines, phaseOf, playOf } from "../notation/table.js";
import { undone, written } from "./history.js";

function entryLines(position, { write: [entry, table], new_deal: isNew }) {
  const seat = entry.player === undefined ? undefined : position.players.indexOf(entry.player);
  if (table) return [...openingLines(position), ...tableLines(position, seat, table.cards)];
  if (entry.type === "score") return [scoreLine(position, entry.points)];
  if (entry.type === "note") return [noteLine(position, entry.text)];
  return [...(isNew ? openingLines(position) : []), rulingLine(position, { ...entry, seat })];
}

function actionLines(position, action) {
  if (action.write) return entryLines(position, action);
  if (action.line !== undefined) return action.line.split("\n");
  return phaseOf(position) === "move" ? moveLines(position, playOf(position), "?") : [];
}

/** Each action is a step of the history, so Redo brings back what a waiting Undo takes. */
function withAction(game, action) {
  return action.undo ? undone(game) : written(game, withLines(game.text, actionLines(positionOf(game.text), action)));
}

/** That page writes a `title` with every text, so a title also shows that a tab of it has been here since. */
export const isReleased = (stored) => !stored.undo || "title" in stored || "waiting" in stored;

export function migrated({ text, started, selection = {}, waiting = [] }) {
  const game = waiting.reduce(withAction, { text, started, depth: "moves", undo: [], redo: [] });
  const { card, picked, table, dealer } = selection;
  return { ...game, selection: { card, picked, table, dealer } };
}
