// Draws the table and the keys. Every part keeps its size and its place, so that nothing moves under the thumb.

import { cardText, drawCards, drawTable, face } from "../shared/cards.js";
import { byId, capital, fill, make } from "../shared/dom.js";
import { _, wording } from "../shared/language.js";
import { countKind } from "./count-form.js";
import { canUndo } from "./history.js";
import { PACK, lastOf, shortName } from "./notation.js";
import { seatsFrom } from "./table.js";

/** The highest value that a card takes under any rules. */
const MOST_ANNOUNCED = 16;
/** With more cards than this, the table is drawn in two rows of small ones. */
const ONE_ROW = 6;

export function hasSelection(view) {
  const { card, picked, table, seat, count } = view.selection;
  return Boolean(card || picked.length || table.length || seat !== undefined || (count && countKind(view)));
}

function makeKeys(on) {
  const key = (code) => make(`button.${face(code).colour}`, { type: "button", "data-card": code, "aria-label": face(code).name, onclick: () => on.card(code) });
  fill(byId("pack"), PACK.map(key));
  const value = (_each, at) => make("button", { type: "button", "data-value": at + 1, onclick: () => on.move("build", at + 1) }, at + 1);
  fill(byId("values"), make("b", _("Which value was announced?")), Array.from({ length: MOST_ANNOUNCED }, value));
}

function light(cards) {
  for (const card of byId("open-cards").querySelectorAll(".card")) card.classList.toggle("lit", cards.includes(card.dataset.card));
}

function drawOffer(offer, { picked }, on) {
  const [show, hide] = [() => light(offer.cards), () => light(picked)];
  return make(
    `button.${offer.foul ? "foul" : offer.kind === "capture" ? "primary" : ""}`,
    { type: "button", "data-kind": offer.kind, "data-cards": offer.cards.join(" "), onclick: () => on.offer(offer), onfocus: show, onpointerenter: show, onblur: hide, onpointerleave: hide },
    offer.label,
    offer.foul && make("small", _("Foul: {why}", { why: offer.foul })),
  );
}

/** Trails has a key of its own, so it is among the offers only to say why it is a foul. */
function drawOffers({ selection }, offers = [], on) {
  const shown = offers.filter((offer) => offer.kind !== "trail" || offer.foul);
  if (shown.length) return shown.map((offer) => drawOffer(offer, selection, on));
  if (!selection.card) return make("p.quiet", _("Tap the card that was played."));
  return make("p.quiet", selection.picked.length ? _("Now tap Takes or Builds.") : _("Tap Trails, or the table cards that it used."));
}

function drawDealer({ position, dealer }, on) {
  const options = seatsFrom(0, position).map((seat) => make("option", { value: seat, selected: seat === dealer }, shortName(position, seat)));
  return make("label.inline", _("Dealt by"), make("select", { id: "dealer", onchange: (event) => on.dealer(Number(event.target.value)) }, options));
}

function playingPrompt({ position, play, selection }, on) {
  const seat = selection.seat ?? play.turn;
  const isLast = play.hand === play.hands;
  const hand = play.startsHand ? (isLast ? _("Last hand: deal four cards each") : _("New hand: deal four cards each")) : isLast && _("Last hand");
  const notices = [hand, play.guessed && _("The table may be off")];
  const name = shortName(position, seat);
  const words = seat === play.turn ? _("{name} to play", { name }) : _("{name} out of turn", { name });
  const progress = _("Deal {deal} · hand {hand} of {hands} · move {move}", { deal: play.number, hand: play.hand, hands: play.hands, move: play.made + 1 });
  return [
    make("button.turn", { id: "turn", type: "button", title: _("Tap if another player moved"), onclick: on.seat }, make("b", words), make("span", { "aria-hidden": "true" }, "⇄")),
    make("span.progress", progress, make("span.notice", notices.filter(Boolean).map((notice) => ` · ${notice}`))),
  ];
}

function nextDealText({ next: { number: deal }, advice }) {
  // Translators: {ended} says how the deal before it was scored.
  return advice?.deals.length ? _("Deal {deal} is next · {ended}", { deal, ended: capital(lastOf(advice.deals)) }) : _("Deal {deal}", { deal });
}

function promptOf(view) {
  const { phase, advice, position } = view;
  const task = { piles: _("Who got what?"), points: _("Enter the deal's points"), result: _("Enter the result") }[countKind(view)];
  if (phase === "table") return [task ?? _("Tap the four table cards"), countKind(view) === "result" ? "" : nextDealText(view)];
  if (phase === "score") return [task, _("Deal {deal} · a move was missed", { deal: lastOf(position.deals).number })];
  if (phase === "question") return [_("The referee has a question"), ""];
  if (phase === "recount") return [_("That count cannot be right"), advice.recount.deal ? _("Deal {deal} · count it again", advice.recount) : _("Enter the result again, or tick that the game was stopped early")];
  if (phase === "over") return [_("The game is over"), ""];
  return [_("This record cannot go on"), _("Press Undo, or mend its text below")];
}

