// A small form in a dialog, for a change that needs a choice or a second thought.

import { make } from "../shared/dom.js";
import { _ } from "../shared/language.js";
import { update } from "../shared/state.js";
import { act, actor, holding, submitting } from "./office.js";
import { patch } from "./patch.js";

export const questionDialog = make("dialog.question", { "aria-labelledby": "question-title" });
let asked = null;

/** `draw(view)` gives what stands under the title, and `answer(fields)` makes the change. */
export function askFirst(title, verb, draw, answer) {
  asked = { title, verb, draw, answer, trouble: null };
  patch(questionDialog);
  update();
  questionDialog.showModal();
}

export function closeQuestion() {
  asked = null;
  if (questionDialog.open) questionDialog.close();
}

export function drawQuestion(view) {
  const own = asked;
  const send = (fields) => holding(own, () => own.answer(fields)).then(() => own === asked && closeQuestion());
  const onsubmit = submitting((fields) => act(() => send(fields), (trouble) => (own.trouble = trouble)));
  const buttons = () => make("div.toolbar", { "data-key": "buttons" }, actor(own.verb, null, "primary"), make("button", { type: "button", onclick: closeQuestion }, _("Cancel")));
  patch(questionDialog, own && make("form", { onsubmit }, make("h2", { id: "question-title" }, own.title), make("fieldset.held", { disabled: own.isSending }, own.draw(view)), buttons(), own.trouble && make("p.trouble", { role: "alert", "data-key": "trouble" }, own.trouble)));
}
