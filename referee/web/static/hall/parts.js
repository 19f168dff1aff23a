// The pieces that the director's screen and everyone's have in common.

import { button } from "../shared/dom.js";
import { formOver } from "../shared/forms.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { drawBracket } from "./bracket.js";

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/ø/g, "o").replace(/æ/g, "a").replace(/ð/g, "d");

/** Whether every word that is sought is in the text, whatever its case and accents. */
export const matches = (text, sought) => plain(sought).split(/\s+/).every((word) => plain(text).includes(word));

/** The order of names in the event's own alphabet, whatever the browser's language is. */
export function byName({ alphabet }) {
  const { compare } = new Intl.Collator(alphabet, { numeric: true });
  return (one, other) => compare(one.name, other.name);
}

export const boardsIn = (view, round) => view.rounds.find((each) => each.round === round)?.boards ?? [];

/** The server sends the boards of the last round, and of one earlier round that is asked for. */
export const withRound = (path, round) => (round ? `${path}?round=${round}` : path);
export const shownRound = (view, chosen) => (view.rounds.some(({ round }) => round === chosen) ? chosen : view.round);

/** With changing partners, a name alone at a board sits out, and wins nothing. */
export const restOf = ({ winner }) => (winner ? _("Bye") : _("Sits out"));

export const isOver = (board) => ["done", "bye"].includes(board.state) && !board.in_doubt;

export function stageOf({ round, planned, closed, is_knockout, standings }) {
  if (!round) return _("Round 1 is not paired yet");
  if (is_knockout) return standings.bracket.champion ?? _("Round {round}", { round });
  return closed ? _("Round {round} of {planned}, closed", { round, planned }) : _("Round {round} of {planned}", { round, planned });
}

export const searchField = (label, form) => form.input("sought", { class: "search", type: "search", placeholder: label, "aria-label": label });

/** A row of buttons of which one is pressed. `choices` has a label for each name. */
export function tabs(label, choices, chosen, choose) {
  const tab = ([name, words]) => words && button("", words, () => choose(name), { key: name, value: name, "aria-pressed": String(name === chosen) });
  return make("div.tabs", { role: "group", "aria-label": label }, Object.entries(choices).map(tab));
}

/** `choose` gets null for the last round, so that the screen moves on with the event. */
export function roundPicker(view, shown, choose) {
  const form = formOver({ round: shown }, ({ round }) => choose(Number(round) === view.round ? null : Number(round)));
  return form.menu("round", view.rounds.map(({ round }) => [round, _("Round {round}", { round })]), { "aria-label": _("Round to show") });
}

export const troubleBar = (feed) => make("p.trouble.stale", { role: "alert", hidden: !feed.error, key: "stale" }, feed.trouble);

/** Each side with its points, and the winner marked. */
export function sidesOf({ sides, points, winner, state }) {
  const side = (name, at) => make(`span.side.${name === winner && state === "done" ? "winner" : ""}`, make("span", name), points && make("b", points[at]));
  return make("span.sides-list", sides.map(side));
}

/** The columns are the server's. `from` and `to` cut out a page. */
export function standingsTable({ headings, rows, left = [1] }, from = 0, to = rows.length) {
  const kind = (at) => (left.includes(at) ? "words" : "");
  const cell = (text, at) => make(`td.${kind(at)}`, { "data-label": headings[at] }, text);
  return make(
    "table.places",
    make("thead", make("tr", headings.map((text, at) => make(`th.${kind(at)}`, { scope: "col" }, text)))),
    make("tbody", rows.slice(from, to).map((row) => make("tr", { "data-row": "" }, row.map(cell)))),
  );
}

export function standingsNotes({ rounds, standings }) {
  const isOpen = rounds.some(({ out }) => out.length);
  return [isOpen && _("Some games are still out."), standings.left_out.length > 0 && _("A result that is in doubt is not counted."), _("* has a result that was not checked move by move.")].filter(Boolean);
}

export const leftOut = ({ standings }) => standings.left_out.map((reason) => make("p.caution", _("Left out: {reason}", { reason })));

export function standingsPanel(view) {
  const { standings } = view;
  if (!standings.rows.length) return [drawBracket(standings.bracket), make("p", _("No game has been counted yet.")), leftOut(view)];
  return [drawBracket(standings.bracket), make("div.scroll", { tabindex: 0 }, standingsTable(standings)), leftOut(view), [standings.basis, ...standingsNotes(view), standings.notes ?? []].flat().map((line) => make("p.quiet", line))];
}
