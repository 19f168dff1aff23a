// The director's changes to the draw of the round that is being played.

import { make } from "../shared/dom.js";
import { _, pgettext } from "../shared/language.js";
import { change, labelled, menu, set } from "./office.js";
import { boardsIn, byName } from "./parts.js";
import { askFirst } from "./question.js";

export const boardOf = (view, name) => boardsIn(view, view.round).find(({ sides }) => sides.includes(name));

function placeOf(view, name) {
  const found = boardOf(view, name);
  if (!found) return _("{name} has no place in this round.", { name });
  return found.state === "bye" ? _("{name} has a bye.", { name }) : _("{name} is at board {board}.", { name, board: found.board });
}

const tellPlaces = (view, names) => set({ said: [...names.map((name) => placeOf(view, name)), _("A board that has changed has a new code, so print its slip again."), ...view.said] });

export function askToSwap({ round }) {
  function draw(view) {
    const free = view.players.filter(({ name, now }) => (boardOf(view, name) ? !boardOf(view, name).begun : now !== "withdrawn"));
    const choices = [["", _("Choose…")], ...free.sort(byName(view)).map(({ name }) => [name, placeOf(view, name)])];
    return [
      make("p", _("The two change places. One who has no place takes over the other's. Boards where play has begun are not listed.")),
      make("div.fields", labelled(pgettext("a player, to another seat", "Move"), menu("one", choices, { required: true }), "wide"), labelled(_("To the place of"), menu("other", choices, { required: true }), "wide")),
    ];
  }
  askFirst(_("Swap two seats in round {round}", { round }), _("Swap them"), draw, async (fields) => {
    const [one, other] = [fields.one.value, fields.other.value];
    tellPlaces(await change("swap", { one, other, round }), [one, other]);
  });
}

export function askToDrawAgain({ round, players, alphabet }) {
  const listed = players.filter(({ now }) => now !== "withdrawn").sort(byName({ alphabet }));
  const tick = ({ name, now }) => make("label.tick", make("input", { type: "checkbox", name: "here", value: name, checked: now === "in" }), name);
  const draw = () => [make("p", _("Those who are ticked are drawn anew. Every board gets a new code, so printed slips stop working.")), make("div.ticks", listed.map(tick))];
  askFirst(_("Draw round {round} again", { round }), _("Make a new draw"), draw, async (fields) => {
    const ticked = new Set([...fields].filter(({ checked }) => checked).map(({ value }) => value));
    for (const to of ["in", "out"]) {
      const names = listed.map(({ name }) => name).filter((name) => ticked.has(name) === (to === "in"));
      if (names.length) await change("presence", { names, to, round });
    }
    const { said } = await change("again", { round });
    set({ said: [_("Round {round} is drawn again. Print its slips again.", { round }), ...said] });
  });
}

export function askToSeat({ round }, name) {
  const draw = () => make("p", _("The place is at a board that has room and has not begun, such as opposite a bye. If there is none, it is a bye, which counts as a win."));
  askFirst(_("Seat {name} in round {round}", { name, round }), _("Find a place"), draw, async () => tellPlaces(await change("seat", { name, round }), [name]));
}