function drawEnd({ advice }, on) {
  if (!advice) return make("p", _("The referee gives the result when it has checked the game."));
  return make(
    "div.ending",
    advice.result && make("b", advice.errors.length ? _("As played, {result}", advice) : advice.result),
    advice.deals.map((line) => make("div", capital(line))),
    advice.overrun?.line && make("button", { id: "set-aside", type: "button", onclick: on.setAside }, _("Keep the later lines as comments")),
  );
}

/** These come where the form was, so the rest of a double tap may land on them. */
function drawQuestion({ advice: { question } }, on) {
  const answer = ({ label, line }) => make("button", { type: "button", onclick: ({ detail }) => detail < 2 && on.answer(line) }, label);
  return make("div.ending", { id: "question" }, make("b", question.message), make("div.actions", question.answers.map(answer)));
}

function drawFelt(view, on) {
  const { phase, play, position, selection } = view;
  const { alphabet } = position;
  const [title, detail] = play ? [] : promptOf(view);
  fill(byId("prompt"), play ? playingPrompt(view, on) : [make("b", title), make("span.progress", detail)]);
  const names = position.players.map((_each, seat) => shortName(position, seat));
  const table = play && drawTable(play.table, names, { alphabet, lit: selection.picked, onpick: on.pick });
  fill(byId("open-cards"), { over: drawEnd, question: drawQuestion }[phase]?.(view, on) ?? (table || drawCards(selection.table, { alphabet, onpick: on.putBack })));
  byId("open-cards").classList.toggle("crowded", Boolean(play) && play.table.loose.length + 2 * play.table.builds.length > ONE_ROW);
  byId("open-cards").hidden = Boolean(countKind(view)) || phase === "stuck";
}

function drawKeys(view, isDealing) {
  const { phase, game, play, position, selection, unseen } = view;
  const { card, picked, table, announcing } = selection;
  const isAnnouncing = Boolean(announcing && card && picked.length);
  byId("keys").hidden = byId("offers").hidden = !play && !isDealing;
  byId("values").hidden = !isAnnouncing;
  for (const button of byId("pack").children) {
    button.textContent = cardText(button.dataset.card, position.alphabet);
    button.disabled = isAnnouncing || !unseen.includes(button.dataset.card);
    button.setAttribute("aria-pressed", [card, ...table].includes(button.dataset.card));
  }
  byId("verbs").hidden = !play;
  byId("takes").disabled = byId("builds").disabled = !card || !picked.length;
  byId("builds").setAttribute("aria-pressed", isAnnouncing);
  byId("trails").disabled = !card || picked.length > 0;
  byId("depths").hidden = !["table", "score", "recount"].includes(phase);
  for (const button of byId("depths").children) {
    const depth = phase !== "table" && game.depth === "moves" ? "deals" : game.depth;
    button.setAttribute("aria-pressed", button.value === depth);
    button.disabled = phase !== "table" && (button.value === "moves" || !position.deals.length);
  }
  byId("depths").lastElementChild.textContent = position.deals.length ? _("Points only") : _("Result only");
  byId("undo").disabled = !hasSelection(view) && !canUndo(game);
  byId("redo").disabled = !game.redo.length;
  byId("missed").disabled = !play;
  byId("missed").hidden = phase === "over";
  byId("next-game").hidden = phase !== "over";
  byId("more").disabled = phase === "stuck";
}

let drawn = null;

/** An answer that changes nothing must not replace a button under the finger, or close an open list. */
export function drawRecorder(view, offers, on) {
  const { id, phase, game, play, position, selection, dealer, advice } = view;
  const isDealing = phase === "table" && game.depth === "moves";
  const keys = {
    felt: JSON.stringify([id, phase, game.depth, position.players, position.alphabet, selection.picked, selection.table, selection.seat, play ?? [game.text, advice?.deals, advice?.question]]),
    offers: JSON.stringify([id, isDealing, position.players, isDealing ? dealer : [offers, selection.card, selection.picked]]),
  };
  byId("recorder").dataset.phase = phase;
  if (drawn?.wording !== wording()) {
    makeKeys(on);
    drawn = null;
  }
  if (keys.felt !== drawn?.felt) drawFelt(view, on);
  if (keys.offers !== drawn?.offers) {
    fill(byId("offers"), isDealing ? drawDealer(view, on) : drawOffers(view, offers, on));
    byId("offers").scrollLeft = 0;
  }
  drawn = { ...keys, wording: wording() };
  drawKeys(view, isDealing);
}
