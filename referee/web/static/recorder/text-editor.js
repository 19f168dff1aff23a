// "The record so far". What is typed there is a draft, which is kept with its game until it is saved or dropped.

import { change, write } from "../games/editing.js";
import { linesOf, textOf } from "../notation/lines.js";
import { merged } from "../notation/merging.js";
import { positionOf } from "../notation/position.js";
import { relabelled } from "../notation/renaming.js";
import { button } from "../shared/dom.js";
import { formOver } from "../shared/forms.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";

const hasPlayers = (text) => positionOf(text).players.length > 1;

/** What has been tapped or undone since the typing is in the draft too, so what is shown is what will be saved. */
export function drawEditor({ game: { text, draft }, selection }) {
  const { text: shown, clashes } = draft ? merged(draft.base, draft.text, text) : { text };
  const form = formOver({ shown }, (typed) => change({ draft: typed.shown === text ? undefined : { text: typed.shown, base: text } }));
  const isRefused = draft && (!shown.trim() || (hasPlayers(text) && !hasPlayers(shown)));
  const save = () => isRefused || write(relabelled(textOf(linesOf(shown)), text), undefined, { draft: undefined, selection });
  const waiting = clashes ? _("You have typed and tapped at the same place. See that no move is there twice before you save.") : _("These changes are not in the record until you save them.");
  return make(
    "details#editing",
    make("summary", _("The record so far")),
    form.area("shown", { id: "so-far", rows: 12, "aria-label": _("The record so far") }),
    button("#save-edits.small", _("Save my changes"), save, { disabled: !draft }),
    " ",
    button("#drop-edits.small", _("Drop them"), () => change({ draft: undefined }), { disabled: !draft }),
    make(`p#edits-said.${clashes ? "caution" : "quiet"}`, { role: "status" }, draft && (isRefused ? _("This cannot be saved: a record needs its Players line.") : waiting)),
  );
}
