// Says in words how the game stands, and how much of it the referee has seen.

import { byId, capital, fill, make } from "../shared/dom.js";
import { isSafe } from "../shared/store.js";
import { gameKey } from "./games.js";
import { lastOf, linesOf, sideNames } from "./notation.js";
import { isMove } from "./position.js";

function uncheckedMoves({ game, earlier }) {
  const [now, seen] = [game.text, earlier?.text ?? ""].map((text) => linesOf(text).filter(isMove));
  const first = now.findIndex((line, at) => line !== seen[at]);
  return first < 0 ? 0 : now.length - first;
}

function remarkText({ severity, deal, move, message }) {
  if (severity !== "error") return `The ruling is written, but ${message}.`;
  return move ? `Deal ${deal}, move ${move}: ${message}.` : `${capital(message)}.`;
}

/** The tone and the words of the status line, the most pressing first. */
function statusOf(view, trouble) {
  const { advice, position, phase } = view;
  if (!isSafe(gameKey(view.id))) return ["error", "This browser could not save the game. Download it before you close the page."];
  if (!advice) {
    const count = uncheckedMoves(view);
    const what = count ? `${count} ${count === 1 ? "move is" : "moves are"} not yet checked.` : "Not yet checked.";
    return ["warning", [what, position.unread ? "Some lines need the referee, so the table may be off." : trouble, trouble && "Every tap is saved here."].filter(Boolean).join(" ")];
  }
  if (phase === "recount") return ["error", `${capital(advice.recount.message)}.`];
  if (advice.overrun) return ["warning", advice.overrun.message];
  if (advice.fresh) return [advice.fresh.severity, remarkText(advice.fresh)];
  const count = advice.errors.length;
  if (count) return ["error", `${count} ${count === 1 ? "error is" : "errors are"} not yet ruled on: see below.`];
  return ["valid", ["Checked.", trouble].filter(Boolean).join(" ")];
}

function drawRescore(rescore, on) {
  const scores = rescore?.scores.map(({ deal, points }) => `${points.join("-")} for deal ${deal}`);
  fill(byId("rescore"), rescore && make("button.primary", { type: "button", onclick: on.rescore }, `Write the referee's score: ${scores.join(", ")}`));
}

function drawAlerts({ advice, earlier, phase }, on) {
  const drawError = (error) => make("p.alert", make("span", remarkText(error)), error.deal && phase !== "stuck" && make("button.small", { type: "button", onclick: () => on.rule(error) }, "Rule on it"));
  const errors = (advice?.errors ?? []).filter(({ line }) => line !== advice.overrun?.line);
  fill(byId("alerts"), errors.length > 0 && make("h3", "Not yet ruled on"), errors.map(drawError));
  fill(byId("game-rules"), earlier?.rules.map((paragraph) => make("p", paragraph)));
  byId("game-rules").parentElement.hidden = !earlier?.rules.length;
}

export function drawStatus(view, trouble, on) {
  const [tone, words] = statusOf(view, trouble);
  byId("status").className = `status ${tone}`;
  if (byId("status").textContent !== words) byId("status").textContent = words;
  fill(byId("totals"), sideNames(view.position).map((name, side) => make("span", make("i", name), make("b", view.totals?.[side] ?? "?"))));
  // The referee's sums are not what Undo takes back, so the line before them is shown.
  const lines = linesOf(view.game.text);
  const start = lines.findIndex((line) => /^deal\b/i.test(line));
  const play = start < 0 ? lines.filter((line) => /^(note|ruling|result)\b/i.test(line)) : lines.slice(start).filter((line) => line.trim() && !/^(result|winner):/i.test(line));
  const [before = "", last] = play.length > 1 ? play.slice(-2) : ["", lastOf(play)];
  byId("last-line").textContent = (/^score:/i.test(last) && isMove(before) ? `${before} · ${last}` : last) ?? "Nothing is played yet";
  drawAlerts(view, on);
  drawRescore(view.advice?.rescore, on);
}
