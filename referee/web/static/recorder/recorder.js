// The screen on which score is kept. Every part keeps its size and its place, so that nothing moves under the thumb.

import { advise, adviseLater, newsOn } from "../games/adviser.js";
import { change, current } from "../games/editing.js";
import { adviceKey, gameKey, openId } from "../games/games.js";
import { canUndo, redone } from "../games/history.js";
import { follow, startCourier } from "../hand-in/courier.js";
import { lookUp } from "../hand-in/joining.js";
import { drawEnd, drawHandIn, drawTimeUp } from "../hand-in/line.js";
import { handInOf } from "../hand-in/words.js";
import { button, unbroken } from "../shared/dom.js";
import { _, spoken } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { whenever } from "../shared/state.js";
import { drawCount } from "./count-form.js";
import { drawFelt } from "./felt.js";
import { downloadGame, drawHandingOver } from "./handing-over.js";
import { drawKeys } from "./keys.js";
import { drawRulings, showRulings } from "./ruling-dialog.js";
import { drawAlerts, drawStatus, lastLine } from "./status.js";
import { hasSelection, undo } from "./taps.js";
import { drawEditor } from "./text-editor.js";

/** Null if no game is open. */
export function drawRecorder() {
  const view = current();
  if (!view) return null;
  const [{ game, phase, earlier }, news, handIn] = [view, newsOn(view), handInOf(view)];
  return make(
    `div#recorder.recorder.${handIn ? "at-a-board" : ""}`,
    { key: view.id, "data-phase": phase, "aria-busy": news.isAsking && "true" },
    handIn && drawHandIn(view, handIn),
    drawStatus(view, news),
    make(
      "div.history",
      button("#undo", _("Undo"), undo, { disabled: !hasSelection(view) && !canUndo(game), "data-repeats": "" }),
      make("p#last-line.last-line", unbroken(lastLine(game.text) ?? _("Nothing is played yet"))),
      button("#redo", _("Redo"), () => change(redone(game)), { disabled: !game.redo.length, "data-repeats": "" }),
    ),
    handIn && phase === "over" && drawEnd(handIn),
    handIn && game.depth === "moves" && !hasSelection(view) && drawTimeUp(view),
    drawFelt(view, news.offers),
    drawKeys(view, news.offers),
    drawCount(view),
    handIn && game.depth !== "moves" && drawTimeUp(view),
    make(
      "div.actions",
      phase === "over" && make("a#next-game.button", { href: "#record" }, _("New game")),
      button("#more", _("Note or ruling"), () => showRulings(), { disabled: phase === "stuck" }),
      button("#save-game", _("Download"), () => downloadGame(view)),
    ),
    drawAlerts(view),
    drawHandingOver(view),
    drawEditor(view),
    earlier?.rules.length > 0 && make("details", make("summary", _("The rules of this game")), make("div#game-rules", earlier.rules.map((paragraph) => make("p", paragraph)))),
    make("a", { href: "#record" }, _("All games")),
    drawRulings(view),
  );
}

export function startRecorder() {
  startCourier();
  lookUp();
  whenever(() => [openId(), spoken()], (id) => (follow(id), id && change({})));
  addEventListener("online", advise);
  // The tab that was tapped asks the referee. This one does so only if that is left undone.
  addEventListener("storage", ({ key }) => [gameKey(openId()), adviceKey(openId())].includes(key) && !current().advice && adviseLater());
}
