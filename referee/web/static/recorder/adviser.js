// Asks the referee about a game. Nothing waits for the answer, which counts only for the text that was sent.

import { _, spoken } from "../shared/language.js";
import { Unreachable, ask } from "../shared/server.js";
import { loadGame, saveAdvice, saveGame, viewOf } from "./games.js";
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

/** Keeps the advice on the open game up to date, one question at a time. `changed` is called when there is news. */
export function makeAdviser(openId, changed) {
  let [isAsking, timer, trouble, answered] = [false, undefined, null, {}];
  const keyOf = (view) => JSON.stringify([view.id, spoken(), questionOf(view)]);
  const troubleText = () => (trouble instanceof Unreachable ? _("The referee is out of reach.") : trouble?.message);

  async function refresh() {
    clearTimeout(timer);
    if (isAsking) return;
    isAsking = true;
    try {
      for (let view; (view = viewOf(openId())) && !(view.advice && answered.key === keyOf(view)); ) {
        const key = keyOf(view);
        const advice = await consult(view.id, questionOf(view));
        [trouble, answered] = [null, { key: advice && key, offers: advice?.offers }];
        changed();
      }
    } catch (error) {
      trouble = error;
      later();
    }
    isAsking = false;
    changed();
  }

  function later() {
    clearTimeout(timer);
    timer = setTimeout(refresh, RETRY_MS);
  }

  addEventListener("online", refresh);
  return {
    refresh,
    later,
    news: (view) => ({ isAsking, trouble: troubleText(), offers: answered.key === keyOf(view) ? answered.offers : undefined }),
  };
}
