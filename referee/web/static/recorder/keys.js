// The keys under the table: the moves on offer, the verbs and the pack.

import { change, select } from "../games/editing.js";
import { HIGHEST_VALUE } from "../notation/from-referee.js";
import { PACK, shortName } from "../notation/spelling.js";
import { seatsFrom } from "../notation/table.js";
import { cardText, face } from "../shared/cards.js";
import { button, labelled } from "../shared/dom.js";
import { formOver } from "../shared/forms.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { part } from "../shared/state.js";
import { move, tapCard, writeMove } from "./taps.js";

const [pointer, point] = part("pointer", { move: null });

/** The offer that has the mouse or the focus. Its cards are lit. */
export const pointedAt = (offers) => offers.find((offer) => offer.move === pointer.move);

function drawOffer(offer) {
  const [show, hide] = [() => point({ move: offer.move }), () => point({ move: null })];
  const more = { key: offer.move, "data-kind": offer.kind, "data-cards": offer.cards.join(" "), onfocus: show, onpointerenter: show, onblur: hide, onpointerleave: hide };
  const label = [offer.label, offer.foul && make("small", _("Foul: {why}", { why: offer.foul }))];
  return button(offer.foul ? ".foul" : offer.kind === "capture" ? ".primary" : "", label, () => (hide(), writeMove(offer.move)), more);
}

function hintOn({ play, settings, selection: { card, picked, isNaming } }) {
  if (isNaming) return _("Tap the card that lay on the table.");
  if (!card) return _("Tap the card that was played.");
  if (picked.length) return settings.builds === "no" ? _("Now tap Takes.") : _("Now tap Takes or Builds.");
  return play.guessed ? _("Tap the table cards that it used, and ? for one that is not shown. Or tap Trails.") : _("Tap Trails, or the table cards that it used.");
}

/** Trails has a key of its own, so it is among the offers only to say why it is a foul. */
function drawOffers(view, offers) {
  const shown = offers.filter((offer) => !view.selection.isNaming && (offer.kind !== "trail" || offer.foul));
  return shown.length ? shown.map(drawOffer) : make("p.quiet", hintOn(view));
}

function drawDealer({ position, dealer }) {
  const form = formOver({ dealer }, (chosen) => select({ dealer: Number(chosen.dealer) }));
  return labelled(_("Dealt by"), form.menu("dealer", seatsFrom(0, position).map((seat) => [seat, shortName(position, seat)]), { id: "dealer" }), "inline");
}

function drawVerbs({ settings, selection: { card, picked } }, isAnnouncing) {
  const disabled = !card || !picked.length;
  return make(
    "div#verbs.verbs",
    { role: "group", "aria-label": _("The move") },
    button("#takes", _("Takes"), () => move("capture"), { disabled }),
    settings.builds !== "no" && button("#builds", _("Builds"), () => select({ announcing: !isAnnouncing }), { disabled, "aria-pressed": String(isAnnouncing) }),
    button("#trails", _("Trails"), () => move("trail"), { disabled: !card || picked.length > 0 }),
  );
}

function drawDepths({ phase, game, position }) {
  const chosen = phase !== "table" && game.depth === "moves" ? "deals" : game.depth;
  const labels = { moves: _("Move by move"), deals: _("Deal by deal"), result: position.deals.length ? _("Points only") : _("Result only") };
  const key = ([depth, label]) =>
    button("", label, () => change({ depth }), { value: depth, "aria-pressed": String(depth === chosen), disabled: phase !== "table" && (depth === "moves" || !position.deals.length) });
  return make("div#depths.verbs.depths", { role: "group", "aria-label": _("How to keep this deal's score") }, Object.entries(labels).map(key));
}

/** Missed it takes the room that is left in the pack's last row. */
function drawPack({ play, position, selection: { card, table, isNaming }, unseen }, isAnnouncing) {
  function key(code) {
    const [{ colour, name }, disabled] = [face(code), isAnnouncing || !unseen.includes(code) || Boolean(isNaming && code === card)];
    return button(`.${colour}`, cardText(code, position.alphabet), () => tapCard(code), { "data-card": code, "aria-label": name, "aria-pressed": String([card, ...table].includes(code)), disabled });
  }
  const value = (_each, at) => button("", at + 1, () => move("build", at + 1), { "data-value": at + 1 });
  return make(
    "div#keys.keys",
    make("div#pack.pack", { role: "group", "aria-label": _("Cards not yet seen") }, PACK.map(key)),
    button("#missed.missed", _("Missed it"), () => move("unseen"), { disabled: !play || isAnnouncing }),
    isAnnouncing && make("div#values.values", { role: "group", "aria-label": _("The build's value") }, make("b", _("Which value was announced?")), Array.from({ length: HIGHEST_VALUE }, value)),
  );
}

export function drawKeys(view, offers) {
  const { phase, game, play, selection: { card, picked, announcing } } = view;
  const [hasPack, isAnnouncing] = [play || (phase === "table" && game.depth === "moves"), Boolean(announcing && card && picked.length)];
  const row = { role: "group", "aria-label": _("Moves on offer"), effect: [(it) => (it.scrollLeft = 0), card, picked.length] };
  return [
    hasPack && make("div#offers.offers", row, play ? drawOffers(view, offers) : drawDealer(view)),
    play && drawVerbs(view, isAnnouncing),
    ["table", "score", "recount"].includes(phase) && drawDepths(view),
    hasPack && drawPack(view, isAnnouncing),
  ];
}
