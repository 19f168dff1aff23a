// The score sheet: a line for each deal, which opens to show where each point came from.

import { capital, panel } from "../shared/dom.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { showMove } from "./places.js";
import { check, setCheck } from "./state.js";

const cells = (label, values) => [make("span.what", label), values.map((value) => make("span", value))];

function drawRow(row, deal, game) {
  const label = row.kind === "differs" ? _("{label} (differs)", row) : row.label;
  if (row.kind !== "award" || !game.deals[deal].frames.length) {
    return make(`div.sheet-row.${row.kind}`, cells(label, row.cells));
  }
  return make("button.sheet-row", { type: "button", onclick: () => showMove(deal, row.move, row.card) }, cells(label, row.cells));
}

function drawPart(part, game) {
  const rows = part.rows.map((row) => drawRow(row, part.deal, game));
  if (part.deal === null) return make("div.part", rows);
  const { points, claimed } = game.deals[part.deal];
  const summary = game.sides.map((_each, side) => {
    const differs = points && claimed?.length === points.length && claimed[side] !== points[side];
    return [differs && make("s", { title: _("claimed") }, claimed[side]), points?.[side] ?? "–"];
  });
  const open = check.unfolded?.[part.deal] ?? part.rows.some((row) => row.kind === "differs");
  const ontoggle = ({ target }) => target.isConnected && setCheck({ unfolded: { ...check.unfolded, [part.deal]: target.open } });
  return make("details", { open, ontoggle }, make("summary.sheet-row", cells(capital(part.title), summary)), rows);
}

/** Each name has a line of its own that ends over its column, so that no name is broken or cut to fit. */
const drawName = ({ name }, side, sides) => make("div.side-name", { style: { "--after": sides.length - 1 - side } }, name);

export function drawSheet({ game, isWaiting }) {
  const content = game?.sheet.some((part) => part.rows.length) && [make("h2", _("Score sheet")), game.sides.map(drawName), game.sheet.map((part) => drawPart(part, game))];
  return panel("section#sheet.panel", content, isWaiting, { "aria-label": _("Score sheet"), style: game && { "--sides": game.sides.length } });
}
