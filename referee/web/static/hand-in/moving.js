// Moves a game to the board that its players have after a swap or a new draw.

import { loadGame, saveGame } from "../games/games.js";
import { written } from "../games/history.js";
import { withCardsTag } from "../notation/alphabet.js";
import { ofKind, statementsOf, textOf } from "../notation/lines.js";
import { nameKey } from "../notation/names.js";
import { positionOf } from "../notation/position.js";
import { usualAlphabet } from "../notation/spelling.js";
import { seatOf, seatedIds } from "./seats.js";

const isPlace = ofKind("event", "round", "board");

function sidesIn(text) {
  const { players, sides } = positionOf(text);
  return JSON.stringify(sides.map((seats) => seats.map((seat) => nameKey(players[seat])).sort()).sort());
}

/** A pairing names no letters, so that paper may use either. A phone uses those of the language. */
export function newSheet(pairing) {
  const position = positionOf(pairing);
  const alphabet = usualAlphabet(position.language);
  return alphabet === "english" ? pairing : withCardsTag({ ...position, alphabet }, pairing);
}

export function isUntouched(id) {
  const { text, redo, draft } = loadGame(id);
  return text === newSheet(seatOf(id).pairing) && !redo.length && !draft;
}

/** The game that these players began under another code of this round, or the one that a new code was asked for. */
export function gameToMove(table, wanted) {
  const isOfRound = (seat) => seat.event === table.event && seat.round === table.round;
  const ids = seatedIds().filter((id) => (wanted ? id === wanted : isOfRound(seatOf(id))));
  return ids.find((id) => !isUntouched(id) && sidesIn(loadGame(id).text) === sidesIn(table.pairing));
}

/** The seats stay as they were played. Only the tags that name the board are the new pairing's. */
export function retag(id, { pairing }) {
  const game = loadGame(id);
  const places = statementsOf(pairing).filter(isPlace);
  const anew = (old) => (places.find(ofKind(old.kind)) ?? old).line;
  saveGame(id, written(game, textOf(statementsOf(game.text).map(anew))));
}
