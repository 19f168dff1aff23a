// The state of the page's frame, of Check and of Standings. The recorder's games are in store.js.
// Handlers only call `update`, and each screen draws itself from `state`. Values are replaced, never changed.

import { onLanguage, wording } from "./language.js";

export const state = {
  section: null,
  /** The samples, rule sets and scoring cards, once the referee has told them. */
  setup: null,
  /** Whether the browser has refused to store something. */
  isUnkept: false,

  /** Check: the record that is open with all that belongs to it, and those that were open before. See check/desk.js. */
  desk: null,
  earlier: [],
  /** Dropped files that the referee has not read yet. */
  incoming: [],
  /** Where the replay is, and which deals are unfolded on the score sheet. Null is as a game opens. */
  place: null,
  unfolded: null,
  /** Whether the last change to the desk was typed. */
  isTyping: false,
  /** Whether the buttons that change the record rest after a tap. */
  isResting: false,
  /** The last link that was made, with the text that it holds. */
  link: null,
  /** What has been typed into Score from piles. */
  piles: {},

  /** Standings: the files, oldest first, the match points and the tie-breaks. See standings/files.js. */
  files: [],
  removed: [],
  points: "2,1,0",
  tieBreaks: "head-to-head,difference,points",
};

const watchers = [];

export function watch(draw) {
  watchers.push(draw);
}

export function update(changes = {}) {
  Object.assign(state, changes);
  for (const draw of watchers) draw();
}

onLanguage(update);

export const areSame = (some, others) => Boolean(some && others) && some.length === others.length && some.every((value, at) => value === others[at]);

/** Wraps a function so that it runs only for new arguments, or in a new language. A button that is drawn anew under a finger loses the tap. */
export function whenChanged(action) {
  let last, result;
  return (...values) => {
    if (!areSame(last, [wording(), ...values])) {
      last = [wording(), ...values];
      result = action(...values);
    }
    return result;
  };
}

/** Plain http has no `crypto.randomUUID`. */
export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
