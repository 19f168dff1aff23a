// Says in words how the game stands, and how much of it the referee has seen.

import { byId, capital, fill, make, say } from "../shared/dom.js";
import { _, ngettext } from "../shared/language.js";
import { isSafe } from "../shared/store.js";
import { gameKey } from "./games.js";
import { ofKind, statementsOf } from "./lines.js";
import { sideNames } from "./notation.js";

function uncheckedMoves({ game, earlier }) {
  const [now, seen] = [game.text, earlier?.text ?? ""].map((text) => statementsOf(text).filter(ofKind("move")).map(({ line }) => line));
  const first = now.findIndex((line, at) => line !== seen[at]);
  return first < 0 ? 0 : now.length - first;
}

function remarkText({ code, deal, move, message }) {
  if (code === "idle-ruling") return _("The ruling is written, but {message}.", { message });
  return move ? _("Deal {deal}, move {move}: {message}.", { deal, move, message }) : `${capital(message)}.`;
}

/** The tone and the words of the status line, the most pressing first. */
function statusOf(view, trouble) {
  const { advice, position, phase } = view;
  if (!isSafe(gameKey(view.id))) return ["error", _("This browser could not save the game. Download it before you close the page.")];
  if (!advice) {
    const count = uncheckedMoves(view);
    const what = count ? ngettext("{count} move is not yet checked.", "{count} moves are not yet checked.", count) : _("Not yet checked.");
    return ["warning", [what, position.unread ? _("Some lines need the referee, so the table may be off.") : trouble, trouble && _("Every tap is saved here.")].filter(Boolean).join(" ")];
  }
  if (phase === "recount") return ["error", `${capital(advice.recount.message)}.`];
  if (phase === "question") return ["warning", _("Answer the question to go on.")];
  if (advice.overrun) return ["warning", advice.overrun.message];
  if (advice.fresh) return [advice.fresh.severity, remarkText(advice.fresh)];
  const count = advice.errors.length;
  if (count) return ["error", ngettext("{count} error is not yet ruled on: see below.", "{count} errors are not yet ruled on: see below.", count)];
  return ["valid", [_("Checked."), trouble].filter(Boolean).join(" ")];
}

function drawRescore(rescore, on) {
  const scores = rescore?.scores.map(({ deal, points }) => _("{points} for deal {deal}", { points: points.join("-"), deal }));
  fill(byId("rescore"), rescore && make("button.primary", { type: "button", onclick: on.rescore }, _("Write the referee's score: {scores}", { scores: scores.join(", ") })));
}

function drawAlerts({ advice, earlier, phase }, on) {
  const drawError = (error) => make("p.alert", make("span", remarkText(error)), error.deal && phase !== "stuck" && make("button.small", { type: "button", onclick: () => on.rule(error) }, _("Rule on it")));
  const errors = (advice?.errors ?? []).filter(({ line }) => line !== advice.overrun?.line);
  fill(byId("alerts"), errors.length > 0 && make("h3", _("Not yet ruled on")), errors.map(drawError));
  fill(byId("game-rules"), earlier?.rules.map((paragraph) => make("p", paragraph)));
  byId("game-rules").parentElement.hidden = !earlier?.rules.length;
}

/** The referee's sums are not what Undo takes back, so the line before them is shown. */
function lastLine(text) {
  const lines = statementsOf(text);
  const start = lines.findIndex(ofKind("deal"));
  const play = start < 0 ? lines.filter(ofKind("note", "ruling", "result")) : lines.slice(start).filter((line) => !ofKind("blank", "result", "winner")(line));
  const [last, before] = play.reverse();
  return last?.kind === "score" && before?.kind === "move" ? `${before.line} · ${last.line}` : last?.line;
}

export function drawStatus(view, trouble, on) {
  const [tone, words] = statusOf(view, trouble);
  byId("status").className = `status ${tone}`;
  say(byId("status"), words);
  fill(byId("totals"), sideNames(view.position).map((name, side) => make("span", make("i", name), make("b", view.totals?.[side] ?? "?"))));
  byId("last-line").textContent = lastLine(view.game.text) ?? _("Nothing is played yet");
  drawAlerts(view, on);
  drawRescore(view.advice?.rescore, on);
}
