// The director's changes to the draw of the round that is being played.

import { boardsIn, byName } from "../hall/parts.js";
import { labelled } from "../shared/dom.js";
import { ticked } from "../shared/forms.js";
import { _, pgettext } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { change, set } from "./office.js";
import { askFirst } from "./question.js";

export const boardOf = (view, name) => boardsIn(view, view.round).find(({ sides }) => sides.some((side) => [side, ...side.split(" & ")].includes(name)));

function placeOf(view, name) {
  const found = boardOf(view, name);
  if (!found) return _("{name} has no place in this round.", { name });
  return found.state !== "bye" ? _("{name} is at board {board}.", { name, board: found.board }) : found.winner ? _("{name} has a bye.", { name }) : _("{name} sits out.", { name });
}

const tellPlaces = (view, names) => set({ said: [...names.map((name) => placeOf(view, name)), _("A board that has changed has a new code, so print its slip again."), ...view.said] });

export function askToSwap({ round }) {
  function draw(view, form) {
    const free = view.players.filter(({ name, now }) => (boardOf(view, name) ? !boardOf(view, name).begun : now !== "withdrawn"));
    const choices = [["", _("Choose…")], ...free.sort(byName(view)).map(({ name }) => [name, placeOf(view, name)])];
    return [
      make("p", _("The two change places. One who has no place takes over the other's. Boards where play has begun are not listed.")),
      make("div.fields", labelled(pgettext("a player, to another seat", "Move"), form.menu("one", choices, { required: true }), "wide"), labelled(_("To the place of"), form.menu("other", choices, { required: true }), "wide")),
    ];
  }
  const answer = async ({ one, other }) => tellPlaces(await change("swap", { one, other, round }), [one, other]);
  askFirst({ subject: `swap.${round}`, title: _("Swap two seats in round {round}", { round }), verb: _("Swap them"), draw, answer });
}

export function askToDrawAgain({ round, players, alphabet }) {
  const listed = players.filter(({ now }) => now !== "withdrawn").sort(byName({ alphabet }));
  const usual = Object.fromEntries(listed.map(({ name, now }) => [name, now === "in"]));
  const draw = (_view, form) => [
    make("p", _("Those who are ticked are drawn anew. Every board gets a new code, so printed slips stop working.")),
    make("div.ticks", listed.map(({ name }) => ticked(form.tick(name, { name: "here", value: name }), name))),
  ];
  async function answer(isHere) {
    for (const to of ["in", "away"]) {
      const names = Object.keys(usual).filter((name) => isHere[name] !== usual[name] && isHere[name] === (to === "in"));
      if (names.length) await change("presence", { names, to, round });
    }
    const { said } = await change("again", { round });
    set({ said: [_("Round {round} is drawn again. Print its slips again.", { round }), ...said] });
  }
  askFirst({ subject: `again.${round}`, title: _("Draw round {round} again", { round }), verb: _("Make a new draw"), usual, draw, answer });
}

export function askToSeat({ round, has_changing_partners, is_knockout }, name) {
  const own = has_changing_partners ? _("If three sit out, the four make a table. Otherwise the player sits out too.") : is_knockout && _("The place is opposite a bye, if there is one.");
  const draw = () => make("p", own || _("The place is at a board that has room and has not begun, such as opposite a bye. If there is none, it is a bye, which counts as a win."));
  const answer = async () => tellPlaces(await change("seat", { name, round }), [name]);
  askFirst({ subject: "find-a-place", title: _("Seat {name} in round {round}", { name, round }), verb: _("Find a place"), draw, answer });
}
