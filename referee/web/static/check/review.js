// The review of the game that is shown: the margin through it, and the moves that mattered.

import { answers, away } from "../shared/answers.js";
import { button, reveal } from "../shared/dom.js";
import { _ } from "../shared/language.js";
import { areSame, make } from "../shared/patch.js";
import { ask } from "../shared/server.js";
import { requestOf } from "./judged.js";
import { goTo } from "./places.js";
import { check, setCheck } from "./state.js";

const [WIDTH, HEIGHT, EDGE] = [360, 110, 16];
const subjectOf = ({ text, game, rules }) => [text, game, rules];
const askers = [];

/** The deals are asked for in turn. The replies end with the first that has not been answered. */
function replies(deals) {
  const found = [];
  while (found.length < deals && found.every(({ answer }) => answer)) {
    const deal = found.length;
    askers[deal] ??= answers((...subject) => ask("ui/review", { ...requestOf(...subject), deal }));
    found.push(askers[deal](subjectOf(check.desk)));
  }
  return found;
}

function showBetter(game, deal, { move, lit, better }) {
  goTo({ game, deal, step: move - 1, lit, caption: better });
  reveal("#replay");
}

/** A line for the first side if there are two, and else one for each. Every deal has the same width. */
function drawGraph(game, deals) {
  const reach = Math.ceil(Math.max(1, ...deals.flatMap(({ margins }) => margins.flat().map(Math.abs))));
  const sides = game.sides.slice(0, game.sides.length > 2 ? undefined : 1);
  const across = (deal, share) => 2 * EDGE + ((WIDTH - 2 * EDGE - 4) * (deal + share)) / game.deals.length;
  const up = (margin) => HEIGHT / 2 - (margin / reach) * (HEIGHT / 2 - 8);
  const drawDeal = ({ number, margins, remarks }, deal) => {
    const point = (at, side) => ({ cx: across(deal, (at + 1) / margins.length), cy: up(margins[at][side]) });
    const line = (_side, side) => make(`svg:polyline.side-${side}`, { points: margins.map((_each, at) => Object.values(point(at, side))).join(" ") });
    const mark = (remark) => make("svg:circle", { ...point(remark.move - 1, 0), r: 4, onclick: () => showBetter(game, deal, remark) });
    return make("svg:g", make("svg:path.axis", { d: `M${across(deal, 0)} 0V${HEIGHT}` }), make("svg:text", { x: across(deal, 0) + 3, y: HEIGHT + 11 }, number), sides.map(line), remarks.map(mark));
  };
  const label = sides.length > 1 ? _("Each side's margin after each move, deal by deal") : _("The margin for {side} after each move, deal by deal", { side: sides[0].name });
  const scale = [reach, 0, -reach].map((margin) => make("svg:text.scale", { x: 2 * EDGE - 4, y: up(margin) + 3 }, margin > 0 ? `+${margin}` : String(margin)));
  return [
    make("svg:svg#margins", { viewBox: `0 0 ${WIDTH} ${HEIGHT + 14}`, role: "img", "aria-label": label }, make("svg:path.axis", { d: `M${2 * EDGE} ${up(0)}H${WIDTH}` }), scale, deals.map(drawDeal)),
    make("p.quiet", label, sides.length > 1 && sides.map(({ name }, side) => [" ", make(`b.side-${side}`, name)])),
  ];
}

function drawFound(game) {
  const asked = replies(game.deals.length);
  const [deals, { error, isWaiting, isAway }] = [asked.map(({ answer }) => answer).filter(Boolean), asked[asked.length - 1]];
  const drawRemark = (deal, remark) => make("button.finding.note", { type: "button", onclick: () => showBetter(game, deal, remark) }, make("b", `${remark.place}: ${remark.played}`), make("span", remark.better));
  const hasMoves = deals.some(({ margins }) => margins.length);
  const progress = isAway ? away() : _("Reviewing deal {number} of {count}…", { number: asked.length, count: game.deals.length });
  return [
    hasMoves && drawGraph(game, deals),
    deals.map(({ skipped, remarks }, deal) => [skipped && make("p.quiet", skipped), remarks.map((remark) => drawRemark(deal, remark))]),
    hasMoves && !isWaiting && !error && deals.every(({ remarks }) => !remarks.length) && make("p", _("No move is clearly worse than the best.")),
    isWaiting && make("p.quiet", { role: "status" }, make("progress", { max: game.deals.length, value: deals.length }), " ", progress),
    error && make("p.trouble", error),
  ];
}

/** A review is for one text, so an edit puts it away. */
export function drawReview({ game }) {
  if (!game?.may_review) return null;
  const isAsked = areSame(check.reviewed, subjectOf(check.desk));
  return make(
    "section#review.panel",
    make("div.heading", make("h2", _("Review")), !isAsked && button("#review-start.small", _("Review the game"), () => setCheck({ reviewed: subjectOf(check.desk) }))),
    isAsked ? drawFound(game) : make("p.quiet", _("Find the moves that cost points, by what each player could know.")),
  );
}
