// The card table: shows one frame of the replay at a time. Its buttons are above it, where its size cannot move them.

import { cardText, drawCards, drawTable } from "../shared/cards.js";
import { byId, capital, fill, make } from "../shared/dom.js";
import { _, pgettext } from "../shared/language.js";
import { state, whenChanged } from "../shared/state.js";
import { goTo, stepBy } from "./places.js";

const panel = byId("replay");

function drawSeat(game, seat, frame, look) {
  const side = game.sides.findIndex(({ seats }) => seats.includes(seat));
  const { size, spades, prizes } = frame.piles[side];
  const sweeps = frame.sweeps[side];
  const pile = [_("pile {count}", { count: size }), _("spades {count}", { count: spades }), sweeps && _("sweeps {count}", { count: sweeps })].filter(Boolean);
  const scoring = prizes.map((code) => cardText(code, game.alphabet)).join(" ");
  return make(
    `div.seat.${seat === frame.seat ? "moving" : ""}`,
    make(
      "div.who",
      make("div.name", make("b", game.names[seat]), " ", make("span.points", { title: _("points so far") }, frame.totals[side])),
      make("div", pile.join(" · ")),
      make("div", frame.points[side] ? `${scoring} +${frame.points[side]}` : "\u00a0"),
    ),
    make("div.cards", { role: "group", "aria-label": _("{name}'s hand", { name: game.names[seat] }) }, drawCards(frame.hands[seat], look)),
  );
}

function drawFelt(game, frame, lit) {
  const look = { alphabet: game.alphabet, lit: lit?.length ? lit : frame.lit };
  const seats = game.names.map((_name, seat) => drawSeat(game, seat, frame, look));
  const near = Math.floor(seats.length / 2);
  const cameOff = frame.taken.length > 0 && [drawCards(frame.played, look), frame.joint, drawCards(frame.taken, look)];
  return [
    make("div.seats", seats.slice(near)),
    make("div.open-cards", { role: "group", "aria-label": pgettext("where the cards lie", "The table") }, drawTable(frame.table, game.names, look)),
    make("div.cards.in-play", cameOff),
    make("div.seats", seats.slice(0, near).reverse()),
  ];
}

const drawDeals = whenChanged((game) => {
  fill(byId("deal"), game?.deals.map((each, value) => make("option", { value, disabled: !each.frames.length }, capital(each.title))));
  if (game) panel.style.minHeight = "";
});

/** Within a game it never shrinks, since a page that gets shorter may scroll by itself. */
export const drawReplay = whenChanged((game, isWaiting, deal, step, lit) => {
  const frame = game?.deals[deal]?.frames[step];
  panel.style.minHeight = `${panel.getBoundingClientRect().height}px`;
  if (!isWaiting) panel.hidden = !frame;
  byId("columns").classList.toggle("single", panel.hidden);
  byId("controls").disabled = !frame;
  drawDeals(game);
  fill(byId("felt"), frame && drawFelt(game, frame, lit));
  byId("caption").textContent = frame ? (frame.move ? `${_("Move {move}.", frame)} ` : "") + frame.text : "";
  if (!frame) return;
  byId("deal").value = deal;
  Object.assign(byId("step"), { max: game.deals[deal].frames.length - 1, value: step });
});

export function startReplay() {
  byId("back").onclick = () => stepBy(-1);
  byId("forward").onclick = () => stepBy(1);
  byId("step").oninput = () => goTo({ deal: Number(byId("deal").value), step: Number(byId("step").value) });
  byId("deal").onchange = () => goTo({ deal: Number(byId("deal").value), step: 0 });
  // Left and right step from a list too, which would otherwise change its choice. Up and down are left to it.
  document.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isBusy = event.altKey || event.metaKey || event.ctrlKey || event.target.closest("input:not([type=file]), textarea, dialog");
    if (!by || isBusy || state.section !== "check") return;
    if (!panel.hidden || event.target.closest("select")) event.preventDefault();
    stepBy(by);
  });
}
