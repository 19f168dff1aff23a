// Starts a game to keep score of, or takes up one that is kept. Neither needs the referee.

import { consult } from "../games/adviser.js";
import { createGame, keptIds, removeGame, spokenIn, viewOf } from "../games/games.js";
import { drawDepths, drawJoining, isOpeningABoard } from "../hand-in/join-screen.js";
import { leaveSeat, seatOf } from "../hand-in/seats.js";
import { boardName, handInOf, staleWords } from "../hand-in/words.js";
import { ofKind, statementsOf, textOf } from "../notation/lines.js";
import { nameKey, tidy } from "../notation/names.js";
import { headerLines, titleOf } from "../notation/spelling.js";
import { drawHouseRules, drawRuleSet } from "../rules/form.js";
import { ruleValues, tagOf } from "../rules/settings.js";
import { answers } from "../shared/answers.js";
import { button, fileButton, labelled, unbroken } from "../shared/dom.js";
import { draftOf, submitting, ticked } from "../shared/forms.js";
import { _, dateAndTime, spoken } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { Unreachable, ask, complain, guarded } from "../shared/server.js";
import { update } from "../shared/state.js";
import { read, write } from "../shared/store.js";
import { downloadGame } from "./handing-over.js";

const SEATS = ["player-0", "player-1", "player-2", "player-3"];
/** The rules and the depth stay for the next game, and the event for the rest of the day. */
const USUAL = "casino.usual";

const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

function usualValues() {
  const { rules, teams, event, depth = "moves", today: day } = read(USUAL) ?? {};
  return { ...ruleValues(rules), teams, depth, event: day === today() ? event : "" };
}

function begin(text, depth) {
  location.hash = `record/${createGame(text, depth)}`;
}

/** Only the referee reads JSON and the rarer encodings. */
async function textIn(file) {
  try {
    return (await ask("ui/open", file)).text;
  } catch (error) {
    const text = error instanceof Unreachable ? await file.text() : "";
    if (statementsOf(text).some(ofKind("players")) && !text.includes("\ufffd")) return text;
    throw error;
  }
}

/** One who has gone elsewhere while the file was read stays there, and finds its game in the list. */
export const continueFile = guarded(async ([file]) => {
  const from = location.hash;
  const text = await textIn(file);
  if (location.hash === from) return begin(text);
  createGame(text);
  return update();
});

function whyNot(players, teams) {
  if (players.length < 2) return _("A game needs at least two players.");
  if (new Set(players.map(nameKey)).size < players.length) return _("Two players have the same name. Add an initial to tell them apart.");
  return teams && players.length !== 4 ? _("Teams need four players.") : null;
}

function startGame(form) {
  const { teams, event = "", round = "", depth } = form.values;
  const players = SEATS.map((seat) => tidy(form.values[seat] ?? "")).filter(Boolean);
  const refusal = whyNot(players, teams);
  complain(refusal);
  if (refusal) return;
  const tags = { rules: tagOf(form.values), event: tidy(event), round: tidy(round), date: today() };
  begin(textOf(headerLines({ players, teams, language: spoken(), ...tags })), depth);
  write(USUAL, { rules: tags.rules, teams, event, depth, today: today() });
  form.reset();
}

function drawNewGame() {
  const [form, placeholder] = [draftOf("lobby", usualValues()), _("optional")];
  const player = (name, seat) => labelled(_("Player {number}", { number: seat + 1 }), form.input(name, { name: "player", maxlength: 60, ...(seat < 2 ? { required: true } : { placeholder }) }));
  return make(
    "form#new-game.panel",
    { onsubmit: submitting(() => startGame(form)) },
    make("h2", _("A new game")),
    make("p.quiet", _("Name the players clockwise. You never need to see a hand.")),
    make(
      "div.fields",
      SEATS.map(player),
      ticked(form.tick("teams"), _("Teams: 1 and 3 against 2 and 4"), "inline.wide"),
      labelled(_("Event"), form.input("event", { maxlength: 200, placeholder, autocomplete: null })),
      labelled(_("Round"), form.input("round", { maxlength: 40, placeholder })),
      drawRuleSet(form),
    ),
    drawHouseRules(form),
    drawDepths(form, "depth"),
    make("button.primary", _("Start")),
  );
}

function standingOf({ advice, totals }) {
  const points = totals?.join("-");
  if (!advice) return points ? _("{points}, not yet checked", { points }) : _("not yet checked");
  const standing = advice.result ?? (points ? _("{points}, not finished", { points }) : _("not finished"));
  return advice.errors.length ? _("{standing} (the record has errors)", { standing }) : standing;
}

function drawKept(view) {
  const [title, handIn] = [titleOf(view.position) || _("A game"), handInOf(view)];
  const forget = () => {
    const isLacking = handIn?.isHeld === false;
    const warning = _("The director does not have this record of {title}. If you delete it, what was not sent is lost. Delete it all the same?", { title });
    if (confirm(isLacking ? warning : _("Delete {title} from this browser? This cannot be undone.", { title }))) {
      removeGame(view.id);
      leaveSeat(view.id);
    }
    update();
  };
  const { event, round } = view.position.tags;
  const when = dateAndTime(view.game.started);
  const seat = seatOf(view.id);
  const place = [event, seat ? boardName(seat) : round && _("Round {round}", { round }), when].filter(Boolean).join(" · ");
  const handed = handIn && make(`span.handed-in.${handIn.tone}`, handIn.isStale ? `${handIn.line} ${staleWords()}` : handIn.line);
  return make(
    "li",
    { key: view.id },
    make("a", { href: `#record/${view.id}` }, title, make("span.standing", unbroken(standingOf(view))), handed, make("span.quiet", place)),
    button(".small", _("Download"), () => downloadGame(view)),
    button(".small", _("Delete"), forget),
  );
}

/** Each is asked about once, so that neither a refusal nor a tab in another language holds up the others. */
const asked = new Set();
const questionOn = ({ id, game }) => [id, game.revision, spoken()].join();
const askAdvice = answers((id, text, question) => consult(id, { text }).catch((error) => error instanceof Unreachable && Promise.reject(error)).then(() => asked.add(question)));

/** One by one, it gets the standing of each game that was left unchecked, or checked in another language. */
export function drawLobby() {
  const views = keptIds().map(viewOf);
  const unchecked = views.find((view) => !asked.has(questionOn(view)) && (!view.advice || spokenIn(view.advice) !== spoken()));
  askAdvice(unchecked ? [unchecked.id, unchecked.game.text, questionOn(unchecked)] : null);
  return make(
    "div#lobby.narrow",
    drawJoining(),
    // A game that is started by hand never reaches the director.
    !isOpeningABoard() && drawNewGame(),
    make(
      "section.panel",
      make("div.heading", make("h2", _("Games in this browser")), fileButton(".small", _("Continue a file"), continueFile, { id: "continue" })),
      make("ul#kept.kept", views.length ? views.map(drawKept) : make("li.quiet", _("None yet."))),
    ),
  );
}
