// The forms for what is not tapped move by move: a deal's piles, a deal's points, or the game's result.
// They only gather what the players say. The referee does the sum.

import { select, write } from "../games/editing.js";
import { keepingAlphabet } from "../notation/alphabet.js";
import { MOVES, PRIZES } from "../notation/from-referee.js";
import { linesOf, textOf, withLines } from "../notation/lines.js";
import { PACK, RANKS, lastOf, pileLine, resultLines, scoreLine, sideNames } from "../notation/spelling.js";
import { openingLines } from "../notation/table.js";
import { cardText, face } from "../shared/cards.js";
import { labelled } from "../shared/dom.js";
import { formOver, submitting, ticked } from "../shared/forms.js";
import { _, pgettext } from "../shared/language.js";
import { make } from "../shared/patch.js";

const IN_ALL = { size: PACK.length, spades: RANKS.length };

/** Which form the game needs now, if any: piles, points or result. */
export function countKind({ phase, game, position }) {
  if (!["table", "score", "recount"].includes(phase) || (phase === "table" && game.depth === "moves")) return null;
  if (phase === "recount" && !position.deals.length) return "result";
  if (game.depth !== "result") return "piles";
  return position.deals.length ? "points" : "result";
}

/** The position without those who have left before the deal that is counted. */
function atTheTable({ phase, position, advice }) {
  const deal = phase === "recount" ? lastOf(position.deals.filter(({ number }) => number === advice.recount.deal)) : phase === "score" && lastOf(position.deals);
  const { away = [] } = deal || position;
  return { ...position, sides: position.sides.filter(([seat]) => !away.includes(seat)) };
}

const row = (title, cells) => make("div.count-row", { key: title.label ?? title, role: "group", "aria-label": title.label ?? title }, make("span", title.node ?? title), cells);
const key = (shown, field) => make("label.got", field, make("span", shown));

/** A prize that scores nothing under these rules is not asked for. A deal that was won before its end has only its aces and casinos. */
function pileRows(names, { position, settings, earlier }, form) {
  const { early, counted } = form.values;
  function numbers(name, title, most, blank) {
    const choices = [...(blank ? [["", "–"]] : []), ...Array.from({ length: most + 1 }, (_each, number) => [number, number])];
    return row(title, names.map((side, at) => form.menu(`${name}-${at}`, choices, { required: true, "aria-label": `${title}: ${side}` })));
  }
  const choice = (name, value, label, shown) => key(shown ?? make("small", label), form.radio(name, value, { "aria-label": label, required: true }));
  const whoGot = (name, title, other) => row(title, [names.map((side, at) => choice(name, at, side, "✓")), other && choice(name, ...other)]);
  function lead(name, most, title) {
    if (counted) return numbers(name, title, IN_ALL[name], true);
    const refusal = names.filter((_side, at) => form.values[`level-${name}-${at}`]).length < 2 ? _("Tap each side that shares the most.") : "";
    const level = (side, at) => key("✓", form.tick(`level-${name}-${at}`, { "aria-label": side, effect: [(it) => it.setCustomValidity(refusal), refusal] }));
    // Translators: a small key, for sides that took equally many cards or spades.
    const other = (names.length > 2 || IN_ALL[name] % 2 === 0) && ["level", pgettext("equally many", "Level")];
    return [whoGot(`most-${name}`, most, other), names.length > 2 && form.values[`most-${name}`] === "level" && row(_("Who was level?"), names.map(level))];
  }
  const scores = (option) => settings[option] !== "0";
  const cardTitle = (card) => ({ label: face(card).name, node: make(`b.prize.${face(card).colour}`, cardText(card, position.alphabet)) });
  // Translators: a small key, for a card that nobody had taken when the game was won.
  const nobody = early && ["nobody", pgettext("who got a card", "None")];
  return [
    earlier?.may_stop && ticked(form.tick("early"), _("The game was won before the deal was over")),
    make(`div.count-row.heads.${names.length > 2 || /\S{12}/.test(names.join(" ")) ? "upright" : ""}`, make("span"), names.map((name) => make("b", name))),
    !early && [lead("size", _("Most cards"), pgettext("how many were taken", "Cards")), lead("spades", _("Most spades"), pgettext("how many were taken", "Spades"))],
    Object.keys(PRIZES).filter((card) => scores(PRIZES[card])).map((card) => whoGot(card, cardTitle(card), nobody)),
    !early && [
      scores("last-capture") && whoGot("last", _("Took last")),
      scores("sweeps") && [numbers("sweeps", _("Sweeps"), MOVES / 2), settings["last-hand-sweeps"] === "no" && make("p.quiet", _("Leave out any sweep in the last hand."))],
      ticked(form.tick("counted"), _("Give the numbers of cards and spades")),
    ],
  ];
}

