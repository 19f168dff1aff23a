// Draws the table and the keys. Every part keeps its size and its place, so that nothing moves under the thumb.

import { cardText, drawCards, drawTable, face } from "../shared/cards.js";
import { byId, capital, fill, make } from "../shared/dom.js";
import { countKind } from "./count-form.js";
import { canUndo } from "./history.js";
import { PACK, lastOf, shortName } from "./notation.js";

/** The highest value that a card takes under any rules. */
const MOST_ANNOUNCED = 16;
/** With more cards than this, the table is drawn in two rows of small ones. */
const ONE_ROW = 6;

export function hasSelection(view) {
  const { card, picked, table, seat, count } = view.selection;
  return Boolean(card || picked.length || table.length || seat !== undefined || (count && countKind(view)));
}

export function makeKeys(on) {
  const key = (code) => make(`button.${face(code).colour}`, { type: "button", "data-card": code, "aria-label": face(code).name, onclick: () => on.card(code) });
  fill(byId("pack"), PACK.map(key));
  const value = (_, at) => make("button", { type: "button", "data-value": at + 1, onclick: () => on.move("build", at + 1) }, at + 1);
  fill(byId("values"), make("b", "Which value was announced?"), Array.from({ length: MOST_ANNOUNCED }, value));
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
    offer.foul && make("small", `Foul: ${offer.foul}`),
  );
}

/** Trails has a key of its own, so it is among the offers only to say why it is a foul. */
function drawOffers({ selection }, offers = [], on) {
  const shown = offers.filter((offer) => offer.kind !== "trail" || offer.foul);
  if (shown.length) return shown.map((offer) => drawOffer(offer, selection, on));
  if (!selection.card) return make("p.quiet", "Tap the card that was played.");
  return make("p.quiet", selection.picked.length ? "Now tap Takes or Builds." : "Tap Trails, or the table cards that it used.");
}

function drawDealer({ position, dealer }, on) {
  const options = position.players.map((_, seat) => make("option", { value: seat, selected: seat === dealer }, shortName(position, seat)));
  return make("label.inline", "Dealt by", make("select", { id: "dealer", onchange: (event) => on.dealer(Number(event.target.value)) }, options));
}

function playingPrompt({ position, play, selection }, on) {
  const seat = selection.seat ?? play.turn;
  const hand = play.hand === play.hands ? "Last hand" : play.startsHand && "New hand";
  const notices = [hand && (play.startsHand ? `${hand}: deal four cards each` : hand), play.guessed && "The table may be off"];
  const words = `${shortName(position, seat)} ${seat === play.turn ? "to play" : "out of turn"}`;
  return [
    make("button.turn", { id: "turn", type: "button", title: "Tap if another player moved", onclick: on.seat }, make("b", words), make("span", { "aria-hidden": "true" }, "⇄")),
    make("span.progress", `Deal ${play.number} · hand ${play.hand} of ${play.hands} · move ${play.made + 1}`, make("span.notice", notices.filter(Boolean).map((notice) => ` · ${notice}`))),
  ];
}

function promptOf(view) {
  const { phase, next, advice, position } = view;
  const ended = advice?.deals.length ? ` is next · ${capital(lastOf(advice.deals))}` : "";
  const task = { piles: "Who got what?", points: "Enter the deal's points", result: "Enter the result" }[countKind(view)];
  if (phase === "table") return [task ?? "Tap the four table cards", countKind(view) === "result" ? "" : `Deal ${next.number}${ended}`];
  if (phase === "score") return [task, `Deal ${lastOf(position.deals).number} · a move was missed`];
  if (phase === "recount" && advice.recount.spades) return ["Count the spades", `Deal ${advice.recount.deal} · they decide the game`];
  if (phase === "recount") return ["That count cannot be right", advice.recount.deal ? `Deal ${advice.recount.deal} · count it again` : "Enter the result again, or tick that the game was stopped early"];
  if (phase === "over") return ["The game is over", ""];
  return ["This record cannot go on", "Press Undo, or mend its text below"];
}

function drawEnd({ advice }, on) {
  if (!advice) return make("p", "The referee gives the result when it has checked the game.");
  return make(
    "div.ending",
    advice.result && make("b", advice.errors.length ? `As played, ${advice.result}` : advice.result),
    advice.deals.map((line) => make("div", capital(line))),
    advice.overrun?.line && make("button", { id: "set-aside", type: "button", onclick: on.setAside }, "Keep the later lines as comments"),
  );
}

function drawFelt(view, on) {
  const { phase, play, position, selection } = view;
  const { alphabet } = position;
  const [title, detail] = play ? [] : promptOf(view);
  fill(byId("prompt"), play ? playingPrompt(view, on) : [make("b", title), make("span.progress", detail)]);
  const names = position.players.map((_, seat) => shortName(position, seat));
  const table = play && drawTable(play.table, names, { alphabet, lit: selection.picked, onpick: on.pick });
  fill(byId("open-cards"), phase === "over" ? drawEnd(view, on) : table || drawCards(selection.table, { alphabet, onpick: on.putBack }));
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
  byId("depths").lastElementChild.textContent = position.deals.length ? "Points only" : "Result only";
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
    felt: JSON.stringify([id, phase, game.depth, position.players, position.alphabet, selection.picked, selection.table, selection.seat, play ?? [game.text, advice?.deals]]),
    offers: JSON.stringify([id, isDealing, position.players, isDealing ? dealer : [offers, selection.card, selection.picked]]),
  };
  byId("recorder").dataset.phase = phase;
  if (keys.felt !== drawn?.felt) drawFelt(view, on);
  if (keys.offers !== drawn?.offers) {
    fill(byId("offers"), isDealing ? drawDealer(view, on) : drawOffers(view, offers, on));
    byId("offers").scrollLeft = 0;
  }
  drawn = keys;
  drawKeys(view, isDealing);
}
