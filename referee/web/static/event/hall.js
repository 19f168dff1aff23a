// The screen for everyone. It knows only what the server tells anyone, so it has no secret to show.

import { button, byId, make } from "../shared/dom.js";
import { setEventLanguage } from "../shared/language-choice.js";
import { _ } from "../shared/language.js";
import { ask } from "../shared/server.js";
import { state, watch } from "../shared/state.js";
import { Feed } from "./feed.js";
import { addressCard, resultRow, seatRow, seatsIn } from "./lists.js";
import { boardsIn, matches, roundPicker, searchField, stageOf, standingsPanel, tabs, troubleBar } from "./parts.js";
import { patch } from "./patch.js";
import { drawProjector, isProjecting, leaveProjector, startProjector } from "./projector.js";

async function fetchView() {
  const [view, { address }] = await Promise.all([ask("ui/event"), ask("ui/event/address")]);
  setEventLanguage(view.language);
  return { ...view, address };
}

const feed = new Feed(fetchView, draw, 3000);
const chosen = { tab: "tables", round: null, sought: "" };
const [page, screen] = [make("div"), make("div.projector", { hidden: true })];

function choose(changes) {
  Object.assign(chosen, changes);
  draw();
}

function drawRound(view) {
  if (!view.round) return make("p", _("The tables are shown here as soon as the director has paired round 1."));
  const { tab, sought } = chosen;
  const round = boardsIn(view, chosen.round).length ? chosen.round : view.round;
  const boards = boardsIn(view, round);
  const rows = tab === "tables" ? seatsIn(boards, view).filter(({ name }) => matches(name, sought)).map(seatRow) : boards.filter(({ sides }) => matches(sides.join(" "), sought)).map(resultRow);
  return [
    make("div.toolbar", searchField(_("Find your name"), sought, (text) => choose({ sought: text })), roundPicker(view, round, (number) => choose({ round: number }))),
    tab === "tables" && !view.closed && round === view.round && make("p", make("a", { href: "#record" }, _("Keep score with the code on your table's slip"))),
    make(tab === "tables" ? "ul.seating" : "ul.results", rows),
    !rows.length && make("p", _("Nobody of that name has a place in round {round}. Ask the director.", { round })),
  ];
}

function drawPage(view) {
  const title = view.ready ? [make("h2", view.name), make("p.stage", stageOf(view))] : make("h2", _("The event is not set up yet"));
  const heading = make("div.heading", make("div", title), button(_("Projector"), startProjector));
  if (!view.ready) return make("section.panel", heading, make("p", _("The tables and the results will be shown here.")), make("a", { href: "#director" }, _("I am the director")));
  const choices = { tables: _("Find your table"), results: _("Results"), standings: _("Standings") };
  return [
    heading,
    tabs(_("What to show"), choices, chosen.tab, (tab) => choose({ tab })),
    make("div.beside", make("section.panel", { "data-key": chosen.tab }, chosen.tab === "standings" ? standingsPanel(view) : drawRound(view)), addressCard(view.address)),
  ];
}

function draw() {
  const view = feed.value;
  [page.hidden, screen.hidden] = [isProjecting(), !isProjecting()];
  document.body.classList.toggle("projecting", isProjecting() && feed.isOn);
  patch(page, !isProjecting() && [view ? drawPage(view) : !feed.error && make("p.quiet", _("Asking the server…")), troubleBar(feed)]);
  drawProjector(screen, feed, draw);
}

export function startHall() {
  byId("event").append(page, screen);
  watch(() => {
    const isShown = state.section === "event";
    if (isShown === feed.isOn) return;
    feed.run(isShown);
    if (!isShown) leaveProjector();
    draw();
  });
}