function pointRows(names, isResult, form) {
  return make(
    "div.fields",
    names.map((name, at) => labelled(_("Points for {name}", { name }), form.number(`points-${at}`, { min: 0, max: 9999 }))),
    isResult && labelled(_("Winner"), form.menu("winner", [["", _("As the points say")], ...names.entries()]), "wide"),
    isResult && ticked(form.tick("stopped"), _("The game was stopped early"), "inline.wide"),
  );
}

/** Every card is in some pile, so the count that is left over follows from the others. */
function withTheRest(given, changed, sides) {
  const [name] = changed.split("-");
  const all = Array.from({ length: sides }, (_each, side) => `${name}-${side}`);
  const open = all.filter((each) => (sides === 2 ? each !== changed : !given[each]));
  if (!(name in IN_ALL) || open.length !== 1 || !given[changed]) return given;
  const rest = all.reduce((left, each) => (each === open[0] ? left : left - given[each]), IN_ALL[name]);
  return rest >= 0 ? { ...given, [open[0]]: String(rest) } : given;
}

/** A side's cards or spades, as its Pile line says them. */
function amountOf(given, name, side, sides) {
  const most = given[`most-${name}`];
  if (given.counted) return Number(given[`${name}-${side}`]);
  if (most === "level") return sides === 2 || given[`level-${name}-${side}`] ? "level" : undefined;
  return most === String(side) ? "most" : undefined;
}

function countLines(view, given) {
  const position = atTheTable(view);
  const number = (name, side) => Number(given[`${name}-${side}`] ?? 0);
  const points = position.sides.map((_each, side) => number("points", side));
  const kind = countKind(view);
  if (kind === "points") return [scoreLine(position, points)];
  if (kind === "result") return resultLines(position, points, { winner: given.winner ? Number(given.winner) : undefined, stopped: given.stopped });
  return position.sides.map((_each, side) => {
    const got = (name) => given[name] === String(side);
    const [size, spades] = Object.keys(IN_ALL).map((name) => amountOf(given, name, side, position.sides.length));
    return pileLine(position, side, { cards: Object.keys(PRIZES).filter(got), ...(!given.early && { size, spades, sweeps: number("sweeps", side), last: got("last") }) });
  });
}

/** The record with this count, which takes the place of one that cannot be right. */
function withCount(view, given) {
  const { game, phase, position, advice } = view;
  const lines = countLines(view, given);
  if (phase !== "recount") return withLines(game.text, phase === "table" && countKind(view) !== "result" ? [...openingLines(position), ...lines] : lines);
  const old = advice.recount.lines;
  return textOf(linesOf(game.text).flatMap((line, at) => (at + 1 === old[0] ? lines : old.includes(at + 1) ? [] : [line])));
}

/** Asks about a result that is beyond any game. */
function isMeant(view, given) {
  const points = view.position.sides.map((_each, side) => Number(given[`points-${side}`] ?? 0));
  const isDoubtful = countKind(view) === "result" && Math.max(...points) > (view.earlier?.highest_total ?? Infinity);
  return !isDoubtful || confirm(_("{points} is far past the end of a game. Write it all the same?", { points: points.join("-") }));
}

/** What is entered is kept with the game, so that Undo can bring it back. */
export function drawCount(view) {
  const kind = countKind(view);
  if (!kind) return null;
  const names = sideNames(atTheTable(view));
  const isLastAgain = view.phase === "recount" && view.advice.recount.deal === (lastOf(view.position.deals)?.number ?? null);
  const given = view.selection.count ?? (isLastAgain ? view.game.lastCount : null) ?? {};
  const sweeps = Object.fromEntries(names.map((_name, side) => [`sweeps-${side}`, "0"]));
  const form = formOver({ ...sweeps, ...given }, (changes) => select({ count: withTheRest({ ...given, ...changes }, Object.keys(changes)[0], names.length) }));
  const save = () => isMeant(view, given) && write(keepingAlphabet(view.position, withCount(view, given)), { count: given }, { lastCount: given });
  return make(
    "form#count.count",
    { autocomplete: "off", style: { "--sides": names.length }, onsubmit: submitting(save) },
    kind === "piles" ? pileRows(names, view, form) : pointRows(names, kind === "result", form),
    make("button.primary", { piles: _("Add up the deal"), points: _("Write the points"), result: _("Write the result") }[kind]),
  );
}
