// Says in words how the game stands, and how much of it the referee has seen.

import { gameKey } from "../games/games.js";
import { ofKind, statementsOf } from "../notation/lines.js";
import { sideNames } from "../notation/spelling.js";
import { button, capital, unbroken } from "../shared/dom.js";
import { _, ngettext } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { isSafe } from "../shared/store.js";
import { showRulings } from "./ruling-dialog.js";
import { rescore } from "./taps.js";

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
function statusOf(view, news) {
  const trouble = news.isAway ? _("The referee is out of reach.") : news.trouble;
  const { advice, position, phase } = view;
  if (!isSafe(gameKey(view.id))) return ["error", _("This browser could not save the game. Download it before you close the page.")];
  if (!advice) {
    const count = uncheckedMoves(view);
    const what = count ? ngettext("{count} move is not yet checked.", "{count} moves are not yet checked.", count) : _("Not yet checked.");
    return ["warning", [what, position.unread ? _("The table may be off.") : news.isAway ? _("Offline, but every tap is saved.") : trouble].filter(Boolean).join(" ")];
  }
  if (phase === "recount") return ["error", `${capital(advice.recount.message)}.`];
  if (phase === "question") return ["warning", _("Answer the question to go on.")];
  if (advice.overrun) return ["warning", advice.overrun.message];
  if (advice.fresh) return [advice.fresh.severity, remarkText(advice.fresh)];
  const count = advice.errors.length;
  if (count) return ["error", ngettext("{count} error is not yet ruled on.", "{count} errors are not yet ruled on.", count)];
  return ["valid", [_("Checked."), trouble].filter(Boolean).join(" ")];
}

const openErrors = ({ advice }) => (advice?.errors ?? []).filter(({ line }) => line !== advice.overrun?.line);
const ruleOn = (error, { phase }, spec) => error?.deal && phase !== "stuck" && button(spec, _("Rule on it"), () => showRulings(error));

export function drawAlerts(view) {
  const [errors, right] = [openErrors(view), view.advice?.rescore];
  const scores = right?.scores.map(({ deal, points }) => _("{points} for deal {deal}", { points: points.join("-"), deal })).join(", ");
  const label = scores ? _("Write the referee's score: {scores}", { scores }) : _("Take away the old result");
  return [
    errors.length > 0 && make("div#alerts", make("h3", _("Not yet ruled on")), errors.map((error) => make("p.alert", make("span", remarkText(error)), ruleOn(error, view, ".small")))),
    right && make("div#rescore.actions", button(".primary", label, () => rescore(right.edits))),
  ];
}

/** The referee's sums are not what Undo takes back, so the line before them is shown. */
export function lastLine(text) {
  const lines = statementsOf(text);
  const start = lines.findIndex(ofKind("deal"));
  const play = start < 0 ? lines.filter(ofKind("note", "ruling", "result")) : lines.slice(start).filter((line) => !ofKind("blank", "result", "winner")(line));
  const [last, before] = play.reverse();
  return last?.kind === "score" && before?.kind === "move" ? `${before.line} · ${last.line}` : last?.line;
}

/** The error that is news, or else the first, can be ruled on from here. */
export function drawStatus(view, news) {
  const [[tone, words], errors] = [statusOf(view, news), openErrors(view)];
  const error = errors.find(({ line }) => line === view.advice.fresh?.line) ?? errors[0];
  return [
    make("div#totals.totals", sideNames(view.position).map((name, side) => make("span", make("i", name), make("b", view.totals?.[side] ?? "?")))),
    make("div.status-row", make(`p#status.status.${tone}`, { role: "status" }, unbroken(words)), view.phase !== "recount" && ruleOn(error, view, "#rule-on-it")),
  ];
}
