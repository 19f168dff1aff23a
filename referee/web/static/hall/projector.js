// Everyone's screen in large type. It shows as many rows as fit, and turns its own pages.

import { button } from "../shared/dom.js";
import { PROJECTOR, settle } from "../shared/language-choice.js";
import { languageSwitch } from "../shared/language-switch.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { part, whenever } from "../shared/state.js";
import { drawBracket } from "./bracket.js";
import { drawClock, finishTheDeal, isTimeUp } from "../shared/clock.js";
import { addressCard, resultRow, seatRow, seatsIn } from "./lists.js";
import { feed } from "./news.js";
import { boardsIn, isOver, stageOf, standingsNotes, standingsTable, tabs } from "./parts.js";

const TURN = 8000;
const MOST_ROWS = 80;
/** More names than this are listed without their opponents, so that a player waits for fewer pages. */
const FEW = 16;

/** The page that is shown has a `list`, a first row, and the row that the `next` page starts with. `turns` counts the pages. */
const [projector, set] = part("projector", { list: null, from: 0, next: 0, turns: 0, only: "all", isPaused: false, isTouched: false, timer: undefined, calm: undefined, awake: null });

/** The mode is in the address, so that it outlasts a reload. */
export const isProjecting = () => location.hash === PROJECTOR;

export function startProjector() {
  history.replaceState(null, "", PROJECTOR);
  settle();
  fillScreen();
}

const fillScreen = () => document.documentElement.requestFullscreen?.().catch(() => null); // the window will do

function leaveProjector() {
  history.replaceState(null, "", "#event");
  settle();
}

/** A larger stage has no room, so the bracket is shown once those are played. */
const MOST_MATCHES = 8;
const fitsWhole = (bracket) => Boolean(bracket?.stages.every(({ matches }) => matches.length <= MOST_MATCHES || matches.every((lines) => lines.some(({ has_won }) => has_won))));

/** The lists that are worth showing now, each with its length and a way to draw some of its rows. */
function listsOf(view) {
  if (!view?.round) return [];
  const boards = boardsIn(view, view.round);
  const [seats, { standings }] = [seatsIn(boards, view), view];
  const hasBegun = boards.some(({ state }) => !["waiting", "bye"].includes(state));
  const lists = [
    { name: "tables", title: _("Find your table"), count: seats.length, isDue: !boards.every(isOver), draw: (...span) => make(`ul.seating.${seats.length > FEW ? "many" : ""}`, seats.slice(...span).map(seatRow)) },
    { name: "results", title: _("Results"), count: boards.length, isDue: hasBegun, draw: (...span) => make("ul.results", boards.slice(...span).map(resultRow)) },
    { name: "bracket", title: _("Bracket"), count: Number(fitsWhole(standings.bracket)), isDue: true, draw: () => make("div", { "data-row": "" }, drawBracket(standings.bracket, MOST_MATCHES)) },
    { name: "standings", title: _("Standings"), count: fitsWhole(standings.bracket) ? 0 : standings.rows.length, isDue: hasBegun || (view.round > 1 && seats.length <= FEW) || boards.every(isOver), draw: (...span) => standingsTable(standings, ...span) },
  ].filter(({ count }) => count);
  const picked = lists.filter(({ name }) => (name === "bracket" ? "standings" : name) === projector.only);
  return picked.length ? picked : lists.filter(({ isDue }) => isDue);
}

/** Takes away the rows that do not fit, and says how many are left. The type is a little smaller if that keeps a whole list on one page. */
function cutToFit(room, isFirstPage) {
  const { right, bottom } = room.getBoundingClientRect();
  const rows = [...room.querySelectorAll("[data-row]")];
  const isOutside = (row) => row.getBoundingClientRect().bottom > bottom + 1 || row.getBoundingClientRect().left >= right - 1;
  if (isFirstPage && rows.some(isOutside)) {
    room.classList.add("snug");
    if (rows.some(isOutside)) room.classList.remove("snug");
  }
  // A table's columns shift when rows go, so it is measured again.
  while (rows.length > 1 && rows.some(isOutside)) {
    for (const row of rows.splice(Math.max(rows.findIndex(isOutside), 1))) row.remove();
  }
  return rows.length;
}

