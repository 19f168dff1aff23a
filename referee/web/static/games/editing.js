// The changes that the recorder's screens make to the open game. Each is stored and drawn at once, and only then is the referee asked.

import { advise } from "./adviser.js";
import { loadGame, openId, saveGame, viewOf } from "./games.js";
import { written } from "./history.js";

export const current = () => viewOf(openId());

export function change(changes) {
  saveGame(openId(), { ...loadGame(openId()), ...changes });
  advise();
}

export const select = (changes) => change({ selection: { ...current().selection, ...changes } });

/** One step of the history. `undoTo` is the selection that an undo of it puts back. */
export const write = (text, undoTo, changes) => change({ ...written(loadGame(openId()), text, undoTo), selection: {}, ...changes });
