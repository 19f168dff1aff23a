// The recorder's line on the hand-in, the notice at the game's end, and the dialog that both open.

import { byId, setValue } from "../shared/dom.js";
import { _ } from "../shared/language.js";
import { sendAgain } from "./table-courier.js";
import { askForNewCode } from "./table-join.js";
import { boardName, handInOf } from "./table-words.js";

/** Only new words are written, or a screen reader would say them at each repeat. */
export function say(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

function drawEnd({ state, tone, line, more, isHeld, isStale }) {
  const isIn = state === "counts";
  byId("handed-end").className = `handed-end ${tone}`;
  const missing = isHeld ? _("This result does not count") : _("The result is not in");
  const waits = ["uncounted", "needs-consent"].includes(state) ? _("This result does not count yet") : missing;
  say(byId("handed-end-title"), isIn ? _("The result is in") : waits);
  say(byId("handed-end-more"), (isIn && !isStale ? more : [line, ...more]).join(" "));
  say(byId("handed-end-open"), _("What can I do?"));
  byId("handed-end-open").hidden = isIn || state === "sending";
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
