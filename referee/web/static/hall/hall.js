// The screen for everyone. It knows only what the server tells anyone, so it has no secret to show.

import { button } from "../shared/dom.js";
import { formOver } from "../shared/forms.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { drawClock, finishTheDeal, isTimeUp } from "../shared/clock.js";
import { choose, chosen, feed } from "./news.js";
import { addressCard, resultRow, seatRow, seatsIn } from "./lists.js";
import { boardsIn, matches, roundPicker, searchField, shownRound, stageOf, standingsPanel, tabs, troubleBar } from "./parts.js";
import { drawProjector, isProjecting, startProjector } from "./projector.js";

function drawRound(view) {
  if (!view.round) return make("p", _("The tables are shown here as soon as the director has paired round 1."));
  const { tab, sought } = chosen;
  const round = shownRound(view, chosen.round);
  const boards = boardsIn(view, round);
  const rows = tab === "tables" ? seatsIn(boards, view).filter(({ name }) => matches(name, sought)).map(seatRow) : boards.filter(({ sides }) => matches(sides.join(" "), sought)).map(resultRow);
  return [
    make("div.toolbar", searchField(_("Find your name"), formOver(chosen, choose)), roundPicker(view, round, (number) => choose({ round: number }))),
    tab === "tables" && !view.closed && round === view.round && make("p", make("a", { href: "#record" }, _("Keep score with the code on your table's slip"))),
    make(tab === "tables" ? "ul.seating" : "ul.results", rows),
    !rows.length && make("p", boards.length ? _("Nobody of that name has a place in round {round}. Ask the director.", { round }) : _("Asking the server…")),
  ];
}

function drawPage(view) {
  const title = view.ready ? [make("h2", view.name), make("p.stage", stageOf(view), " ", drawClock(view.clock)), isTimeUp(view.clock) && make("p.caution", finishTheDeal())] : make("h2", _("The event is not set up yet"));
  const heading = make("div.heading", make("div", title), button(".small", _("Projector"), startProjector));
  if (!view.ready) return make("section.panel", heading, make("p", _("The tables and the results will be shown here.")), make("a", { href: "#director" }, _("I am the director")));
  const choices = { tables: _("Find your table"), results: _("Results"), standings: _("Standings") };
  return [
    heading,
    tabs(_("What to show"), choices, chosen.tab, (tab) => choose({ tab })),
    make("div.beside", make("section.panel", { key: chosen.tab }, chosen.tab === "standings" ? standingsPanel(view) : drawRound(view)), addressCard(view.address)),
  ];
}

export function drawHall() {
  if (isProjecting()) return drawProjector();
  return [feed.value ? drawPage(feed.value) : !feed.error && make("p.quiet", _("Asking the server…")), troubleBar(feed)];
}
