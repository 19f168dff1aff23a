// A round as everyone sees it: who sits where, and how the games stand.

import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { byName, restOf, sidesOf } from "./parts.js";

/** A line for each player, so that both partners of a team find their own name. */
export function seatsIn(boards, view) {
  const seats = boards.flatMap((board) => board.sides.flatMap((side) => side.split(" & ").map((name) => ({ name, side, board }))));
  return seats.sort(byName(view));
}

function company({ name, side, board }) {
  const [partner, opponents] = [side.split(" & ").find((each) => each !== name), board.sides.filter((each) => each !== side).join(", ")];
  if (!opponents) return _("has no game this round");
  return partner ? _("with {partner}, against {opponents}", { partner, opponents }) : _("against {opponents}", { opponents });
}

export function seatRow(seat) {
  const { board, state } = seat.board;
  const place = state === "bye" ? restOf(seat.board) : _("Board {board}", { board });
  return make("li", { "data-row": "" }, make("span.who", make("b", seat.name), make("span.quiet", company(seat))), make("span.where", place));
}

function progress({ state, in_doubt, winner, leaders, by_ruling, points }) {
  if (in_doubt || state === "invalid") return _("With the director");
  if (state !== "done") return { waiting: _("No result yet"), playing: _("Playing"), bye: restOf({ winner }) }[state];
  if (!winner) return leaders.length ? _("Drawn") : _("No winner");
  return by_ruling ? _("Won by a ruling") : points ? _("Finished") : _("Won");
}

export function resultRow(board) {
  return make("li", { "data-row": "", "data-board": board.board }, make("span.number", board.board), sidesOf(board), make("span.progress", progress(board)));
}

export function addressCard(address) {
  if (!address) return null;
  const picture = make("img", { src: `ui/event/address.svg?${new URLSearchParams({ for: address })}`, alt: _("A QR code of the event's address") });
  return make("aside.address", picture, make("p", _("Follow the event on your phone")), make("b", address));
}
