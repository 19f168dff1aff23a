// The recorder's line on the hand-in, the notice at the game's end, and the dialog that both open.

import { write } from "../games/editing.js";
import { drawClock, finishTheDeal, isTimeUp } from "../shared/clock.js";
import { withLines } from "../notation/lines.js";
import { rulingLine } from "../notation/spelling.js";
import { button, closeDialog, dialog, openDialog, opened } from "../shared/dom.js";
import { _, pgettext } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { clockOf, sendAgain } from "./courier.js";
import { askForNewCode } from "./joining.js";
import { boardName } from "./words.js";

function verdictOn({ state, isHeld }) {
  if (state === "counts") return _("The result is in");
  if (state === "recorded") return _("Does the result count? Asking…");
  if (["uncounted", "in-doubt", "needs-consent"].includes(state)) return _("This result does not count yet");
  return isHeld ? _("This result does not count") : _("The result is not in");
}

const showDetails = () => openDialog("hand-in");

export function drawEnd(handIn) {
  const { state, tone, line, more } = handIn;
  return make(
    `div#handed-end.handed-end.${state === "recorded" ? "note" : tone}`,
    { role: "status" },
    make("b#handed-end-title", verdictOn(handIn)),
    make("p#handed-end-more", state === "counts" ? more[0] : line),
    button("#handed-end-open.small", tone === "valid" ? _("Details") : _("What can I do?"), showDetails),
  );
}

/** It is offered only between two deals, since a deal that is broken off would score nothing. */
export function drawTimeUp({ id, game, phase, position }) {
  const end = () => write(withLines(game.text, [rulingLine(position, { action: "ends", reason: pgettext("the reason for a ruling", "time") })]));
  const isDue = isTimeUp(clockOf(id)) && phase === "table" && position.deals.length > 0;
  return isDue && make("div.handed-end.warning.time-up", { role: "status" }, make("p", _("Time is up. If the last deal is written down, end the game.")), button("#end-on-time.primary", _("End the game as it stands"), end));
}

function drawDetails(id, { seat, state, line, more, record, isClosed }) {
  const look = _("Look at the director's record");
  const other = record && [
    make("details", make("summary#hand-in-look", look), make("textarea#hand-in-record", { rows: 10, wrap: "off", readonly: "", value: record, "aria-label": look })),
    button("#hand-in-take", _("Take the director's record"), () => (write(record), closeDialog())),
    make("p.quiet", _("Undo brings your own sheet back.")),
  ];
  const buttons = [
    state === "no-code" && button("#hand-in-code.primary", _("Type a new code"), () => askForNewCode(id)),
    isClosed && button("#hand-in-again", _("Ask again"), () => sendAgain(id)),
    button("#hand-in-close.close", _("Close"), closeDialog),
  ];
  const said = make("p", { role: "status" }, make("b#hand-in-said", line), " ", make("span#hand-in-more", more.join(" ")));
  return dialog("#hand-in", boardName(seat), closeDialog, make("h2#hand-in-title", boardName(seat)), said, other && make("div#hand-in-other", other), make("div.toolbar", buttons));
}

export function drawHandIn({ id, phase }, handIn) {
  const clock = phase !== "over" && clockOf(id);
  const words = [make("span#handed-line", isTimeUp(clock) && handIn.tone === "valid" ? finishTheDeal() : handIn.line), drawClock(clock), make("span#handed-board", handIn.isStale ? _("Offline") : _("Board {board}", handIn.seat))];
  return [button(`#handed.handed.${handIn.tone}`, words, showDetails, { "aria-haspopup": "dialog", "data-state": handIn.state }), opened("hand-in") && drawDetails(id, handIn)];
}
