// What the referee says about the desk as it is now. Nothing in Check is drawn from any other answer.

import { PAUSE, answers } from "../shared/answers.js";
import { areSame } from "../shared/patch.js";
import { ask } from "../shared/server.js";
import { unmerged } from "./papers.js";
import { check } from "./state.js";

export const requestOf = (text, game, rules, other, unmerged) => ({ text, game, rules: rules.trim() || undefined, other, unmerged });

const askView = answers((...question) => ask("ui/view", requestOf(...question)));
const askReport = answers((...question) => ask("ui/dispute", requestOf(...question)));
const pause = () => (check.isTyping ? PAUSE : 0);

/** The reply about the chosen game. The list of `games` holds whichever of them is chosen. */
export function view() {
  const { text, game, rules } = check.desk;
  const reply = askView(text.trim() ? [text, game, rules] : null, pause());
  if (reply.answer) check.listed = { question: [text, rules], games: reply.answer.games };
  const games = areSame(check.listed.question, [text, rules]) ? check.listed.games : null;
  return { ...reply, game: reply.answer?.game, games, index: reply.answer?.index ?? game };
}

/** The report takes longer than the verdict, so it is asked for after it. */
export function report() {
  const { text, game, rules, other } = check.desk;
  const { answer, isWaiting } = view();
  const reply = askReport(answer ? [text, game, rules, other, unmerged(check.desk, answer.index)] : null, pause());
  return isWaiting ? { isWaiting } : reply;
}
