// Who takes part in the next round: ticks, latecomers, withdrawals and names.

import { byName, isOver, matches, searchField } from "../hall/parts.js";
import { button, labelled } from "../shared/dom.js";
import { draftOf, formOver, submitting } from "../shared/forms.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { complain } from "../shared/server.js";
import { part, update } from "../shared/state.js";
import { act, actor, change, set, subjectOf, whyNot } from "./office.js";
import { askFirst } from "./question.js";
import { pairButton } from "./round.js";
import { askToSeat, boardOf } from "./seating.js";

/** `pending` has the ticks that are on their way. A queue at the door is ticked faster than the server answers. */
const [door, setDoor] = part("checkIn", { sought: "", pending: new Map() });
const { pending } = door;

async function mark(names, to, round) {
  const own = { to };
  for (const name of names) pending.set(name, own);
  update();
  await change("presence", { names, to, round }).catch((error) => complain(whyNot(error)));
  for (const name of names) if (pending.get(name) === own) pending.delete(name);
  update();
}

const presenceOf = ({ name, next }) => pending.get(name)?.to ?? next;

function askForName(name) {
  const draw = (_view, form) => [
    make("div.fields", labelled(_("The right name"), form.input("to", { required: true, maxlength: 210 }), "wide")),
    make("p.quiet", _("The name is corrected in every record, and on the tables' phones. Print any slips again.")),
  ];
  askFirst({ subject: `rename.${name}`, title: _("Correct the name {name}", { name }), verb: _("Save the name"), usual: { to: name }, draw, answer: ({ to }) => change("rename", { name, to }) });
}

function askToRemove(name) {
  const draw = () => make("p", _("The name is taken off the roster. For a player who has gone home, use Withdraw."));
  askFirst({ subject: "remove", title: _("Remove {name}", { name }), verb: _("Remove"), draw, answer: () => change("remove", { name }) });
}

function remarkOn(view, player) {
  const [presence, board] = [presenceOf(player), boardOf(view, player.name)];
  if (presence === "withdrawn") return board && !isOver(board) ? _("Withdrawn, but board {board} still needs a result or a ruling", board) : _("Withdrawn");
  if (presence === "away") return _("Left out until ticked again");
  return presence === "out" ? _("Sits out round {round}", { round: view.round + 1 }) : "";
}

function drawPlayer(view, player) {
  const [{ name, seated, removable }, presence, round] = [player, presenceOf(player), view.round + 1];
  const isGone = presence === "withdrawn";
  const oninput = ({ target }) => mark([name], target.checked ? "in" : "away", round);
  const tick = make("input", { type: "checkbox", checked: presence === "in", disabled: isGone, "aria-label": name, oninput });
  return make(
    `li.${presence}`,
    { key: name },
    make("label.tick", tick, make("span", make("b", name), make("span.quiet", remarkOn(view, player)))),
    make(
      "div.choices",
      view.round > 0 && !(view.is_knockout && view.round > 1) && !view.closed && !seated && !isGone && button(".small", _("Seat in round {round}", view), () => askToSeat(view, name), { key: "seat" }),
      button(".small", _("Correct the name"), () => askForName(name)),
      removable && button(".small", _("Remove"), () => askToRemove(name), { key: "remove" }),
      actor(isGone ? _("Come back") : _("Withdraw"), () => act(() => mark([name], isGone ? "in" : "withdrawn", round)), "small"),
    ),
  );
}

function drawAdding(view) {
  const latecomer = () => draftOf(subjectOf("latecomer"));
  async function add(field) {
    const known = new Set(view.players.map(({ name }) => name));
    const value = latecomer().values.latecomer;
    field.select(); // the next name may be begun before the answer comes, and then takes this one's place
    const { players, said } = await change("add", { name: value });
    if (latecomer().values.latecomer === value) latecomer().reset();
    setDoor({ sought: "" });
    const added = players.filter(({ name }) => !known.has(name)).map(({ name }) => _("{name} is added, and checked in for round {round}.", { name, round: view.round + 1 }));
    set({ said: [...added, ...said] });
  }
  const label = view.settings.teams ? _("A late team, as Anna & Carl") : _("A latecomer's name");
  const field = latecomer().input("latecomer", { class: "search", required: true, maxlength: 210, placeholder: label, "aria-label": label });
  return make("form.toolbar", { onsubmit: submitting(({ elements }) => act(() => add(elements.latecomer))) }, field, actor(_("Add")));
}

export function drawPlayers(view) {
  const [round, { sought }] = [view.round + 1, door];
  const shown = view.players.filter(({ name }) => matches(name, sought)).sort(byName(view));
  const names = shown.filter((player) => presenceOf(player) !== "withdrawn").map(({ name }) => name);
  const count = view.players.filter((player) => presenceOf(player) === "in").length;
  const counted = _("{count} of {all} are checked in for round {round}.", { count, all: view.players.length, round });
  return [
    make("div.heading", make("p", { role: "status" }, round > view.planned ? _("No more rounds are planned, so the ticks count only if you add one.") : counted), pairButton(view)),
    view.is_knockout && make("p.quiet", view.round ? _("Whoever is unticked or withdraws gives the match away.") : _("The seeds are in the roster's order: {names}.", { names: view.players.filter((player) => presenceOf(player) === "in").map(({ name }) => name).join(", ") })),
    !(view.is_knockout && view.round > 1) && drawAdding(view),
    make(
      "div.toolbar",
      searchField(_("Find a name"), formOver(door, setDoor)),
      actor(sought.trim() ? _("Tick these") : _("Tick all"), () => mark(names, "in", round), "small"),
      actor(sought.trim() ? _("Untick these") : _("Untick all"), () => mark(names, "away", round), "small"),
    ),
    make("ul.players", shown.map((player) => drawPlayer(view, player))),
    !shown.length && make("p", _("Nobody of that name is on the roster.")),
  ];
}
