// Takes each event game of this browser to the director: in the background, one request at a time, and always its newest text.

import { advise, consult } from "../games/adviser.js";
import { gameKey, loadGame, onNewText, openId, saveGame, viewOf } from "../games/games.js";
import { amended } from "../games/history.js";
import { heard } from "../shared/clock.js";
import { Refused, Unreachable, ask } from "../shared/server.js";
import { part, state } from "../shared/state.js";
import { isAbout, receiptOf, saveReceipt, seatOf, seatedIds } from "./seats.js";

const RETRY_MS = 2000;
/** A hand-in is repeated only to hear what the director has decided since. */
const REPEAT_MS = 5000;
const SELDOM_MS = 20_000;
const MISHAPS = { 429: "slowed", 507: "full" };

const [courier, tell] = part("courier", {
  /** By game: the revision that was last tried, and when. `isOwed` is for a repeat that somebody has asked for. */
  tried: new Map(),
  /** By game: why the last try came to nothing. That is no word on what the director has, so it is not stored. */
  mishaps: new Map(),
  /** By game: the clock of its round, as it was last heard of. */
  clocks: new Map(),
  isSending: false,
  isServed: false,
  timer: undefined,
});
const { tried, mishaps } = courier;

export const clockOf = (id) => courier.clocks.get(id);
export const mishapOf = (id) => mishaps.get(id);

/** A server that runs no event is asked nothing of one. It may be started again with its event, so a no is not final. */
export async function hasEvent() {
  courier.isServed = Boolean(courier.isServed || state.setup?.event || (await ask("ui/setup")).event);
  return courier.isServed;
}

export const askTable = (code) => ask("ui/event/table", undefined, { secret: code });

async function handIn({ code, sheet, round, board }, { text, revision = 0 }, isOver) {
  try {
    const path = `v1/event/rounds/${round}/boards/${board}?sheet=${sheet}&revision=${revision}`;
    const { state: fate, record, closed, in_doubt, amended: anew, clock } = await ask(path, text, { method: "PUT", secret: code });
    // Whether a result counts is the director's to say: it may have errors, or another sheet against it.
    const table = isOver && fate === "recorded" ? await askTable(code) : null;
    return { state: fate, record, closed, anew, clock: heard(clock), isInDoubt: in_doubt, counts: table && table.state === "done" && !table.in_doubt };
  } catch (error) {
    if ([401, 403].includes(error.status)) return { state: "no-code" };
    if (![400, 409, 413, 422].includes(error.status)) throw error;
    const { closed, record } = await askTable(code);
    return { state: closed ? "closed" : "refused", detail: error.detail, record, closed };
  }
}

async function deliver(id) {
  const isEvent = await hasEvent();
  const [seat, view] = [seatOf(id), viewOf(id)];
  if (!isEvent) return { state: "no-event" };
  if (!seat || !view) return undefined;
  const { text, revision = 0 } = view.game;
  const { anew, clock, ...receipt } = await handIn(seat, view.game, view.phase === "over");
  courier.clocks.set(id, clock);
  saveReceipt(id, seat.code, { revision, text, ...receipt });
  // The director's rulings and corrected names are no step of the scorekeeper's, so Undo passes them by.
  if (anew && loadGame(id)?.text === text) {
    saveGame(id, amended(loadGame(id), anew));
    advise();
  }
  // A game that was put away unchecked lacks the referee's sums, and the round may close before it is opened again.
  if (id !== openId() && viewOf(id)?.advice === null) await consult(id).catch(() => null);
  return undefined;
}

/** When the game is to be sent next, on the page's own clock. */
function dueAt(id) {
  const [game, receipt, last, mishap] = [loadGame(id), receiptOf(id), tried.get(id), mishaps.get(id)];
  const isAnswered = isAbout(receipt, game);
  if (last?.isOwed) return 0;
  // The referee may tell that a game is over only after its text was handed in.
  const isRecorded = isAnswered && receipt.state === "recorded";
  if (isRecorded && receipt.counts === null && viewOf(id).phase === "over") return last ? last.at + (mishap ? RETRY_MS : 0) : 0;
  if ((isAnswered && receipt.closed) || (isRecorded && receipt.counts !== false && id !== openId())) return Infinity;
  if (!last) return 0;
  if (!isAnswered && last.revision !== game.revision) return last.at;
  if (mishap?.state === "no-event" || receipt?.state === "no-code") return last.at + SELDOM_MS;
  return last.at + (isAnswered && !mishap ? REPEAT_MS : RETRY_MS);
}

function mishapFrom(error) {
  if (error instanceof Unreachable) return { state: "away" };
  return { state: MISHAPS[error.status] ?? "failed", detail: error instanceof Refused ? error.detail : error.message };
}

async function sendNext() {
  clearTimeout(courier.timer);
  if (courier.isSending) return;
  const [next] = seatedIds().map((id) => ({ id, at: dueAt(id) })).filter(({ at }) => at < Infinity).sort((one, other) => one.at - other.at);
  if (!next) return;
  const { id, at } = next;
  if (at > performance.now()) return void (courier.timer = setTimeout(sendNext, at - performance.now() + 1));
  courier.isSending = true;
  const attempt = { revision: loadGame(id).revision };
  tried.set(id, attempt);
  mishaps.set(id, await deliver(id).catch(mishapFrom));
  attempt.at = performance.now();
  courier.isSending = false;
  wake();
}

function wake() {
  clearTimeout(courier.timer);
  courier.timer = setTimeout(() => {
    tell();
    sendNext();
  });
}

/** Sends a game once more, also to a closed round, which the director may have opened again. */
export function sendAgain(id) {
  tried.set(id, { isOwed: true });
  wake();
}

/** The game on the screen is asked after for as long as it is there. */
export const follow = (id) => id && seatOf(id) && sendAgain(id);

export function startCourier() {
  const hurry = () => {
    for (const [id, last] of tried) if (!last.isOwed) tried.delete(id);
    wake();
  };
  onNewText(wake);
  addEventListener("online", hurry);
  document.addEventListener("visibilitychange", () => document.hidden || hurry());
  addEventListener("storage", ({ key }) => {
    // The tab that was tapped sends the text. This one does so only if that is left undone.
    const id = seatedIds().find((each) => gameKey(each) === key);
    if (id && !tried.get(id)?.isOwed) tried.set(id, { revision: loadGame(id).revision, at: performance.now() });
    wake();
  });
  wake();
}
