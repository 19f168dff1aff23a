// What ties a kept game to a board of an event, and what the director last said of it.
//
// A seat is { code, sheet, event, round, board, pairing }. A receipt is { revision, text, state, detail, record, closed, isInDoubt, counts },
// where `counts` says whether the board has a result that nobody disputes, and is null if that was not asked.
// Each has a key of its own, so that an answer can never overwrite a tap, and the code is no part of any game.

import { gameKey, loadGame } from "../games/games.js";
import { erase, isSafe, namesIn, read, write } from "../shared/store.js";

const SEAT = "casino.seat.";
const RECEIPT = "casino.receipt.";

export const seatOf = (id) => read(SEAT + id);
export const receiptOf = (id) => read(RECEIPT + id);
export const seatedIds = () => namesIn(SEAT).filter((id) => seatOf(id)?.code && loadGame(id));
export const gameFor = (code) => seatedIds().find((id) => seatOf(id).code === code);
export const isSaved = (id) => isSafe(gameKey(id)) && isSafe(SEAT + id);

/** The text alone will not do: after a tap and its undo, the tap's request may still be on its way. */
export const isAbout = (receipt, game) => receipt?.revision === (game.revision ?? 0) && receipt.text === game.text;

const newSheet = () => [...crypto.getRandomValues(new Uint32Array(3))].map((number) => number.toString(36)).join("");

export function takeSeat(id, code, { event, round, board, pairing }) {
  erase(RECEIPT + id);
  write(SEAT + id, { code, sheet: seatOf(id)?.sheet ?? newSheet(), event, round, board, pairing });
}

export function leaveSeat(id) {
  erase(SEAT + id);
  erase(RECEIPT + id);
}

/** An answer is dropped if the game has another code by now, or another tab has heard of a later text. */
export function saveReceipt(id, code, receipt) {
  const known = receiptOf(id);
  const isLate = known?.revision > receipt.revision && known.revision <= loadGame(id)?.revision;
  if (seatOf(id)?.code === code && !isLate && JSON.stringify(known) !== JSON.stringify(receipt)) write(RECEIPT + id, receipt);
}
