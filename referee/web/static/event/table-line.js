// The recorder's line on the hand-in, the notice at the game's end, and the dialog that both open.

import { byId, say, setValue } from "../shared/dom.js";
import { _ } from "../shared/language.js";
import { sendAgain } from "./table-courier.js";
import { askForNewCode } from "./table-join.js";
import { boardName, handInOf } from "./table-words.js";

function verdictOn({ state, isHeld }) {
  if (state === "counts") return _("The result is in");
  if (state === "recorded") return _("Does the result count? Asking…");
  if (["uncounted", "needs-consent"].includes(state)) return _("This result does not count yet");
  return isHeld ? _("This result does not count") : _("The result is not in");
}

function drawEnd(handIn) {
  const { state, tone, line, more } = handIn;
  byId("handed-end").className = `handed-end ${state === "recorded" ? "note" : tone}`;
  say(byId("handed-end-title"), verdictOn(handIn));
  say(byId("handed-end-more"), state === "counts" ? more[0] : line);
  say(byId("handed-end-open"), tone === "valid" ? _("Details") : _("What can I do?"));
}

function drawDialog({ seat, state, line, more, record, isClosed }) {
  const words = {
    title: boardName(seat),
    said: line,
    more: more.join(" "),
    look: _("Look at the director's record"),
    take: _("Take the director's record"),
    undo: _("Undo brings your own sheet back."),
    code: _("Type a new code"),
    again: _("Ask again"),
    close: _("Close"),
  };
  for (const [part, text] of Object.entries(words)) say(byId(`hand-in-${part}`), text);
  byId("hand-in-other").hidden = !record;
  setValue(byId("hand-in-record"), record ?? "");
  byId("hand-in-code").hidden = state !== "no-code";
  byId("hand-in-again").hidden = !isClosed;
}

export function drawHandIn(view) {
  const handIn = handInOf(view);
  byId("recorder").classList.toggle("at-a-board", Boolean(handIn));
  byId("handed").hidden = !handIn;
  byId("handed-end").hidden = !handIn || view.phase !== "over";
  if (!handIn) return;
  byId("handed").className = `handed ${handIn.tone}`;
  byId("handed").dataset.state = handIn.state;
  say(byId("handed-line"), handIn.line);
  say(byId("handed-board"), handIn.isStale ? _("Offline") : _("Board {board}", handIn.seat));
  drawEnd(handIn);
  drawDialog(handIn);
}

export function startHandIn({ current, write }) {
  const dialog = byId("hand-in");
  byId("handed").onclick = byId("handed-end-open").onclick = () => dialog.open || dialog.showModal();
  byId("hand-in-again").onclick = () => sendAgain(current().id);
  byId("hand-in-code").onclick = () => askForNewCode(current().id);
  byId("hand-in-take").onclick = () => {
    const { record } = handInOf(current());
    if (record) write(record);
    dialog.close();
  };
}
