// The field for a board's code, and then the board.

import { loadGame } from "../games/games.js";
import { positionOf } from "../notation/position.js";
import { titleOf } from "../notation/spelling.js";
import { rulesInWords } from "../rules/form.js";
import { button } from "../shared/dom.js";
import { submitting, ticked } from "../shared/forms.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { state } from "../shared/state.js";
import { asking, begin, joinForm, keep, needsCode, submitCode } from "./joining.js";
import { gameToMove, isUntouched } from "./moving.js";
import { seatedIds } from "./seats.js";
import { boardName } from "./words.js";

const titleOfGame = (id) => titleOf(positionOf(loadGame(id).text));

export function drawDepths(form, name, id) {
  const depths = { moves: _("Move by move: the referee sees every foul"), deals: _("Deal by deal: a few taps after each deal"), result: _("The result only") };
  return make("fieldset", { id }, make("legend", _("Keep score")), Object.entries(depths).map(([depth, words]) => ticked(form.radio("depth", depth, { name }), words)));
}

function noteOn(table, forGame, movable) {
  if (table.sides.length === 1) return _("{name} has a bye, so there is no score to keep.", { name: table.sides[0] });
  if (table.closed) return _("This round is closed, so the director takes no more from its tables. Ask for the code of the new round.");
  if (movable) return _("This browser has a game that these players began under another code.");
  if (forGame && !isUntouched(forGame)) return _("This board is for other players than {game}, so that game stays here as it is. If its names are wrong, mend them in its text and type the code again.", { game: titleOfGame(forGame) });
  return table.record && _("The director already has play from this board. Go on from it if this phone takes the place of another.");
}

function drawBoard(form, table, forGame) {
  const [position, movable] = [positionOf(table.pairing), gameToMove(table, forGame)];
  const note = noteOn(table, forGame, movable);
  const ways = [
    movable && ["move", _("Go on with that game at this board")],
    table.record && ["record", _("Go on from the director's record")],
    ["pairing", table.record ? _("Keep a second sheet of my own") : movable ? _("Start a new game") : _("Start")],
  ];
  const way = ([how, words], at) => button(`#join-${how}.${at ? "" : "primary"}`, words, () => begin(how));
  return make(
    "div#join-board",
    make("p#join-event.quiet", table.event),
    make("p#join-names", titleOf(position) || table.sides.join(", ")),
    make("p#join-rules", _("Rules: {rules}", { rules: rulesInWords(position.tags.rules) })),
    note && make("p#join-note.notice-bar", { role: "status" }, note),
    !table.closed && table.sides.length !== 1 && [drawDepths(form, "board-depth", "join-depth"), make("div.choices", ways.filter(Boolean).map(way))],
  );
}

function drawCode(form, forGame) {
  const oninput = ({ target }) => keep({ typed: target.value, forGame });
  return make(
    "form#join-form.join-form",
    { onsubmit: submitting(submitCode) },
    make("label.quiet", { for: "join-code" }, _("The code on your board's slip")),
    form.input("typed", { id: "join-code", maxlength: 200, autocapitalize: "characters", autocorrect: "off", spellcheck: "false", enterkeyhint: "go", oninput }),
    make("button#join-open.primary", _("Open")),
  );
}

function isShown() {
  const { code, table } = joinForm().values;
  return state.setup ? state.setup.event || table : code || seatedIds().length > 0;
}

export const isOpeningABoard = () => isShown() && (joinForm().values.code || needsCode());

export function drawJoining() {
  const [form, forGame] = [joinForm(), needsCode()];
  const { code, table } = form.values;
  const title = table ? boardName(table) : forGame ? _("A new code for {game}", { game: titleOfGame(forGame) }) : _("Keep score at a board");
  const content = [
    make("h2#join-title", title),
    table ? drawBoard(form, table, forGame) : drawCode(form, forGame),
    code && !table && !asking.why && make("p#join-waiting.quiet", { role: "status" }, _("Asking for the board…")),
    asking.why && make("p#join-trouble.trouble", { role: "alert" }, asking.why()),
    (code || forGame) && button("#join-cancel.small", table ? _("Another board") : _("Cancel"), () => keep(null)),
  ];
  return isShown() && make("section#join.panel", { "aria-label": title }, content);
}
