// A small form in a dialog, for a change that needs a choice or a second thought.

import { button, closeDialog, dialog, openDialog, opened } from "../shared/dom.js";
import { draftOf, submitting } from "../shared/forms.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { complain } from "../shared/server.js";
import { act, actor, holding, subjectOf } from "./office.js";

/** It has a `subject`, a `title`, a `verb` and perhaps `usual` values. `draw(view, form)` gives its fields, and `answer(values)` makes the change. */
export const askFirst = (question) => openDialog("question", question);

export function drawQuestion(view) {
  const own = opened("question");
  if (!own) return null;
  const form = draftOf(subjectOf(own.subject), own.usual);
  const close = () => (own === opened("question") && closeDialog(), own.isSending || form.reset());
  const onsubmit = submitting(() => act(() => holding(own, () => own.answer(form.values)).then(close), (trouble) => (own === opened("question") ? (own.trouble = trouble) : complain(trouble))));
  const content = [
    make("h2", own.title),
    make("fieldset.held", { disabled: own.isSending }, own.draw(view, form)),
    make("div.toolbar", actor(own.verb, null, "primary"), button("", _("Cancel"), close)),
    own.trouble && make("p.trouble", { role: "alert" }, own.trouble),
  ];
  return dialog(".question", own.title, close, make("form", { onsubmit }, content));
}
