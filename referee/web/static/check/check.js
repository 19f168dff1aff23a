// The Check section: the desk, and what the referee says about it.

import { judgeBy } from "../rules/form.js";
import { button, fileButton, openDialog } from "../shared/dom.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { drawArbiter } from "./arbiter.js";
import { changeDesk, startDesk } from "./desk.js";
import { drawEditor } from "./editor.js";
import { view } from "./judged.js";
import { openFiles, startOpening } from "./opening.js";
import { drawPiles } from "./piles.js";
import { placeIn } from "./places.js";
import { drawReplay, stepByKey } from "./replay.js";
import { drawReview } from "./review.js";
import { drawSamples } from "./samples.js";
import { drawSaving } from "./saving.js";
import { drawSheet } from "./sheet.js";
import { check } from "./state.js";
import { drawFindings, drawGames, drawNotices, drawVerdict } from "./verdict.js";

/** While the user types, what is above the editor does not shrink. */
export function drawCheck() {
  const [{ desk, place }, reply] = [check, view()];
  const { game, games, index } = reply;
  const at = game ? placeIn(game, place) : { line: place?.caret ?? (games?.[index]?.line || (place ? null : 1)) };
  const record = make("section#record-panel.panel", make("h2", make("label", { for: "text" }, _("The record"))), drawEditor(reply.answer, at.line), drawSaving(at));
  return [
    make(
      "div.toolbar",
      fileButton(".primary", _("Open a record"), openFiles, { id: "open", multiple: true }),
      drawSamples(),
      button("#piles-open", _("Score from piles"), () => openDialog("piles")),
      judgeBy(desk.id, desk.rules, (rules) => changeDesk({ rules }), game?.rules_tag),
    ),
    make("div#above.above", { keepsHeight: Boolean(place?.caret) }, drawNotices(), drawGames(reply), drawVerdict(reply)),
    make("div#columns.columns", make("div.column", record, drawFindings(reply), drawReview(reply), drawSheet(reply), drawArbiter()), drawReplay(reply, at)),
    drawPiles(),
  ];
}

export function startCheck() {
  startOpening(startDesk());
  document.addEventListener("keydown", stepByKey);
}
