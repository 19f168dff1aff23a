// Draws the field for a board's code, and then the board. Its parts are never replaced, so an answer costs no tap and no typing.

import { loadGame } from "../recorder/games.js";
import { titleOf } from "../recorder/notation.js";
import { positionOf } from "../recorder/position.js";
import { rulesIn } from "../recorder/vocabulary.js";
import { byId, capital, say, setValue } from "../shared/dom.js";
import { _, spoken } from "../shared/language.js";
import { isUntouched } from "./table-moving.js";
import { boardName } from "./table-words.js";

const titleOfGame = (id) => titleOf(positionOf(loadGame(id).text));

/** Each part gets its words, and one with none is hidden. */
function show(parts) {
  for (const [part, words] of Object.entries(parts)) {
    const element = byId(`join-${part}`);
    element.hidden = !words;
    say(element, words || "");
  }
}

function noteOn({ table, forGame, movable }) {
  if (table.sides.length === 1) return _("{name} has a bye, so there is no score to keep.", { name: table.sides[0] });
  if (table.closed) return _("This round is closed, so the director takes no more from its tables. Ask for the code of the new round.");
  if (movable) return _("This browser has a game that these players began under another code.");
  if (forGame && !isUntouched(forGame)) return _("This board is for other players than {game}, so that game stays here as it is. If its names are wrong, mend them in its text and type the code again.", { game: titleOfGame(forGame) });
  return table.record && _("The director already has play from this board. Go on from it if this phone takes the place of another.");
}

function drawBoard(joining) {
  const { table, movable, depth } = joining;
  const position = positionOf(table.pairing);
  const isOpen = !table.closed && table.sides.length !== 1;
  const start = movable ? _("Start a new game") : _("Start");
  show({
    event: table.event,
    names: titleOf(position) || table.sides.join(", "),
    rules: _("Rules: {rules}", { rules: capital(rulesIn(position.tags.rules ?? "standard", spoken())) }),
    note: noteOn(joining),
    legend: _("Keep score"),
    moves: _("Move by move: the referee sees every foul"),
    deals: _("Deal by deal: a few taps after each deal"),
    result: _("The result only"),
    move: isOpen && movable && _("Go on with that game at this board"),
    record: isOpen && table.record && _("Go on from the director's record"),
    pairing: isOpen && (table.record ? _("Keep a second sheet of my own") : start),
  });
  byId("join-record").classList.toggle("primary", !movable);
  byId("join-pairing").classList.toggle("primary", !movable && !table.record);
  byId("join-depth").hidden = !isOpen;
  for (const choice of byId("join-depth").elements) choice.checked = choice.value === depth;
}

export function drawJoining(joining) {
  const { isShown, typed = "", code, table, forGame, trouble } = joining;
  byId("join").hidden = !isShown;
  // A game that is started by hand never reaches the director, so that form is out of the way while a board is being opened.
  byId("new-game").hidden = isShown && Boolean(code || forGame);
  if (!isShown) return;
  byId("join-form").hidden = Boolean(table);
  byId("join-board").hidden = !table;
  setValue(byId("join-code"), table ? "" : typed);
  const asked = forGame ? _("A new code for {game}", { game: titleOfGame(forGame) }) : _("Keep score at a board");
  show({
    title: table ? boardName(table) : asked,
    label: _("The code on your board's slip"),
    open: _("Open"),
    waiting: code && !table && !trouble && _("Asking for the board…"),
    trouble,
    cancel: (code || forGame) && (table ? _("Another board") : _("Cancel")),
  });
  if (table) drawBoard(joining);
}
