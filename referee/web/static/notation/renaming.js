// Makes the labels of a record follow its Players line when a name there is corrected.

import { lastGameAt, linesOf, ofKind, playersOf, statementsOf, textOf } from "./lines.js";
import { nameKey, playersText, seatOf } from "./names.js";
import { labelOf } from "./spelling.js";

/** Where each kind of line has its labels. The first group is what comes before one. */
const AFTER_THE_KEYWORD = /^(\s*\S+\s+)([^:]+?)(?=\s*:)/g;
const AFTER_THE_COLON = /(^[^:]*:\s*|[,;&]\s*|\s[-–]\s)([^,;&#]+?)(?=(\s+-?\d+)?\s*([,;&#]|$)|\s+\d+\s[-–]\s)/g;
const LABELS = [
  [ofKind("move", "other"), /^(\s*(?:\d+[.)]\s*)?)([^:#]+?)(?=\s*:)/g],
  [ofKind("pile", "ruling", "hand"), AFTER_THE_KEYWORD],
  [ofKind("dealer", "winner", "leftovers", "teams", "score", "total", "result", "start"), AFTER_THE_COLON],
];

const playersLineIn = (statements) => statements.slice(lastGameAt(statements)).find(ofKind("players"));

/** Whether somebody has taken another's place, as when the Players line is put in another order. */
function isReseated(before, now) {
  const isChanged = (seat) => nameKey(before.players[seat]) !== nameKey(now.players[seat]);
  const moves = (from, to) => from.players.some((name, seat) => [seatOf(to, name)].some((found) => found !== undefined && found !== seat && isChanged(found)));
  return moves(before, now) || moves(now, before);
}

/** The text, in which each label that was somebody's in the earlier text, and no longer is, is theirs again. Newly typed lines mean what they say. */
export function relabelled(text, earlier) {
  const [before, now] = [earlier, text].map((each) => playersLineIn(statementsOf(each))).map((line) => ({ players: line ? playersOf(line) : [] }));
  if (before.players.length !== now.players.length || isReseated(before, now)) return text;
  const old = new Set(linesOf(earlier));
  function mended(all, start, label) {
    const was = seatOf(before, label);
    return was !== undefined && seatOf(now, label) !== was ? start + labelOf(now, was) : all;
  }
  const statements = statementsOf(text);
  const start = lastGameAt(statements);
  return textOf(statements.map((each, at) => {
    const place = at >= start && old.has(each.line) && LABELS.find(([fits]) => fits(each))?.[1];
    return place ? each.line.replace(place, mended) : each.line;
  }));
}

export function withPlayers(text, players) {
  const statements = statementsOf(text);
  const old = playersLineIn(statements);
  const comment = old?.line.replace(/"[^"]*"/g, "").match(/\s*#.*/)?.[0] ?? "";
  return relabelled(textOf(statements.map((each) => (each === old ? `${old.head}: ${playersText(players)}${comment}` : each.line))), text);
}
