// The forms for what is not tapped move by move: a deal's piles, a deal's points, or the game's result.
// They only gather what the players say. The referee does the sum.

import { cardText, face } from "../shared/cards.js";
import { byId, fill, make } from "../shared/dom.js";
import { _, onLanguage, pgettext } from "../shared/language.js";
import { keepingAlphabet } from "./alphabet.js";
import { linesOf, textOf, withLines } from "./lines.js";
import { PACK, RANKS, lastOf, pileLine, resultLines, scoreLine, sideNames } from "./notation.js";
import { settingsOf } from "./rules-form.js";
import { openingLines } from "./table.js";

const PRIZES = ["10D", "2S", "AS", "AH", "AD", "AC"];
const IN_ALL = { size: PACK.length, spades: RANKS.length };
const MOST_SWEEPS = 24;
let drawnFor = null;

const form = () => byId("count");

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

const row = (title, cells) => make("div.count-row", { role: "group", "aria-label": title.label ?? title }, make("span", title.node ?? title), cells);

function numbers(names, name, title, most, blank) {
  const options = () => [blank && make("option", { value: "" }, "–"), Array.from({ length: most + 1 }, (_each, number) => make("option", number))];
  return row(title, names.map((side, at) => make("select", { name: `${name}-${at}`, required: true, "aria-label": `${title}: ${side}` }, options())));
}

const key = (label, shown, input) => make("label.got", make("input", { type: "radio", "aria-label": label, ...input }), make("span", shown));

function whoGot(names, name, title, required = true, more = null) {
  return row(title, [names.map((side, value) => key(side, "✓", { name, value, required })), more]);
}

/** Who had most, then who was level if that is not plain, and the numbers for those who count. */
function leadRows(names, name, lead, title) {
  const canBeLevel = names.length > 2 || IN_ALL[name] % 2 === 0;
  // Translators: a small key, for sides that took equally many cards or spades.
  const word = pgettext("equally many", "Level");
  const level = canBeLevel && key(word, make("small", word), { name: `most-${name}`, value: "level" });
  return [
    whoGot(names, `most-${name}`, lead, true, level),
    names.length > 2 && row(_("Who was level?"), names.map((side, at) => key(side, "✓", { type: "checkbox", name: `level-${name}-${at}` }))),
    numbers(names, name, title, IN_ALL[name], true),
  ];
}

function showRow(name, isShown) {
  const parent = form().querySelector(`[name="${name}"]`)?.closest(".count-row, .tick");
  if (!parent) return;
  parent.hidden = !isShown;
  for (const field of parent.querySelectorAll("[name]")) field.disabled = !isShown;
}

/** The numbers are asked for if the scorekeeper wants to give them. A deal that was won before its end has only its aces and casinos. */
function showRows(given) {
  const [isWhole, isCounted] = [!given.early, Boolean(given.counted)];
  for (const name of ["last", "sweeps-0", "counted"]) showRow(name, isWhole);
  for (const remark of form().querySelectorAll(".on-sweeps")) remark.hidden = !isWhole;
  for (const nobody of form().querySelectorAll("[value=nobody]")) nobody.parentElement.hidden = nobody.disabled = isWhole;
  for (const name of Object.keys(IN_ALL)) {
    showRow(`most-${name}`, isWhole && !isCounted);
    showRow(`level-${name}-0`, isWhole && !isCounted && given[`most-${name}`] === "level");
    showRow(`${name}-0`, isWhole && isCounted);
    const level = [...form().querySelectorAll(`[name^="level-${name}-"]`)];
    level[0]?.setCustomValidity(level.filter((field) => field.checked).length < 2 ? _("Tap each side that shares the most.") : "");
  }
}

