// Shows the arbiter's report, and carries out what is tapped in it.

import { away } from "../shared/answers.js";
import { button, fileButton, panel, reveal } from "../shared/dom.js";
import { N_, _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { complain, guarded, send } from "../shared/server.js";
import { download, saveReport } from "../shared/share.js";
import { drawReport } from "./dispute.js";
import { sheetField } from "./editor.js";
import { report, requestOf, view } from "./judged.js";
import { openSecond } from "./opening.js";
import { amend, lastStep, provenance, saidOf, saying, undoStep, unmerged } from "./papers.js";
import { languageIn } from "./samples.js";
import { check } from "./state.js";

function gameShown() {
  const { index, games } = view();
  return { game: index, games: games?.length || 1 };
}

/** The button that was tapped is gone with its report, so the focus goes to what was done. */
function showChange() {
  document.querySelector("#changed")?.focus({ preventScroll: true });
  reveal("#changed");
}

/** The text with the edits, or null if they were not made for it. */
function edited(text, edits) {
  const lines = text.split("\n");
  if (edits.some((edit) => lines[edit.line - 1]?.replace(/^\ufeff/, "") !== edit.was)) return null;
  for (const edit of edits) lines[edit.line - 1] = edit.text;
  return lines.filter((line) => line !== null).join("\n");
}

const handlers = {
  edit(kind, edits, said) {
    const text = edited(check.desk.text, edits);
    if (text === null) return complain(_("The record has changed since this was suggested."));
    const merged = kind === "merge" ? { text: check.desk.text, other: check.desk.other } : undefined;
    amend({ text }, [said, saying(N_("No file is changed: download the text to keep it."))], { kind, merged, ...gameShown() });
    return showChange();
  },
  rules(rules) {
    amend({ rules }, [saying(N_("The game is now judged by other rules. The record is unchanged."))]);
    showChange();
  },
  convert: guarded(async () => {
    const json = check.desk.text;
    const text = await (await send("v1/convert?to=text", json)).text();
    if (json !== check.desk.text) return;
    amend({ text }, [saying(N_("The JSON has been turned into notation."))]);
    showChange();
  }),
  // Translators: the name of a file.
  download: (merged) => download(`${_("{title} merged", view().game)}.casino`, merged),
};

const savePaper = guarded(() => {
  const [{ desk }, { game, games }] = [check, gameShown()];
  const asked = { ...requestOf(desk.text, desk.game, desk.rules, desk.other, unmerged(desk, game)), ...provenance(desk, game, games, view().answer.twin), format: "html" };
  // Translators: the name of a file.
  return saveReport(`${_("{title} report", view().game)}.html`, send("ui/dispute", asked));
});

export function drawArbiter() {
  const [{ desk }, { answer, error, isWaiting, isAway }] = [check, report()];
  const step = lastStep(desk);
  const said = error ?? (isAway ? away() : isWaiting && _("Working on the report…"));
  const on = answer && { ...handlers, language: languageIn(desk.text), isText: view().game.is_text };
  return make(
    "section#dispute.panel",
    { hidden: !(desk.text.trim() || desk.other || step), "data-anchor": "" },
    make("div.heading", make("h2", _("Arbiter's report")), button("#save-report.small", _("Download to print"), savePaper, { disabled: !view().game })),
    make(
      "details#second",
      { effect: [(it) => (it.open ||= Boolean(desk.other)), desk.id, desk.second] },
      make("summary", _("Compare with a second sheet")),
      sheetField("other", { rows: 6, "aria-label": _("The second sheet"), placeholder: _("Paste or drop the other sheet here") }),
      fileButton(".small", _("Open the second sheet"), openSecond, { id: "open-other" }),
    ),
    step && make("div#changed.notice-bar", { role: "status", tabindex: -1 }, make("span#last-change", saidOf(step)), button("#undo-change.small", _("Undo"), () => (undoStep(), showChange()))),
    panel("section#report", answer ? drawReport(answer, on) : said && make("p.quiet", said), isWaiting, { "aria-label": _("The report") }),
  );
}
