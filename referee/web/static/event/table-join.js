// From a board's code, scanned or typed, to its game in the recorder. A code has one game in a browser.

import { createGame, removeGame } from "../recorder/games.js";
import { byId } from "../shared/dom.js";
import { _, onLanguage } from "../shared/language.js";
import { Unreachable, complain } from "../shared/server.js";
import { state, watch, whenChanged } from "../shared/state.js";
import { erase, read, write } from "../shared/store.js";
import { askTable, hasEvent } from "./table-courier.js";
import { drawJoining } from "./table-join-draw.js";
import { gameToMove, isUntouched, newSheet, retag } from "./table-moving.js";
import { gameFor, leaveSeat, seatedIds, takeSeat } from "./table-store.js";

const KEY = "casino.joining";
const DEPTH_KEY = "casino.joining.depth";
const RETRY_MS = 2000;

/** { typed, code, table, depth, forGame }: the field, the code that is being asked, its answer, and a game that needs a new code. */
let joining = read(KEY) ?? {};
let [trouble, timer, asking] = [null, undefined, null];

const plain = (typed) => typed.split("#table/").pop().replace(/%20|[^A-Za-z0-9]/g, "").toUpperCase();
/** A phone keeps score at its next board as it did at its last. */
const depthNow = () => joining.depth ?? read(DEPTH_KEY) ?? "moves";
const needsCode = () => (seatedIds().includes(joining.forGame) ? joining.forGame : undefined);

function draw() {
  const isShown = state.setup ? Boolean(state.setup.event || joining.table) : Boolean(joining.code || seatedIds().length);
  const forGame = needsCode();
  drawJoining({ ...joining, depth: depthNow(), forGame, isShown, trouble: trouble?.(), movable: joining.table && gameToMove(joining.table, forGame) });
}

/** `why` gives the words on what went wrong, so that they follow the page's language. */
function keep(next, why = null) {
  [joining, trouble] = [next, why];
  if (Object.keys(next).length) write(KEY, next);
  else erase(KEY);
  draw();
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

async function lookUp() {
  clearTimeout(timer);
  const { code } = joining;
  if (!code) return;
  const mine = (asking = {});
  const answer = await hasEvent()
    .then(async (isEvent) => ({ table: isEvent && (await askTable(code)) }))
    .catch((error) => ({ error }));
  if (asking !== mine || joining.code !== code) return;
  if (answer.table) {
    // A closed round may be opened again. An open board is not asked after, or its buttons could change under a finger.
    if (answer.table.closed) timer = setTimeout(lookUp, 3 * RETRY_MS);
    return keep({ ...joining, table: answer.table });
  }
  if (!answer.error) {
    keep({});
    return complain(_("No event is running here, so the code opens nothing."));
  }
  const waiting = whyWaiting(answer.error);
  if (waiting) timer = setTimeout(lookUp, RETRY_MS);
  // The director's key is neither kept nor left on the screen.
  const typed = answer.error.status === 403 ? "" : joining.typed;
  keep(waiting ? joining : { typed, forGame: joining.forGame }, () => whyWaiting(answer.error) ?? whyRefused(answer.error));
}

/** Gives the game that the code has already, or else asks for its board. */
function join(code, more) {
  const id = gameFor(code);
  keep(id ? {} : { ...more, code });
  lookUp();
  return id;
}

function submitCode(event) {
  event.preventDefault();
  const [typed, forGame] = [byId("join-code").value, needsCode()];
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
function begin(how) {
  const [{ code, table }, depth] = [joining, depthNow()];
  // The second half of a double tap comes before the screen has changed.
  if (!table) return;
  const forGame = needsCode();
  let id = gameFor(code);
  if (!id) {
    const moved = how === "move" && gameToMove(table, forGame);
    if (moved) retag(moved, table);
    id = moved || createGame((how === "record" && table.record) || newSheet(table.pairing), depth);
    takeSeat(id, code, table);
    write(DEPTH_KEY, depth);
    if (forGame && forGame !== id && isUntouched(forGame)) for (const forget of [removeGame, leaveSeat]) forget(forGame);
  }
  keep({});
  location.hash = `record/${id}`;
}

export function askForNewCode(id) {
  keep({ forGame: id });
  location.hash = "record";
}

/** Takes the code of a `#table/CODE` address out of the address bar and the history, and leaves the address of what it opens. */
export function takeTableLink() {
  if (!/^#table(\/|$)/.test(location.hash)) return;
  const code = plain(location.hash.slice("#table".length));
  const id = code && join(code, {});
  history.replaceState(null, "", id ? `#record/${id}` : "#record");
}

export function startJoining() {
  byId("join-form").onsubmit = submitCode;
  byId("join-code").oninput = ({ target }) => keep({ typed: target.value, forGame: joining.forGame });
  byId("join-depth").onchange = ({ target }) => keep({ ...joining, depth: target.value }, trouble);
  byId("join-cancel").onclick = () => keep({});
  for (const how of ["pairing", "record", "move"]) byId(`join-${how}`).onclick = () => begin(how);
  const drawFor = whenChanged(draw);
  watch(() => drawFor(state.setup));
  onLanguage(draw);
  draw();
  lookUp();
}
