// Check's part of the state. Its values are replaced, never changed.

import { part } from "../shared/state.js";

export const [check, setCheck] = part("check", {
  /** The record that is open with all that belongs to it, and those that were open before. See desk.js. */
  desk: null,
  earlier: [],
  /** Dropped files that the referee has not read yet. */
  incoming: [],
  /** Where the replay is, and which deals are unfolded on the score sheet. Null is as a game opens. */
  place: null,
  unfolded: null,
  /** Whether the last change to the desk was typed, and whether the next one will replace a whole sheet. */
  isTyping: false,
  replacesAll: false,
  /** Whether a key has come since the browser last had a moment to itself, and whether a later one is not stored yet. */
  isInBurst: false,
  isBehind: false,
  /** The part of the editor that is in sight, in pixels. */
  sight: { top: 0, left: 0, height: 0, line: 20 },
  /** The games of the text that was last judged. */
  listed: {},
  /** The text, the game and the rules that a review was asked for. */
  reviewed: null,
  /** The last link that was made, with the text that it holds. */
  link: null,
});
