// The recorder's dialog for a note, a ruling, a corrected name or any line of notation.

import { write } from "../games/editing.js";
import { RULINGS } from "../notation/from-referee.js";
import { linesOf, textOf, withLines } from "../notation/lines.js";
import { nameKey, tidy } from "../notation/names.js";
import { withPlayers } from "../notation/renaming.js";
import { lastOf, noteLine, rulingLine, sideNames } from "../notation/spelling.js";
import { openingLines } from "../notation/table.js";
import { button, closeDialog, dialog, labelled, openDialog, opened } from "../shared/dom.js";
import { draftOf, submitting } from "../shared/forms.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";

const choices = () => ({
  note: _("A note"),
  stands: _("Ruling: a move stands"),
  back: _("Ruling: take the latest moves back"),
  void: _("Ruling: the latest deal is void"),
  score: _("Ruling: set the score of a deal"),
  points: _("Ruling: add or take points"),
  wins: _("Ruling: a player wins"),
  loses: _("Ruling: a player loses"),
  leaves: _("Ruling: a player leaves, and the others play on"),
  draw: _("Ruling: the game is a draw"),
  ends: _("Ruling: the game ends here"),
  name: _("Correct a player's name"),
  line: _("Any line of notation"),
});

/** `error` is the one to rule on, if the scorekeeper has named one. */
export const showRulings = (error) => openDialog("ruling", { error });

const isBetweenDeals = ({ phase, next }) => phase === "table" && !next.open;

/**
 * The deals that a ruling can be for, by their place in the record. Only a move that stands, or a score,
 * can be ruled under a deal that another has followed. Between deals there is no telling which is meant.
 */
function dealsFor(view, what) {
  const { position: { deals }, phase, next } = view;
  const [isBetween, isOnMoves] = [isBetweenDeals(view), Boolean(RULINGS[what].number)];
  const isCurrent = (deal) => deal === lastOf(deals) && ["move", "score", "table"].includes(phase) && !isBetween;
  const options = deals
    .map((deal, at) => ({ deal, value: String(at), label: isCurrent(deal) ? _("Deal {deal}, being played", { deal: deal.number }) : _("Deal {deal}, which has ended", { deal: deal.number }) }))
    .filter(({ deal }) => !deal.void && (deal === lastOf(deals) ? deal.moves.length || !isOnMoves : ["stands", "score"].includes(what)));
  if (isBetween && !isOnMoves) options.push({ value: "next", label: _("Deal {deal}, with no cards recorded", { deal: next.number }) });
  return options;
}

function isPossible(view, what) {
  if (what === "leaves") return view.position.sides.length - view.position.away.length > 2;
  return RULINGS[what]?.scope !== "deal" || dealsFor(view, what).length > 0;
}

/** What the form proposes: a ruling on the named error, or else on the latest. Taking back goes as far as that move. */
function usualValues(view, error, typed) {
  const { position: { deals, players }, advice } = view;
  const about = error ?? lastOf(advice?.errors.filter(({ move }) => move) ?? []);
  const fitting = error?.move ? "stands" : "score";
  const what = typed.what ?? (error && isPossible(view, fitting) ? fitting : "note");
  const options = RULINGS[what]?.scope === "deal" ? dealsFor(view, what) : [];
  const chosen = options.find(({ deal }) => deal && what === "stands" && deal.number === about?.deal) ?? (options.length === 1 || !isBetweenDeals(view) ? lastOf(options) : null);
  const made = lastOf(deals)?.moves.length ?? 0;
  const since = about?.move && about.deal === lastOf(deals)?.number ? made - about.move + 1 : 1;
  return { what, deal: chosen?.value ?? "", player: "", move: about?.move ?? (made || ""), moves: Math.max(since, 1), award: -1, name: players[typed.player] };
}

function lineOf(position, values) {
  const { what: action, text, player, move, moves, award, reason } = values;
  if (action === "line") return tidy(text);
  if (action === "note") return noteLine(position, text);
  const points = position.sides.map((_seats, side) => Number(values[`points-${side}`]));
  return rulingLine(position, { action, seat: RULINGS[action].has_label ? Number(player) : undefined, move: Number(move), moves: Number(moves), award: Number(award), points, reason });
}

const renamed = ({ players }, values) => players.map((name, seat) => (String(seat) === values.player ? tidy(values.name) : name));

