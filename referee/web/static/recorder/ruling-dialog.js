// The recorder's dialog for a note, a ruling or any line of notation.

import { byId, fill, make } from "../shared/dom.js";
import { tabNote } from "../shared/keeping.js";
import { _, onLanguage } from "../shared/language.js";
import { fieldsOf, restoreValues, valuesOf } from "./field-values.js";
import { linesOf, textOf, withLines } from "./lines.js";
import { tidy } from "./names.js";
import { lastOf, noteLine, rulingLine, sideNames } from "./notation.js";
import { openingLines } from "./table.js";

const dialog = byId("ruling");
const form = dialog.querySelector("form");
/** The view on which the dialog was opened, and the error that it is about. */
let [shown, about] = [null, null];
/** The game, its text and the error that was named. A draft holds only for these. */
let subject = null;
const ON_MOVES = ["stands", "back"];
const ON_A_DEAL = [...ON_MOVES, "void", "score"];

const isBetweenDeals = ({ phase, next }) => phase === "table" && !next.open;

/**
 * The deals that a ruling can be for, by their place in the record. Only a move that stands, or a score,
 * can be ruled under a deal that another has followed. Between deals there is no telling which is meant.
 */
function dealsFor(view, what) {
  const { position: { deals }, phase, next } = view;
  const isBetween = isBetweenDeals(view);
  const isCurrent = (deal) => deal === lastOf(deals) && ["move", "score", "table"].includes(phase) && !isBetween;
  const options = deals
    .map((deal, value) => ({ deal, value, label: isCurrent(deal) ? _("Deal {deal}, being played", { deal: deal.number }) : _("Deal {deal}, which has ended", { deal: deal.number }) }))
    .filter(({ deal }) => !deal.void && (deal === lastOf(deals) ? deal.moves.length || !ON_MOVES.includes(what) : ["stands", "score"].includes(what)));
  if (isBetween && ["score", "void"].includes(what)) options.push({ value: "next", label: _("Deal {deal}, with no cards recorded", { deal: next.number }) });
  return options;
}

function dealOptions(view, what) {
  const [options, isBetween] = [dealsFor(view, what), isBetweenDeals(view)];
  const chosen = options.find(({ deal }) => deal && what === "stands" && deal.number === about?.deal) ?? (options.length === 1 || !isBetween ? lastOf(options) : null);
  return [!chosen && make("option", { value: "" }, _("Choose the deal…")), options.map((each) => make("option", { value: each.value, selected: each === chosen }, each.label))];
}

function showFields() {
  fill(form.elements.deal, dealOptions(shown, form.elements.what.value));
  for (const label of form.querySelectorAll("[data-for]")) {
    label.hidden = label.control.disabled = !label.dataset.for.split(" ").includes(form.elements.what.value);
  }
}

const pointsTitle = (name) => _("Points for {name}", { name });

function pointsField(name) {
  const input = make("input", { name: "points", type: "number", inputmode: "numeric", min: 0, max: 999, required: true });
  return make("label", { "data-for": "score" }, pointsTitle(name), input);
}

/** What is typed outlasts a reload, until the dialog is closed. */
const draft = tabNote("ruling");
const keepDraft = () => draft.write({ subject, values: valuesOf(fieldsOf(form)) });

function restoreDraft() {
  const kept = draft.read();
  if (kept?.subject !== subject) return;
  restoreValues([form.elements.what], kept.values);
  showFields();
  restoreValues(fieldsOf(form), kept.values);
}

/** `error` is the one to rule on, if the scorekeeper has named one. */
export function showRulings(view, error) {
  const { position, advice } = view;
  [shown, about] = [view, error ?? lastOf(advice?.errors.filter(({ move }) => move) ?? [])];
  subject = JSON.stringify([view.id, view.game.text, error?.deal, error?.move]);
  form.reset();
  fill(form.elements.player, position.players.map((name, value) => make("option", { value }, name)));
  fill(byId("ruled-points"), sideNames(position).map(pointsField));
  for (const option of form.elements.what.options) option.disabled = ON_A_DEAL.includes(option.value) && !dealsFor(view, option.value).length;
  form.querySelector("[value=leaves]").disabled = position.sides.length - position.away.length < 3;
  form.elements.moves.max = lastOf(position.deals)?.moves.length ?? 0;
  const fitting = error?.move ? "stands" : "score";
  if (error && dealsFor(view, fitting).length) form.elements.what.value = fitting;
  form.elements.move.value = about?.move ?? (lastOf(position.deals)?.moves.length || "");
  showFields();
  restoreDraft();
  if (!dialog.open) dialog.showModal();
}

function lineOf(position, data) {
  const number = (name) => (data.has(name) ? Number(data.get(name)) : undefined);
  const action = data.get("what");
  if (action === "line") return tidy(data.get("text"));
  if (action === "note") return noteLine(position, data.get("text"));
  const points = data.getAll("points").map(Number);
  return rulingLine(position, { action, seat: number("player"), move: number("move"), moves: number("moves"), award: number("award"), points, reason: data.get("reason") });
}

/** A ruling goes under its own deal. One under an earlier deal may change the result, which the referee then writes anew. */
function withRuling({ game, position }, data) {
  const line = lineOf(position, data);
  if (data.get("deal") === "next") return withLines(game.text, [...openingLines(position), line]);
  const deal = position.deals[data.get("deal")];
  if (!deal || deal === lastOf(position.deals)) return withLines(game.text, [line]);
  const lines = linesOf(game.text).filter((_line, at) => !position.results.includes(at + 1));
  return textOf([...lines.slice(0, deal.end), line, ...lines.slice(deal.end)]);
}

/** An open dialog gets its new words, and keeps what is chosen and typed in it. */
function reword() {
  const { value } = form.elements.deal;
  showFields();
  form.elements.deal.value = value;
  for (const [side, name] of sideNames(shown.position).entries()) byId("ruled-points").children[side].firstChild.data = pointsTitle(name);
}

export function startRulings({ current, write }) {
  onLanguage(() => dialog.open && reword());
  form.elements.what.onchange = showFields;
  form.oninput = form.onchange = keepDraft;
  dialog.onclose = () => dialog.open || draft.write(null);
  form.onsubmit = () => {
    const [view, data] = [current(), new FormData(form)];
    // These change nothing on the table, so a move or a count that is half tapped stays.
    const isAside = ["note", "stands", "points"].includes(data.get("what"));
    if (dialog.open) write(withRuling(view, data), undefined, isAside && { selection: view.selection });
  };
  byId("more").onclick = () => showRulings(current());
}
