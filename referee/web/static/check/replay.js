// The card table: shows one frame of the replay at a time. Its buttons are above it, where its size cannot move them.

import { cardText, drawCards, drawTable } from "../shared/cards.js";
import { button, capital } from "../shared/dom.js";
import { formOver } from "../shared/forms.js";
import { _, pgettext } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { state } from "../shared/state.js";
import { goTo, stepBy } from "./places.js";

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

/** Within a game it never shrinks, since a page that gets shorter may scroll by itself. */
export function drawReplay({ game, isWaiting }, { deal, step = 0, frame, lit, caption }) {
  const form = formOver({ deal, step }, (changed) => goTo({ deal: Number(changed.deal ?? deal), step: Number(changed.step ?? 0) }));
  const deals = game?.deals.map((each, at) => [at, capital(each.title), { disabled: !each.frames.length }]) ?? [];
  const arrow = (id, sign, by, label) => button(id, sign, () => stepBy(by), { "aria-label": label, "data-repeats": "" });
  return make(
    "section#replay.replay",
    { "aria-label": _("Replay"), hidden: !frame, keepsHeight: Boolean(isWaiting || frame), effect: [(it) => game && (it.style.minHeight = ""), game] },
    make(
      "fieldset#controls.controls",
      { "aria-label": _("Steps"), disabled: !frame },
      form.menu("deal", deals, { id: "deal", "aria-label": _("Deal") }),
      arrow("#back", "←", -1, _("Previous move")),
      form.input("step", { id: "step", type: "range", min: 0, max: frame && game.deals[deal].frames.length - 1, "aria-label": _("Move") }),
      arrow("#forward", "→", 1, _("Next move")),
    ),
    make("p#caption.caption", { "aria-live": "polite" }, caption ?? (frame && (frame.move ? `${_("Move {move}.", frame)} ` : "") + frame.text)),
    make("div#felt.felt", frame && drawFelt(game, caption ? { ...frame, seat: null, taken: [] } : frame, lit)),
  );
}

/** Left and right step from a list too, which would otherwise change its choice. Up and down are left to it. */
export function stepByKey(event) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isBusy = event.altKey || event.metaKey || event.ctrlKey || event.target.closest("input:not([type=file]), textarea, dialog");
  if (!by || isBusy || state.section !== "check") return;
  event.preventDefault();
  stepBy(by);
}