/** What is typed under "The record so far" follows a corrected name too. */
function draftWith({ game: { draft }, position }, values) {
  const corrected = (text) => withPlayers(text, renamed(position, values));
  return draft && values.what === "name" ? { text: corrected(draft.text), base: corrected(draft.base) } : draft;
}

/** A ruling goes under its own deal. One under an earlier deal may change the result, which the referee then writes anew. */
function textWith({ game, position }, values) {
  if (values.what === "name") return withPlayers(game.text, renamed(position, values));
  const [line, place] = [lineOf(position, values), RULINGS[values.what]?.scope === "deal" && values.deal];
  if (place === "next") return withLines(game.text, [...openingLines(position), line]);
  const deal = position.deals[place];
  if (!deal || deal === lastOf(position.deals)) return withLines(game.text, [line]);
  const lines = linesOf(game.text).filter((_line, at) => !position.results.includes(at + 1));
  return textOf([...lines.slice(0, deal.end), line, ...lines.slice(deal.end)]);
}

function drawName(position, form) {
  const keys = renamed(position, form.values).map(nameKey);
  const refusal = new Set(keys).size < keys.length ? _("Two players have the same name. Add an initial to tell them apart.") : "";
  return labelled(_("The right name"), form.input("name", { maxlength: 60, required: true, pattern: ".*\\S.*", effect: [(it) => it.setCustomValidity(refusal), refusal] }), "wide");
}

function drawFields(view, form) {
  const [{ position }, { what, deal }] = [view, form.values];
  const ruling = RULINGS[what];
  const kinds = Object.entries(choices()).map(([kind, words]) => [kind, words, { disabled: !isPossible(view, kind) }]);
  const deals = ruling?.scope === "deal" && [...(deal ? [] : [["", _("Choose the deal…")]]), ...dealsFor(view, what).map(({ value, label }) => [value, label])];
  const players = [...position.players.entries()].filter(([seat]) => what !== "leaves" || !position.away.includes(seat));
  const numbers = {
    move: labelled(_("Move number"), form.number("move", { min: 1 })),
    moves: labelled(_("How many moves"), form.number("moves", { min: 1, max: lastOf(position.deals)?.moves.length })),
    award: labelled(_("Points (negative to take)"), form.number("award", { min: -9999 })),
  };
  // A choice that others hang on takes them back to what is proposed.
  const resets = (name, other) => ({ oninput: ({ target }) => form.set({ [name]: target.value, [other]: undefined }) });
  return [
    labelled(_("What"), form.menu("what", kinds, resets("what", "deal")), "wide"),
    deals && labelled(_("Deal"), form.menu("deal", deals, { required: true }), "wide"),
    (ruling?.has_label || what === "name") && labelled(_("Player"), form.menu("player", [["", _("Choose…")], ...players], { required: true, ...resets("player", "name") })),
    numbers[ruling?.number],
    what === "score" && sideNames(position).map((name, side) => labelled(_("Points for {name}", { name }), form.number(`points-${side}`, { name: "points", min: 0, max: 999 }))),
    what === "name" && drawName(position, form),
    ["note", "line"].includes(what) && labelled(_("Text"), form.input("text", { maxlength: 250, required: true }), "wide"),
    ruling && labelled(_("Reason"), form.input("reason", { maxlength: 200, placeholder: _("optional") }), "wide"),
  ];
}

export function drawRulings(view) {
  if (!opened("ruling")) return null;
  const { error } = opened("ruling");
  const subject = ["ruling", view.id, error?.deal, error?.move].join(".");
  const form = draftOf(subject, usualValues(view, error, draftOf(subject).values));
  const close = () => (closeDialog(), form.reset());
  function save() {
    // These change nothing on the table, so a move or a count that is half tapped stays.
    const isAside = ["note", "name", "stands", "points"].includes(form.values.what);
    write(textWith(view, form.values), undefined, isAside && { selection: view.selection, draft: draftWith(view, form.values) });
    close();
  }
  const buttons = make("div.toolbar", make("button.primary", _("Write it")), button(".close", _("Cancel"), close));
  return dialog("#ruling", _("Write a note or a ruling"), close, make("form", { onsubmit: submitting(save) }, make("h2", _("Write a note or a ruling")), make("div.fields", drawFields(view, form)), buttons));
}
