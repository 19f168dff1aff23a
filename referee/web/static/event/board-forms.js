// A result from paper, and a ruling on the whole game.

import { make, valuesIn } from "../shared/dom.js";
import { _, ngettext } from "../shared/language.js";
import { actor, labelled, menu, submitting } from "./office.js";

const sideChoices = ({ sides }) => sides.map((name, at) => [at, name]);
const sideIn = (field) => (field.value === "" ? null : Number(field.value));

/** What is typed for some players must never be sent for others, so a new seating gets a new form. */
const keyOf = ({ sides }) => JSON.stringify(sides);

/**
 * What is typed in a form outlasts a reload of its tab. It is kept until it is saved, or the dialog is closed.
 * `sentOn` is the token of the record that it was sent for, if it has been sent.
 */
function typing(name, { board, forms, note }) {
  function keep(kept) {
    forms[name] = kept;
    note.write({ ...note.read(), [name]: kept }); // an answer may come after the dialog was closed, and must not bring the other form back
  }
  const keepForm = (form, sentOn) => keep({ sides: keyOf(board), values: valuesIn(form), sentOn });
  const { values: typed = {}, sentOn } = forms[name]?.sides === keyOf(board) ? forms[name] : {};
  return { typed, sentOn, keepForm, oninput: ({ target }) => keepForm(target.form), forget: () => keep(null) };
}

export const settlesSheets = (board) => board.notices.length > 0 && make("p.caution", _("This also settles what is open under Sheets: those sheets will not count."));

function whatIsReplaced({ moves, state }) {
  if (moves) return ngettext("This replaces the {count} move that is recorded. It is kept under Versions.", "This replaces the {count} moves that are recorded. They are kept under Versions.", moves);
  return state === "waiting" ? "" : _("This replaces what is recorded, which is kept under Versions.");
}

/** `answer` gets what the tapped answer adds to the request. */
function drawAsked({ message, answers }, answer) {
  const choices = answers.map(({ label, ...adds }) => actor(label, () => answer(adds), "primary"));
  return make("div.asked", { "data-key": "asked", role: "alert" }, make("p", make("b", message)), make("div.toolbar", choices));
}

export function drawResultForm(it) {
  const { board, amend, close, choose, doubted } = it;
  if (board.sides.length < 2) return make("p", board.state === "bye" ? _("A bye has no result to type in.") : _("The record does not say who plays. Mend it under Record."));
  const { typed, keepForm, forget } = typing("result", it);
  const oninput = ({ target }) => (keepForm(target.form), doubted && choose({ doubted: null }));
  const saved = () => (forget(), close());
  const save = (result) => amend("result", result, ({ asked }) => (asked ? choose({ doubted: { asked, result } }) : saved()));
  const onsubmit = submitting((fields) => {
    const points = board.sides.map((_name, at) => Number(fields[`points-${at}`].value));
    save({ points, winner: sideIn(fields.winner), stopped: fields.stopped.checked, sure: false });
  });
  // Enter goes on to the next empty field, so that a result is typed on the number keys alone.
  function onkeydown(event) {
    const next = [...event.target.form.querySelectorAll("[type=number]")].find(({ value }) => value === "");
    if (event.key !== "Enter" || !next) return;
    event.preventDefault();
    next.focus();
  }
  const points = (name, at) => labelled(name, make("input", { name: `points-${at}`, value: typed[`points-${at}`], type: "number", inputmode: "numeric", min: -9999, max: 9999, required: true, onkeydown }));
  return make(
    "form",
    { onsubmit, oninput, autocomplete: "off", "data-key": keyOf(board) },
    make("div", board.question && !doubted && drawAsked(board.question, (named) => amend("winner", named, saved))),
    make("div.fields.score", board.sides.map(points)),
    make("div", doubted && drawAsked(doubted.asked, (adds) => save({ ...doubted.result, ...adds }))),
    make("div.fields", labelled(_("The winner"), menu("winner", [["", _("As the points say")], ...sideChoices(board)], { chosen: typed.winner }), "wide")),
    make("label.tick", make("input", { name: "stopped", type: "checkbox", checked: Boolean(typed.stopped) }), _("The game was stopped early")),
    make("div.toolbar", actor(_("Save the result"), null, "primary"), make("span.caution", whatIsReplaced(board))),
    settlesSheets(board),
  );
}

export function drawRulingForm(it) {
  const { board, amend, choose, isSending } = it;
  const { typed, sentOn, keepForm, oninput, forget } = typing("ruling", it);
  const action = typed.what ?? "wins";
  const actions = [
    ["wins", _("A side wins")],
    ["no-show", _("A side did not come, and forfeits")],
    ["loses", _("A side loses")],
    ["all-lose", _("Everyone loses, as when nobody came")],
    ["draw", _("The game is a draw")],
    ["ends", _("The game ends here, as the points stand")],
    ["points", _("Add or take points")],
  ];
  const hasSide = ["wins", "no-show", "loses", "points"].includes(action);
  const onsubmit = submitting((fields, form) => {
    const ruling = { action: fields.what.value, side: fields.side ? sideIn(fields.side) : null, award: Number(fields.award?.value ?? 0), reason: fields.reason.value };
    if (ruling.action === "no-show") Object.assign(ruling, { action: "loses", reason: ruling.reason || _("did not come") });
    keepForm(form, board.token);
    amend("ruling", ruling, () => (forget(), choose({ said: _("The ruling is written. To take it back, restore the version before it.") }), form.reset()));
  });
  const keyed = (label) => ((label.dataset.key = label.lastChild.name), label);
  const fields = [
    labelled(_("The ruling"), menu("what", actions, { chosen: action, onchange: () => choose({}) }), "wide"),
    hasSide && labelled(_("The side"), menu("side", [["", _("Choose…")], ...sideChoices(board)], { chosen: typed.side, required: true }), "wide"),
    action === "points" && labelled(_("Points (negative to take)"), make("input", { name: "award", value: typed.award, type: "number", min: -9999, max: 9999, required: true }), "wide"),
    labelled(_("Reason"), make("input", { name: "reason", value: typed.reason, maxlength: 200, placeholder: _("optional") }), "wide"),
  ];
  const mayBeWritten = sentOn && sentOn !== board.token && !isSending;
  return make(
    "form",
    { onsubmit, oninput, autocomplete: "off", "data-key": keyOf(board) },
    make("div.fields", fields.filter(Boolean).map(keyed)),
    mayBeWritten && make("p.caution", _("You have sent this ruling before, and the record has changed since. Look under Record before you send it again.")),
    make("div.toolbar", actor(_("Write the ruling"), null, "primary")),
    settlesSheets(board),
  );
}
