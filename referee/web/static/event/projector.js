// Everyone's screen in large type. It shows as many rows as fit, and turns its own pages.

import { button, fill, make } from "../shared/dom.js";
import { PROJECTOR, settle } from "../shared/language-choice.js";
import { languageSwitch } from "../shared/language-switch.js";
import { _ } from "../shared/language.js";
import { addressCard, resultRow, seatRow, seatsIn } from "./lists.js";
import { boardsIn, isOver, stageOf, standingsNotes, standingsTable, tabs } from "./parts.js";
import { patch } from "./patch.js";

const TURN = 8000;
const MOST_ROWS = 80;
/** More names than this are listed without their opponents, so that a player waits for fewer pages. */
const FEW = 16;

const [top, sheet, foot, controls] = [make("div.top"), make("div.sheet"), make("div.foot"), make("div.remote")];
const buttons = make("div.contents");
/** The page that is shown: its list, its first row, and the row that the next page starts with. */
let place = { list: null, from: 0, next: 0 };
let [only, isPaused, pairing, timer, calm, shown] = ["all", false, null, null, null, null];

/** The mode is in the address, so that it outlasts a reload. */
export const isProjecting = () => location.hash === PROJECTOR;

export function startProjector() {
  history.replaceState(null, "", PROJECTOR);
  settle();
  fillScreen();
  shown.redraw();
}

const fillScreen = () => document.documentElement.requestFullscreen?.().catch(() => null); // the window will do

export function leaveProjector() {
  if (isProjecting()) history.replaceState(null, "", "#event");
  settle();
  if (document.fullscreenElement) document.exitFullscreen();
  shown?.redraw();
}

/** The lists that are worth showing now, each with its length and a way to draw some of its rows. */
function listsOf(view) {
  if (!view?.round) return [];
  const boards = boardsIn(view, view.round);
  const [seats, { standings }] = [seatsIn(boards, view), view];
  const hasBegun = boards.some(({ state }) => !["waiting", "bye"].includes(state));
  const lists = [
    { name: "tables", title: _("Find your table"), count: seats.length, isDue: !boards.every(isOver), draw: (...span) => make(`ul.seating.${seats.length > FEW ? "many" : ""}`, seats.slice(...span).map(seatRow)) },
    { name: "results", title: _("Results"), count: boards.length, isDue: hasBegun, draw: (...span) => make("ul.results", boards.slice(...span).map(resultRow)) },
    { name: "standings", title: _("Standings"), count: standings.rows.length, isDue: hasBegun || (view.round > 1 && seats.length <= FEW) || boards.every(isOver), draw: (...span) => standingsTable(standings, ...span) },
  ].filter(({ count }) => count);
  const picked = lists.filter(({ name }) => name === only);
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

function turn() {
  const lists = listsOf(shown.feed.value);
  const at = lists.findIndex(({ name }) => name === place.list);
  place = place.next < lists[at]?.count ? { ...place, from: place.next } : { list: lists[(at + 1) % lists.length]?.name, from: 0 };
  restart();
}

function restart() {
  clearTimeout(timer);
  timer = null;
  shown.redraw();
}

function drawSheet(view) {
  // Whoever looks up after a new draw wants the tables.
  const drawn = JSON.stringify([view?.round, view?.round && boardsIn(view, view.round).map(({ sides }) => sides)]);
  if (drawn !== pairing) [pairing, place] = [drawn, { list: null, from: 0 }];
  const lists = listsOf(view);
  const list = lists.find(({ name }) => name === place.list) ?? lists[0];
  if (!list) {
    const said = !view ? _("Asking the server…") : view.ready ? _("The tables are shown here as soon as the director has paired round 1.") : _("The event is not set up yet");
    fill(sheet, make("p.waiting", said));
    return {};
  }
  const from = list.name === place.list && place.from < list.count ? place.from : 0;
  const room = make("div.room", list.draw(from, from + MOST_ROWS));
  fill(sheet, room);
  return { list, from, room };
}

function drawControls() {
  const choices = { all: _("In turn"), tables: _("Tables"), results: _("Results"), standings: _("Standings") };
  const set = (change) => (value) => (change(value), restart());
  patch(
    buttons,
    tabs(_("What to show"), choices, only, set((name) => (only = name))),
    button(isPaused ? _("Go on") : _("Pause"), set(() => (isPaused = !isPaused))),
    button(_("Next page"), turn),
    document.fullscreenEnabled && !document.fullscreenElement && button(_("Full screen"), fillScreen),
    button(_("Leave the projector"), leaveProjector, { "data-key": "leave" }),
  );
}

const card = make("div.corner");

export function drawProjector(screen, feed, redraw) {
  if (!shown) listen(screen);
  shown = { feed, redraw };
  if (!isProjecting()) {
    clearTimeout(timer);
    timer = null;
    return fill(sheet);
  }
  const view = feed.value;
  const { list, from, room } = drawSheet(view);
  screen.dataset.list = list?.name ?? "";
  patch(card, addressCard(view?.address));
  patch(top, make("h2", list?.title ?? view?.name), view?.ready && make("p", list && make("span", view.name), make("b", stageOf(view))));
  const drawFoot = (span) => patch(foot, feed.error ? make("p.trouble", { role: "alert" }, feed.trouble) : make("p", list?.name === "standings" ? standingsNotes(view).join(" ") : list && make("b.link", view.address)), make("b", span));
  drawFoot(" ");
  if (list) {
    place = { list: list.name, from, next: from + cutToFit(room, from === 0) };
    if (from || place.next < list.count) drawFoot(_("{first}–{last} of {count}", { first: from + 1, last: place.next, count: list.count }));
  }
  drawControls();
  if (!isPaused) timer ??= setTimeout(turn, TURN);
}

function listen(screen) {
  controls.append(buttons, languageSwitch());
  screen.append(top, sheet, card, foot, controls);
  screen.onpointermove = screen.onpointerdown = () => {
    screen.classList.add("touched");
    clearTimeout(calm);
    calm = setTimeout(() => screen.classList.remove("touched"), 3000);
  };
  for (const type of ["resize", "fullscreenchange", "hashchange"]) addEventListener(type, () => shown.feed.isOn && shown.redraw());
  addEventListener("keydown", ({ key }) => {
    if (!isProjecting()) return;
    if (key === "Escape") leaveProjector();
    if (key === "ArrowRight" || key === "PageDown") turn();
  });
}
