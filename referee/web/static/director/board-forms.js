// A result from paper, and a ruling on the whole game.

import { RULINGS } from "../notation/from-referee.js";
import { labelled } from "../shared/dom.js";
import { draftOf, submitting, ticked } from "../shared/forms.js";
import { _, ngettext } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { actor, feed, subjectOf } from "./office.js";

const sideIn = (value) => (value ? Number(value) : null);

/** What is typed for some players must never be sent for others, so a new seating has new forms. */
export function formsOf(path, { sides }) {
  const place = `${path}.${JSON.stringify(sides)}`;
  return { result: draftOf(subjectOf("result", place)), ruling: draftOf(subjectOf("ruling", place), { what: "wins" }) };
}

export const settlesSheets = (board) => board.notices.length > 0 && make("p.caution", _("This also settles what is open under Sheets: those sheets will not count."));

function whatIsReplaced({ moves, state }, isStopped) {
  if (isStopped && state === "playing") return _("The play that is recorded stays in the record.");
  if (moves) return ngettext("This replaces the {count} move that is recorded. It is kept under Versions.", "This replaces the {count} moves that are recorded. They are kept under Versions.", moves);
  return state === "waiting" ? "" : _("This replaces what is recorded, which is kept under Versions.");
}

/** `answer` gets what the tapped answer adds to the request. */
function drawAsked({ message, answers }, answer) {
  const choices = answers.map(({ label, ...adds }) => actor(label, () => answer(adds), "primary"));
  return make("div.asked", { key: "asked", role: "alert" }, make("p", make("b", message)), make("div.toolbar", choices));
}

export function drawResultForm({ board, path, amend, close, choose, doubted }) {
  if (board.sides.length < 2) return make("p", board.state === "bye" ? _("A bye has no result to type in.") : _("The record does not say who plays. Mend it under Record."));
  const form = formsOf(path, board).result;
  const saved = () => (close(), form.reset());
  const save = (result) => amend("result", result, ({ asked }) => (asked ? choose({ doubted: { asked, result } }) : saved()));
  const { winner, stopped } = form.values;
  const onsubmit = submitting(() => save({ points: board.sides.map((_name, at) => Number(form.values[`points-${at}`])), winner: sideIn(winner), stopped: Boolean(stopped), sure: false }));
  // Enter goes on to the next empty field, so that a result is typed on the number keys alone.
  function onkeydown(event) {
    const next = [...event.target.form.querySelectorAll("[type=number]")].find(({ value }) => value === "");
    if (event.key !== "Enter" || !next) return;
    event.preventDefault();
    next.focus();
  }
  const points = (name, at) => labelled(name, form.number(`points-${at}`, { inputmode: "numeric", min: -9999, max: 9999, onkeydown }));
  return make(
    "form",
    { onsubmit, oninput: () => doubted && choose({ doubted: null }), autocomplete: "off" },
    make("div", board.question && !doubted && drawAsked(board.question, (named) => amend("winner", named, saved))),
    make("div.fields.score", board.sides.map(points)),
    make("div", doubted && drawAsked(doubted.asked, (adds) => save({ ...doubted.result, ...adds }))),
    make("div.fields", labelled(_("The winner"), form.menu("winner", [["", _("As the points say")], ...board.sides.entries()]), "wide")),
    ticked(form.tick("stopped"), _("The game was stopped early")),
    make("div.toolbar", actor(_("Save the result"), null, "primary"), make("span.caution", whatIsReplaced(board, stopped))),
    settlesSheets(board),
  );
}

/** The draft's `begunOn` has the number of rulings that the record had when it began. This tab, or another, may have sent it since. */
export function drawRulingForm({ board, path, amend, choose, isSending }) {
  const form = formsOf(path, board).ruling;
  const { what, side, award, reason = "", begunOn } = form.values;
  const actions = [
    ["wins", _("A side wins")],
    ["no-show", _("A side did not come, and forfeits")],
    ["loses", _("A side loses")],
    board.sides.length > 2 && ["leaves", _("A side leaves, and the others play on")],
    ["all-lose", _("Everyone loses, as when nobody came")],
    ["draw", _("The game is a draw")],
    ["ends", _("The game ends here, as the points stand")],
    ["points", _("Add or take points")],
  ].filter(Boolean);
  const kind = RULINGS[what === "no-show" ? "loses" : what];
  const [hasSide, hasAward] = [kind?.has_label, kind?.number === "award"];
  const onsubmit = submitting(() => {
    const ruling = { action: what, side: hasSide ? sideIn(side) : null, award: hasAward ? Number(award) : 0, reason: reason || (what === "no-show" ? _("did not come") : "") };
    amend("ruling", ruling, () => (form.reset(), choose({ said: _("The ruling is written. To take it back, restore the version before it.") })));
  });
  const fields = [
    labelled(_("The ruling"), form.menu("what", actions), "wide"),
    hasSide && labelled(_("The side"), form.menu("side", [["", _("Choose…")], ...board.sides.entries()], { required: true }), "wide"),
    hasAward && labelled(_("Points (negative to take)"), form.number("award", { min: -9999, max: 9999 }), "wide"),
    labelled(_("Reason"), form.input("reason", { maxlength: 200, placeholder: _("optional") }), "wide"),
  ];
  const mayBeWritten = begunOn && begunOn.rulings !== board.rulings && !isSending;
  return make(
    "form",
    { onsubmit, oninput: () => begunOn || form.set({ begunOn: { rulings: board.rulings } }), autocomplete: "off" },
    make("div.fields", fields),
    what === "no-show" && make("p.quiet", feed.value.has_changing_partners ? _("Both partners lose. Untick the one who is absent under Check-in.") : _("They are left out of the next rounds too, until you tick them under Check-in.")),
    mayBeWritten && make("p.caution", _("The record has changed since you began. Look under Record, so that this ruling is not written twice.")),
    make("div.toolbar", actor(_("Write the ruling"), null, "primary")),
    settlesSheets(board),
  );
}
