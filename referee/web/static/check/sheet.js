// The score sheet: a line for each deal, which opens to show where each point came from.

import { byId, capital, drawPanel, make } from "../shared/dom.js";
import { _ } from "../shared/language.js";
import { state, update, whenChanged } from "../shared/state.js";
import { showMove } from "./places.js";

const panel = byId("sheet");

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
  const open = state.unfolded?.[part.deal] ?? part.rows.some((row) => row.kind === "differs");
  const ontoggle = ({ target }) => target.isConnected && update({ unfolded: { ...state.unfolded, [part.deal]: target.open } });
  return make("details", { open, ontoggle }, make("summary.sheet-row", cells(capital(part.title), summary)), rows);
}

/** Each name has a line of its own that ends over its column, so that no name is broken or cut to fit. */
function drawName({ name }, side, sides) {
  const line = make("div.side-name", name);
  line.style.setProperty("--after", sides.length - 1 - side);
  return line;
}

export const drawSheet = whenChanged((game, isWaiting) => {
  const hasRows = game?.sheet.some((part) => part.rows.length);
  if (hasRows) panel.style.setProperty("--sides", game.sides.length);
  const content = hasRows && [make("h2", _("Score sheet")), game.sides.map(drawName), game.sheet.map((part) => drawPart(part, game))];
  drawPanel(panel, content, isWaiting);
});