/** The list and the first row that are shown. */
function pageOf(lists) {
  const list = lists.find(({ name }) => name === projector.list) ?? lists[0];
  return { list, from: list?.name === projector.list && projector.from < list.count ? projector.from : 0 };
}

function turn() {
  const lists = listsOf(feed.value);
  const { list } = pageOf(lists);
  const page = projector.next < list?.count ? { list: list.name, from: projector.next } : { list: lists[(lists.indexOf(list) + 1) % lists.length]?.name, from: 0 };
  set({ ...page, turns: projector.turns + 1 });
}

function drawControls() {
  const choices = { all: _("In turn"), tables: _("Tables"), results: _("Results"), standings: _("Standings") };
  return make(
    "div.remote",
    tabs(_("What to show"), choices, projector.only, (only) => set({ only })),
    button(".small", projector.isPaused ? _("Go on") : _("Pause"), () => set({ isPaused: !projector.isPaused })),
    button(".small", _("Next page"), turn, { "data-repeats": "" }),
    document.fullscreenEnabled && !document.fullscreenElement && button(".small", _("Full screen"), fillScreen),
    button("#leave-projector.small", _("Leave the projector"), leaveProjector),
    languageSwitch(),
  );
}

function touch() {
  clearTimeout(projector.calm);
  projector.calm = setTimeout(set, 3000, { isTouched: false });
  if (!projector.isTouched) set({ isTouched: true });
}

export function drawProjector() {
  const [view, { next, isTouched }] = [feed.value, projector];
  const { list, from } = pageOf(listsOf(view));
  function fit(room) {
    const fitted = from + cutToFit(room, from === 0);
    if (fitted !== next || list.name !== projector.list) set({ list: list.name, from, next: fitted });
  }
  const waiting = !view ? _("Asking the server…") : view.ready ? _("The tables are shown here as soon as the director has paired round 1.") : _("The event is not set up yet");
  const isUp = isTimeUp(view?.clock) && !boardsIn(view, view.round).every(isOver);
  const note = isUp ? make("b.link.time-up", finishTheDeal()) : list?.name === "standings" ? standingsNotes(view).join(" ") : list && make("b.link", view.address);
  const span = list && (from || next < list.count) ? _("{first}–{last} of {count}", { first: from + 1, last: next, count: list.count }) : "\u00a0";
  return make(
    `div.projector.${isTouched ? "touched" : ""}`,
    { "data-list": list?.name ?? "", onpointermove: touch, onpointerdown: touch },
    make("div.top", make("h2", list?.title ?? view?.name), view?.ready && make("p", list && make("span", view.name), !view.standings.bracket?.champion && make("b", stageOf(view)), drawClock(view.clock))),
    make("div.sheet", list ? make("div.room", { effect: [fit, fit] }, list.draw(from, from + MOST_ROWS)) : make("p.waiting", waiting)),
    make("div.corner", addressCard(view?.address)),
    make("div.foot", feed.error ? make("p.trouble", { role: "alert" }, feed.trouble) : make("p", note), make("b", span)),
    drawControls(),
  );
}

// Whoever looks up after a new draw wants the tables.
const pairing = (view) => [view?.round, view?.round && boardsIn(view, view.round).map(({ sides }) => sides).join()];
whenever(() => pairing(feed.value), () => set({ list: null, from: 0 }));
whenever(() => [isProjecting() && !projector.isPaused, projector.turns, projector.only], (isTurning) => {
  clearTimeout(projector.timer);
  if (isTurning) projector.timer = setTimeout(turn, TURN);
});
whenever(() => [isProjecting()], (isOn) => isOn || (document.fullscreenElement && document.exitFullscreen()));

/** A browser lets go of the lock whenever the page is hidden, and has none at a plain http address of another machine. */
async function keepAwake() {
  projector.awake?.release();
  projector.awake = isProjecting() && !document.hidden ? await navigator.wakeLock?.request("screen").catch(() => null) : null;
}

whenever(() => [isProjecting()], keepAwake);
document.addEventListener("visibilitychange", keepAwake);
for (const type of ["resize", "fullscreenchange"]) addEventListener(type, () => isProjecting() && set({}));
addEventListener("keydown", ({ key }) => isProjecting() && { Escape: leaveProjector, ArrowRight: turn, PageDown: turn }[key]?.());
