// Moves about in the record: to a game, a line, a move or a finding.
// A place is {deal, step}, and may name a `line`, a `finding`, the cards that are `lit` and a `caption`.

import { lastIndexWhere, reveal } from "../shared/dom.js";
import { AT_THE_START, changeDesk } from "./desk.js";
import { view } from "./judged.js";
import { lineOfPointer } from "./pointers.js";
import { check, setCheck } from "./state.js";

const framesOf = (game, deal) => game.deals[deal]?.frames ?? [];

/** The last frame at or before a line, if its deal has any. */
function frameAtLine(game, line) {
  const deal = lastIndexWhere(game.deals, (each) => each.line <= line);
  const frames = framesOf(game, deal);
  return frames.length ? { deal, step: Math.max(0, lastIndexWhere(frames, (frame) => frame.line <= line)) } : null;
}

/** The place as it falls in this game, which may have been edited since, with its `frame` and the editor's `line`. */
export function placeIn(game, place) {
  const asked = (place?.caret && game.is_text && frameAtLine(game, place.caret)) || place;
  const isThere = framesOf(game, asked?.deal).length > 0;
  const deal = isThere ? asked.deal : game.deals.findIndex((each) => each.frames.length);
  const step = isThere ? Math.min(asked.step, framesOf(game, deal).length - 1) : 0;
  const frame = framesOf(game, deal)[step];
  const pointed = place?.game === game ? place : {};
  const own = game.is_text ? (frame?.line ?? game.line) : null;
  return { deal, step, frame, lit: pointed.lit, caption: pointed.caption, line: place?.caret ?? pointed.line ?? own };
}

export const goTo = (place) => setCheck({ place, isTyping: false });

export function chooseGame(game) {
  changeDesk({ game }, AT_THE_START);
}

/** Shows the game and the move that the caret is in. */
export function followCaret(caret) {
  const { games, index } = view();
  const game = lastIndexWhere(games ?? [], (each) => each.line && each.line <= caret);
  if (game >= 0 && game !== index) changeDesk({ game }, { place: { caret }, unfolded: null, isTyping: check.isTyping });
  else if (caret !== check.place?.caret) setCheck({ place: { caret } });
}

/** Steps on, into the next or the previous deal that has a replay if need be. */
export function stepBy(by) {
  const { game } = view();
  if (!game) return;
  const { deal, step } = placeIn(game, check.place);
  let next = deal + by;
  while (game.deals[next] && !framesOf(game, next).length) next += by;
  if (framesOf(game, deal)[step + by]) goTo({ deal, step: step + by });
  else if (game.deals[next]) goTo({ deal: next, step: by > 0 ? 0 : framesOf(game, next).length - 1 });
}

/** Goes to a move, or to the end of the deal. */
export function showMove(deal, number, card) {
  const { game } = view();
  const frames = framesOf(game, deal);
  const found = number ? frames.findIndex((frame) => frame.move === number) : -1;
  const step = found >= 0 && (!card || frames[found].lit.includes(card)) ? found : frames.length - 1;
  goTo({ game, deal, step, lit: card && [card] });
  reveal("#replay");
}

/** A finding about a move is shown on the table, and any other in the editor. Its line is marked in either case. */
export function showFinding(finding) {
  const { game } = view();
  const { deal, step } = frameAtLine(game, finding.at) ?? placeIn(game, check.place);
  const isOnTable = framesOf(game, deal)[step]?.line === finding.at && (step > 0 || finding.move != null);
  const line = game.is_text ? finding.at || game.line || 1 : (finding.line ?? lineOfPointer(check.desk.text, finding.pointer ?? ""));
  goTo({ game, deal, step, line, lit: finding.cards, finding });
  reveal("#editor");
  if (isOnTable) reveal("#replay");
}
