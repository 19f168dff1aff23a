// Asks the referee about a game. Nothing waits for the answer, which counts only for the text that was sent.

import { spoken } from "../shared/language.js";
import { Unreachable, ask } from "../shared/server.js";
import { part } from "../shared/state.js";
import { loadGame, openId, saveAdvice, saveGame, viewOf } from "./games.js";
import { amended } from "./history.js";

const RETRY_MS = 2000;

/** Stores the advice on a game and the sums that come with it. Gives null if the text has changed meanwhile. */
export async function consult(id, question = { text: loadGame(id).text }) {
  const language = spoken();
  const advice = await ask("ui/record", question);
  const game = loadGame(id);
  if (game?.text !== question.text) return null;
  if (advice.text !== game.text) saveGame(id, amended(game, advice.text));
  saveAdvice(id, { ...advice, spoken: language });
  return advice;
}

function questionOf({ game, play, selection: { card, picked, seat } }) {
  return card ? { text: game.text, card, picked, seat: seat ?? play.turn } : { text: game.text };
}

const [adviser, tell] = part("adviser", { isAsking: false, trouble: null, answered: {}, timer: undefined });
const keyOf = (view) => JSON.stringify([view.id, spoken(), questionOf(view)]);

/** Brings the advice on the open game up to date, one question at a time. */
export async function advise() {
  clearTimeout(adviser.timer);
  if (adviser.isAsking) return tell();
  tell({ isAsking: true });
  try {
    for (let view; (view = viewOf(openId())) && !(view.advice && adviser.answered.key === keyOf(view)); ) {
      const key = keyOf(view);
      const advice = await consult(view.id, questionOf(view));
      tell({ trouble: null, answered: { key: advice && key, offers: advice?.offers } });
    }
  } catch (trouble) {
    adviser.trouble = trouble;
    adviseLater();
  }
  tell({ isAsking: false });
}

export function adviseLater() {
  clearTimeout(adviser.timer);
  adviser.timer = setTimeout(advise, RETRY_MS);
}

/** The referee does not know the cards that were missed, so its offers would leave them out. */
export function newsOn(view) {
  const { isAsking, trouble, answered } = adviser;
  const offers = answered.key === keyOf(view) && !view.selection.missed.length ? answered.offers : [];
  return { isAsking, isAway: trouble instanceof Unreachable, trouble: trouble?.message, offers: offers ?? [] };
}
