// Ties each of the referee's answers to its question, so that none can be shown with any other input or in another language.

import { _, spoken } from "./language.js";
import { areSame } from "./patch.js";
import { Unreachable } from "./server.js";
import { update } from "./state.js";

const RETRY = 2000;
/** How many milliseconds a question waits for the next key. */
export const PAUSE = 250;

/**
 * Gives a function for screens to call as they draw. It takes a question, as a list of arguments for `fetchAnswer`,
 * or null for none. It returns {answer}, {error}, or {isWaiting, isAway}, and the page is drawn again when that changes.
 */
export function answers(fetchAnswer) {
  let asked = null;
  let language;
  let reply = {};
  let timer;

  async function attempt(question) {
    let next;
    try {
      next = { answer: await fetchAnswer(...question) };
    } catch (error) {
      next = error instanceof Unreachable ? { isWaiting: true, isAway: true } : { error: error.message };
    }
    if (question !== asked) return;
    if (next.isAway) timer = setTimeout(attempt, RETRY, question);
    if (next.isAway && reply.isAway) return;
    reply = next;
    update();
  }

  return (question, wait = 0) => {
    if (!areSame(question, asked) || language !== spoken()) {
      clearTimeout(timer);
      [asked, language] = [question && [...question], spoken()];
      reply = question ? { isWaiting: true, isAway: reply.isAway } : {};
      if (question) timer = setTimeout(attempt, wait, asked);
    }
    return reply;
  };
}

export const away = () => _("The referee cannot be reached. The page keeps trying.");
