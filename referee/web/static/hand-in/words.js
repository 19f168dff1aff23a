// Says whether the director has a game's text as it stands now, and what to do if not.

import { _ } from "../shared/language.js";
import { mishapOf } from "./courier.js";
import { isAbout, isSaved, receiptOf, seatOf } from "./seats.js";

/** The states in which the text is on the director's disk, whether it counts or not. */
const HELD = ["recorded", "needs-consent", "second-sheet", "overruled"];

/** The tone, the words that fit on one line, and the rest. */
const WORDS = {
  recorded: () => ["valid", _("The director has this record."), _("Each change is sent by itself.")],
  counts: () => ["valid", _("The director has the result."), _("You can put the phone away.")],
  uncounted: () => ["warning", _("Sent, but the result does not count yet."), _("The director has this record, but it has errors or is not finished. Call the director.")],
  "in-doubt": () => ["warning", _("Sent, but the board is in doubt."), _("The sheets disagree, or a result was changed. Nothing counts until the director has decided, so call the director.")],
  sending: () => ["note", _("Sending to the director…"), _("Keep this page open until the director has it.")],
  away: () => ["warning", _("Out of reach. Saved here, and will be sent."), _("The director's computer does not answer. Check the Wi-Fi and keep this page open: it sends the record by itself.")],
  unsaved: () => ["error", _("Neither sent nor saved. Keep the page open."), _("The director lacks this record, and this browser could not save it. Download it before you close the page.")],
  "needs-consent": () => ["warning", _("The ruling waits for the director's consent."), _("The director has this sheet. A ruling counts only when the director agrees. Call the director.")],
  "second-sheet": () => ["warning", _("Sent, but another sheet counts."), _("The director has this sheet, but the board's record comes from another one. You can go on with yours.")],
  overruled: () => ["warning", _("The director has decided on another record."), _("The director has this sheet, but it does not count. You can take the director's record in its place.")],
  closed: () => ["error", _("Not sent: the round is closed."), _("The director takes no more from the tables in this round. Show this record to the director.")],
  "no-code": () => ["error", _("Not sent: the code is no longer valid."), _("The director may have changed the seats or drawn again. The game is kept here. Ask for the new code.")],
  refused: (why) => ["error", _("The director's computer refuses this record."), _("It was refused: {why}. Press Undo, mend the text under “The record so far”, or call the director.", { why })],
  full: () => ["error", _("Not sent: the director's disk is full."), _("Tell the director. The game is kept here, and the page keeps trying.")],
  slowed: () => ["warning", _("Not sent yet. The page keeps trying."), _("Too many wrong codes have been tried, so this phone must wait a moment.")],
  failed: (why) => ["error", _("Not sent. The page keeps trying."), _("Tell the director that it could not be stored: {why}.", { why })],
  "no-event": () => ["error", _("Not sent: no event is running here."), _("The game is kept here, and is sent when the director starts the event again.")],
};

export const staleWords = () => _("The director cannot be asked just now, so this may have changed.");

function stateOf(id, answer, mishap, isOver) {
  if (answer?.isInDoubt && answer.state !== "needs-consent") return "in-doubt";
  if (answer?.state === "recorded" && isOver && answer.counts !== null) return answer.counts ? "counts" : "uncounted";
  if (answer) return answer.state;
  if (receiptOf(id)?.state === "no-code") return "no-code";
  if (mishap && !isSaved(id)) return "unsaved";
  return mishap?.state ?? "sending";
}

/** How the hand-in of a game's view stands, or null for a game of no event. */
export function handInOf({ id, game, phase }) {
  const [seat, receipt, mishap] = [seatOf(id), receiptOf(id), mishapOf(id)];
  if (!seat) return null;
  const answer = isAbout(receipt, game) ? receipt : null;
  const state = stateOf(id, answer, mishap, phase === "over");
  const [tone, line, more] = (WORDS[state] ?? WORDS.failed)((answer ?? mishap)?.detail ?? state);
  const isHeld = HELD.includes(answer?.state);
  const isStale = Boolean(answer && mishap);
  const isClosed = Boolean(answer?.closed);
  const remarks = [isClosed && isHeld && _("The round is closed."), isStale && staleWords()];
  const record = answer?.record && answer.record !== game.text ? answer.record : null;
  return { seat, state, tone, line, more: [more, ...remarks].filter(Boolean), isHeld, isStale, isClosed, record };
}

export const boardName = ({ round, board }) => _("Round {round}, board {board}", { round, board });
