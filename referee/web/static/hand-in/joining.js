// From a board's code, scanned or typed, to its game in the recorder. A code has one game in a browser.

import { createGame, removeGame } from "../games/games.js";
import { draftOf } from "../shared/forms.js";
import { _ } from "../shared/language.js";
import { Unreachable, complain } from "../shared/server.js";
import { part } from "../shared/state.js";
import { read, write } from "../shared/store.js";
import { askTable, hasEvent } from "./courier.js";
import { gameToMove, isUntouched, newSheet, retag } from "./moving.js";
import { gameFor, leaveSeat, seatOf, seatedIds, takeSeat } from "./seats.js";

const DEPTH_KEY = "casino.joining.depth";
const RETRY_MS = 2000;

/** `why` gives the words on what went wrong, so that they follow the page's language. */
export const [asking, setAsking] = part("joining", { why: null, timer: undefined, turn: 0 });

/**
 * { typed, code, table, depth, forGame }: the field, the code that is being asked, its answer, and a game that needs a new code.
 * A phone keeps score at its next board as it did at its last.
 */
export const joinForm = () => draftOf("joining", { depth: read(DEPTH_KEY) ?? "moves" });
const joining = () => joinForm().values;

export const needsCode = () => (seatedIds().includes(joining().forGame) ? joining().forGame : undefined);
const plain = (typed) => typed.split("#table/").pop().replace(/%20|[^A-Za-z0-9]/g, "").toUpperCase();

export function keep(next, why = null) {
  if (!next?.code && location.hash.startsWith("#table") && !gameFor(plain(location.hash))) history.replaceState(null, "", "#record");
  joinForm().reset(next);
  setAsking({ why });
}

function whyRefused({ status, detail }) {
  if (status === 401) return _("That code is not known. Check it against the slip. If the seats were changed, ask the director for the new code.");
  if (status === 403) return _("That is not a board's code. Type the code on your board's slip.");
  return _("The board cannot be opened: {why}.", { why: detail });
}

function whyWaiting(error) {
  if (error instanceof Unreachable) return _("The director's computer is out of reach. Check the Wi-Fi. The page keeps trying.");
  if (error.status === 429) return _("Too many wrong codes have been tried. Wait a moment: the page tries this one by itself.");
  return error.status >= 500 ? _("The board cannot be opened: {why}. The page keeps trying.", { why: error.detail }) : null;
}

export async function lookUp() {
  clearTimeout(asking.timer);
  const { code } = joining();
  if (!code) return;
  const mine = ++asking.turn;
  const answer = await hasEvent()
    .then(async (isEvent) => ({ table: isEvent && (await askTable(code)) }))
    .catch((error) => ({ error }));
  if (asking.turn !== mine || joining().code !== code) return;
  if (answer.table) {
    // A closed round may be opened again. An open board is not asked after, or its buttons could change under a finger.
    if (answer.table.closed) asking.timer = setTimeout(lookUp, 3 * RETRY_MS);
    return keep({ ...joining(), table: answer.table });
  }
  if (!answer.error) {
    keep(null);
    return complain(_("No event is running here, so the code opens nothing."));
  }
  const waiting = whyWaiting(answer.error);
  if (waiting) asking.timer = setTimeout(lookUp, RETRY_MS);
  // The director's key is neither kept nor left on the screen.
  const typed = answer.error.status === 403 ? "" : joining().typed;
  keep(waiting ? joining() : { typed, forGame: joining().forGame }, () => whyWaiting(answer.error) ?? whyRefused(answer.error));
}

/** Gives the game that the code has already, or else asks for its board. */
function join(code, more) {
  const id = gameFor(code);
  keep(id ? null : { ...more, code });
  lookUp();
  return id;
}

export function submitCode() {
  const [{ typed = "" }, forGame] = [joining(), needsCode()];
  const code = plain(typed);
  if (!code) return keep({ typed, forGame }, () => _("Type the letters and digits on your board's slip."));
  const known = gameFor(code);
  if (known && forGame && !isUntouched(forGame)) {
    const why = () => (known === forGame ? _("That is the old code. Ask the director for the new one.") : _("That code has another game in this browser. To move this game there, delete the other one first."));
    return keep({ typed, forGame }, why);
  }
  const id = join(code, { typed, forGame });
  if (id) location.hash = `record/${id}`;
}

/** `how` is "pairing", "record" or "move". */
export function begin(how) {
  const [{ code, table, depth }, forGame] = [joining(), needsCode()];
  let id = gameFor(code);
  if (!id) {
    const moved = how === "move" && gameToMove(table, forGame);
    if (moved) retag(moved, table);
    id = moved || createGame((how === "record" && table.record) || newSheet(table.pairing), depth);
    takeSeat(id, code, table);
    write(DEPTH_KEY, depth);
    if (forGame && forGame !== id && isUntouched(forGame)) for (const forget of [removeGame, leaveSeat]) forget(forGame);
  }
  keep(null);
  location[location.hash.startsWith("#table") ? "replace" : "assign"](`#record/${id}`);
}

export function askForNewCode(id) {
  keep({ forGame: id });
  location.hash = "record";
}

/**
 * The section and the path that the address stands for. A board's game goes by its code, as `#table/CODE`,
 * since a scanner's own browser forgets everything, and the address is all that reaches the next browser.
 */
export function routeOfTable(name, path = "") {
  const scanned = name === "table" && plain(path);
  const id = scanned ? join(scanned, joining().code === scanned ? joining() : {}) : name === "record" && path;
  if (seatedIds().includes(id)) history.replaceState(null, "", `#table/${seatOf(id).code}`);
  return name === "table" ? ["record", id] : null;
}
