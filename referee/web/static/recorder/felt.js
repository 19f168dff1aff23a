// The table, and the words above it on what is to be done.

import { select } from "../games/editing.js";
import { HAND, TABLE_CARDS } from "../notation/from-referee.js";
import { lastOf, shortName } from "../notation/spelling.js";
import { drawCards, drawTable } from "../shared/cards.js";
import { button, capital, unbroken } from "../shared/dom.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { countKind } from "./count-form.js";
import { pointedAt } from "./keys.js";
import { answer, nextSeat, pick, putBack, setAside } from "./taps.js";

/** With more cards than this, the table is drawn in rows of small ones. */
const ONE_ROW = 5;

function playingPrompt({ position, play, selection }) {
  const seat = selection.seat ?? play.turn;
  const [isLast, count] = [play.hand === play.hands, HAND];
  const hand = play.startsHand ? (isLast ? _("Last hand: deal {count} cards each", { count }) : _("New hand: deal {count} cards each", { count })) : isLast && _("Last hand");
  const notices = [hand, play.guessed && _("The table may be off")];
  const name = shortName(position, seat);
  const words = seat === play.turn ? _("{name} to play", { name }) : _("{name} out of turn", { name });
  const progress = _("Deal {deal} · hand {hand} of {hands} · move {move}", { deal: play.number, hand: play.hand, hands: play.hands, move: play.made + 1 });
  return [
    button("#turn.turn", [make("b", words), make("span", { "aria-hidden": "true" }, "⇄")], nextSeat, { title: _("Tap if another player moved") }),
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
  if (phase === "table") return [task ?? _("Tap the {count} table cards", { count: TABLE_CARDS }), countKind(view) === "result" ? "" : nextDealText(view)];
  if (phase === "score") return [task, _("Deal {deal} · a move was missed", { deal: lastOf(position.deals).number })];
  if (phase === "question") return [_("The referee has a question"), ""];
  if (phase === "recount") return [_("That count cannot be right"), advice.recount.deal ? _("Deal {deal} · count it again", advice.recount) : _("Enter the result again, or tick that the game was stopped early")];
  if (phase === "over") return [_("The game is over"), ""];
  return [_("This record cannot go on"), _("Press Undo, or mend its text below")];
}

function drawEnd({ advice }) {
  if (!advice) return make("p", _("The referee gives the result when it has checked the game."));
  return make(
    "div.ending",
    advice.result && make("b", unbroken(advice.errors.length ? _("As played, {result}", advice) : advice.result)),
    advice.deals.map((line) => make("div", unbroken(capital(line)))),
    advice.overrun?.line && button("#set-aside", _("Keep the later lines as comments"), () => setAside(advice.overrun.line)),
  );
}

function drawQuestion({ advice: { question } }) {
  return make("div#question.ending", make("b", question.message), make("div.actions", question.answers.map(({ label, line }) => button("", label, () => answer(line, question.below)))));
}

/** A missed move may have laid down a card that is not shown. The one with a question mark stands for it. */
function drawCardsInPlay({ play, position, selection: { picked, missed, isNaming } }, offers) {
  const names = position.players.map((_each, seat) => shortName(position, seat));
  const look = { alphabet: position.alphabet, picked, lit: pointedAt(offers)?.cards ?? picked, onpick: pick };
  const unknown = { "aria-label": _("A card that is not shown"), "aria-pressed": String(Boolean(isNaming)) };
  return [
    drawTable({ ...play.table, loose: [...play.table.loose, ...missed] }, names, look),
    play.guessed && button(`#not-shown.card.back.${isNaming ? "lit" : ""}`, "?", () => select({ isNaming: !isNaming }), unknown),
  ];
}

export function drawFelt(view, offers) {
  const { phase, play, position, selection } = view;
  const [title, detail] = play ? [] : promptOf(view);
  const isCrowded = play && play.table.loose.length + selection.missed.length + play.guessed + 2 * play.table.builds.length > ONE_ROW;
  const draw = { over: drawEnd, question: drawQuestion, move: drawCardsInPlay }[phase] ?? (() => drawCards(selection.table, { alphabet: position.alphabet, onpick: putBack }));
  return make(
    "div.felt",
    make("div#prompt.prompt", { "aria-live": "polite" }, play ? playingPrompt(view) : [make("b", title), make("span.progress", unbroken(detail))]),
    !countKind(view) && phase !== "stuck" && make(`div#open-cards.open-cards.${isCrowded ? "crowded" : ""}`, draw(view, offers)),
  );
}