/** A prize that scores nothing under these rules is not asked for. If the rules are not known, all are. */
function pileRows(names, { position, earlier }) {
  const settings = settingsOf(position.tags.rules) ?? earlier?.settings;
  const scores = (option) => settings?.[option] !== "0";
  const prizes = PRIZES.filter((card) => scores({ "10D": "big-casino", "2S": "little-casino" }[card]));
  const cardTitle = (card) => ({ label: face(card).name, node: make(`b.prize.${face(card).colour}`, cardText(card, position.alphabet)) });
  // Translators: a small key, for a card that nobody had taken when the game was won.
  const word = pgettext("who got a card", "None");
  const mayStop = earlier?.may_stop;
  return [
    mayStop && make("label.tick", make("input", { name: "early", type: "checkbox" }), _("The game was won before the deal was over")),
    make(`div.count-row.heads.${names.length > 2 ? "upright" : ""}`, make("span"), names.map((name) => make("b", name))),
    leadRows(names, "size", _("Most cards"), pgettext("how many were taken", "Cards")),
    leadRows(names, "spades", _("Most spades"), pgettext("how many were taken", "Spades")),
    prizes.map((card) => whoGot(names, card, cardTitle(card), true, mayStop && key(word, make("small", word), { name: card, value: "nobody" }))),
    scores("last-capture") && whoGot(names, "last", _("Took last"), Boolean(settings)),
    scores("sweeps") && numbers(names, "sweeps", _("Sweeps"), MOST_SWEEPS),
    scores("sweeps") && settings?.["last-hand-sweeps"] === "no" && make("p.quiet.on-sweeps", _("Leave out any sweep in the last hand.")),
    make("label.tick", make("input", { name: "counted", type: "checkbox" }), _("Give the numbers of cards and spades")),
  ];
}

function pointRows(names, isResult) {
  const points = (name, at) => make("label", _("Points for {name}", { name }), make("input", { name: `points-${at}`, type: "number", inputmode: "numeric", min: 0, max: 9999, required: true }));
  const winners = [make("option", { value: "" }, _("As the points say")), names.map((name, value) => make("option", { value }, name))];
  return make(
    "div.fields",
    names.map(points),
    isResult && make("label.wide", _("Winner"), make("select", { name: "winner" }, winners)),
    isResult && make("label.inline.tick.wide", make("input", { name: "stopped", type: "checkbox" }), _("The game was stopped early")),
  );
}

export function drawCount(view) {
  const kind = countKind(view);
  const names = sideNames(atTheTable(view));
  const wanted = JSON.stringify([view.id, kind, names, view.position.tags.rules, kind === "piles" && Boolean(view.earlier?.may_stop)]);
  form().hidden = !kind;
  if (!kind) return;
  if (wanted !== drawnFor) {
    const submit = { piles: _("Add up the deal"), points: _("Write the points"), result: _("Write the result") }[kind];
    fill(form(), kind === "piles" ? pileRows(names, view) : pointRows(names, kind === "result"), make("button.primary", submit));
    form().style.setProperty("--sides", names.length);
    drawnFor = wanted;
  }
  const isLastAgain = view.phase === "recount" && view.advice.recount.deal === (lastOf(view.position.deals)?.number ?? null);
  const given = view.selection.count ?? (isLastAgain ? view.game.lastCount : null) ?? {};
  for (const field of form().querySelectorAll("[name]")) {
    const value = given[field.name] ?? (field.name.startsWith("sweeps") ? "0" : "");
    if (["radio", "checkbox"].includes(field.type)) field.checked = field.value === value && (value !== "nobody" || Boolean(given.early));
    else if (field.value !== value) field.value = value;
  }
  if (kind === "piles") showRows(given);
}

/** Every card is in some pile, so the count that is left over follows from the others. */
function fillInTheRest(changed) {
  const name = changed.name.split("-")[0];
  const all = [...form().querySelectorAll(`[name^="${name}-"]`)];
  const open = all.filter((field) => (all.length === 2 ? field !== changed : !field.value));
  if (!(name in IN_ALL) || open.length !== 1 || !changed.value || open[0] === changed) return;
  const rest = all.reduce((left, field) => (field === open[0] ? left : left - field.value), IN_ALL[name]);
  if (rest >= 0) open[0].value = rest;
}

/** A side's cards or spades, as its Pile line says them. */
function amountOf(given, name, side, sides) {
  const most = given[`most-${name}`];
  if (most === undefined) return Number(given[`${name}-${side}`]);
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
    const [size, spades] = given.early ? [] : Object.keys(IN_ALL).map((name) => amountOf(given, name, side, position.sides.length));
    return pileLine(position, side, { size, spades, cards: PRIZES.filter(got), sweeps: number("sweeps", side), last: got("last") });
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

export function startCounting({ current, select, write }) {
  const given = () => Object.fromEntries(new FormData(form()));
  onLanguage(() => (drawnFor = null));
  form().oninput = (event) => {
    fillInTheRest(event.target);
    select({ count: given() });
  };
  form().onsubmit = (event) => {
    event.preventDefault();
    if (countKind(current()) && isMeant(current(), given())) write(keepingAlphabet(current().position, withCount(current(), given())), { count: given() }, { lastCount: given() });
  };
}
