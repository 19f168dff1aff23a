// Shows the arbiter's report, and carries out what is tapped in it.

import { away } from "../shared/answers.js";
import { byId, download, drawPanel, make } from "../shared/dom.js";
import { N_, _ } from "../shared/language.js";
import { complain, guarded, send } from "../shared/server.js";
import { state, update, whenChanged } from "../shared/state.js";
import { drawReport } from "./dispute.js";
import { report, requestOf, view } from "./judged.js";
import { amend, lastStep, provenance, saidOf, saying, undoStep, unmerged } from "./papers.js";
import { languageIn } from "./samples.js";

/** For so many milliseconds after a tap the buttons rest, so that a double tap cannot hit the next one. */
const REST = 600;

function gameShown() {
  const { index, games } = view();
  return { game: index, games: games?.length || 1 };
}

function history() {
  const { game, games } = gameShown();
  return provenance(state.desk, game, games);
}

function rest() {
  update({ isResting: true });
  setTimeout(() => update({ isResting: false }), REST);
  byId("changed").focus({ preventScroll: true });
  byId("changed").scrollIntoView({ block: "nearest" });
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
    const text = edited(state.desk.text, edits);
    if (text === null) return complain(_("The record has changed since this was suggested."));
    const merged = kind === "merge" ? { text: state.desk.text, other: state.desk.other } : undefined;
    amend({ text }, [said, saying(N_("No file is changed: download the text to keep it."))], { kind, merged, ...gameShown() });
    return rest();
  },
  rules(rules) {
    amend({ rules }, [saying(N_("The game is now judged by “{rules}”. The record is unchanged."), { rules })]);
    rest();
  },
  convert: guarded(async () => {
    const json = state.desk.text;
    const text = await (await send("v1/convert?to=text", json)).text();
    if (json !== state.desk.text) return;
    amend({ text }, [saying(N_("The JSON has been turned into notation."))]);
    rest();
  }),
  // Translators: the name of a file.
  download: (merged) => download(`${_("{title} merged", view().game)}.casino`, merged),
};

const drawReply = whenChanged((answer, error, isWaiting, isAway) => {
  const on = answer && { ...handlers, language: languageIn(state.desk.text), isText: view().game.is_text };
  const said = error ?? (isAway ? away() : isWaiting && _("Working on the report…"));
  drawPanel(byId("report"), answer ? drawReport(answer, on) : said && make("p.quiet", said), isWaiting);
});

const unfoldSecond = whenChanged((id, second, hasText) => {
  if (hasText) byId("second").open = true;
});

export function drawArbiter({ desk, isResting }) {
  const { answer, error, isWaiting, isAway } = report();
  const step = lastStep(desk);
  byId("dispute").hidden = !(desk.text.trim() || desk.other || step);
  unfoldSecond(desk.id, desk.second, Boolean(desk.other));
  drawReply(answer, error, isWaiting, isAway);
  byId("report").disabled = byId("undo-change").disabled = isResting;
  byId("changed").hidden = !step;
  byId("last-change").textContent = step ? saidOf(step) : "";
  byId("save-report").disabled = !view().game;
}

export function startArbiter() {
  byId("undo-change").onclick = () => {
    undoStep();
    rest();
  };
  byId("save-report").onclick = guarded(async () => {
    const [{ text, game, rules, other }, { title }] = [state.desk, view().game];
    const response = await send("ui/dispute", { ...requestOf(text, game, rules, other, unmerged(state.desk, view().index)), ...history(), format: "html" });
    // Translators: the name of a file.
    download(`${_("{title} report", { title })}.html`, await response.blob());
  });
}
