// "The record so far". What is typed there is a draft, which is kept until it is saved or dropped.

import { byId } from "../shared/dom.js";
import { _ } from "../shared/language.js";
import { linesOf, textOf, withLines } from "./lines.js";
import { positionOf } from "./position.js";

const say = (words) => (byId("edits-said").textContent = words);

/** A draft keeps why it was refused as a key, so that the words follow the page's language. */
function wordsOn({ refusal }) {
  if (refusal === "players") return _("Not saved: a record needs its Players line.");
  if (refusal === "changed") return _("The record has changed since you began typing. Save again to replace it with this text.");
  return refusal ?? _("These changes are not in the record until you save them.");
}

export function drawEditor({ game: { text, draft } }) {
  const shown = draft?.text ?? text;
  if (byId("so-far").value !== shown) byId("so-far").value = shown;
  byId("save-edits").disabled = byId("drop-edits").disabled = !draft;
  say(draft ? wordsOn(draft) : "");
}

function save({ current, change, write }) {
  const { text, draft } = current().game;
  if (!draft) return;
  const refuse = (refusal, base = draft.base) => change({ draft: { ...draft, base, refusal } });
  const hasPlayers = (each) => positionOf(each).players.length > 1;
  if (!draft.text.trim() || (hasPlayers(text) && !hasPlayers(draft.text))) return refuse("players");
  if (!text.startsWith(draft.base)) return refuse("changed", text);
  const tappedSince = linesOf(text).slice(linesOf(draft.base).length);
  write(withLines(textOf(linesOf(draft.text)), tappedSince), undefined, { draft: undefined });
}

export function startEditor(recorder) {
  byId("so-far").oninput = ({ target }) => {
    const { text, draft } = recorder.current().game;
    const base = draft?.base ?? text;
    recorder.change({ draft: target.value === base && base === text ? undefined : { text: target.value, base } });
  };
  byId("save-edits").onclick = () => save(recorder);
  byId("drop-edits").onclick = () => recorder.change({ draft: undefined });
}
