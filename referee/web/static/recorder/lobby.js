// Starts a game to keep score of, or takes up one that is kept. Neither needs the referee.

import { onNews } from "../event/table-courier.js";
import { startJoining } from "../event/table-join.js";
import { leaveSeat, seatOf } from "../event/table-store.js";
import { boardName, handInOf, staleWords } from "../event/table-words.js";
import { byId, fill, make, onFiles, say } from "../shared/dom.js";
import { _, dateAndTime, onLanguage, spoken } from "../shared/language.js";
import { Unreachable, ask, complain, guarded } from "../shared/server.js";
import { consult } from "./adviser.js";
import { createGame, keptIds, removeGame, spokenIn, viewOf } from "./games.js";
import { downloadGame } from "./handing-in.js";
import { ofKind, statementsOf, textOf } from "./lines.js";
import { dropDraft, keepDraft } from "./lobby-draft.js";
import { nameKey, tidy } from "./names.js";
import { headerLines, titleOf } from "./notation.js";
import { chosenRules, loadRules } from "./rules-form.js";

const RETRY_MS = 2000;
let [isAsking, retry] = [false, undefined];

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
  return drawLobby();
});

function whyNot(players, teams) {
  if (players.length < 2) return _("A game needs at least two players.");
  if (new Set(players.map(nameKey)).size < players.length) return _("Two players have the same name. Add an initial to tell them apart.");
  return teams && players.length !== 4 ? _("Teams need four players.") : null;
}

function startGame(event) {
  event.preventDefault();
  const data = new FormData(event.target);
  const [players, teams] = [data.getAll("player").map(tidy).filter(Boolean), data.has("teams")];
  const refusal = whyNot(players, teams);
  complain(refusal);
  // The second half of a double tap comes before the screen has changed.
  if (refusal || location.hash.startsWith("#record/")) return;
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const tags = { rules: chosenRules(), event: tidy(data.get("event")), round: tidy(data.get("round")), date: today };
  begin(textOf(headerLines({ players, teams, language: spoken(), ...tags })), data.get("depth"));
  // The rules, the event and the depth stay for the next game of the evening.
  for (const input of event.target.querySelectorAll("[name=player], [name=round]")) input.value = "";
  dropDraft();
}

function standingOf({ advice, totals }) {
  const points = totals?.join("-");
  if (!advice) return points ? _("{points}, not yet checked", { points }) : _("not yet checked");
  const standing = advice.result ?? (points ? _("{points}, not finished", { points }) : _("not finished"));
  return advice.errors.length ? _("{standing} (the record has errors)", { standing }) : standing;
}

function drawKept(view) {
  const title = titleOf(view.position) || _("A game");
  const forget = () => {
    const now = viewOf(view.id);
    const isLacking = now && handInOf(now)?.isHeld === false;
    const warning = _("The director does not have this record of {title}. If you delete it, what was not sent is lost. Delete it all the same?", { title });
    if (confirm(isLacking ? warning : _("Delete {title} from this browser? This cannot be undone.", { title }))) {
      removeGame(view.id);
      leaveSeat(view.id);
    }
    drawList();
  };
  const { event, round } = view.position.tags;
  const when = dateAndTime(view.game.started);
  const seat = seatOf(view.id);
  const place = [event, seat ? boardName(seat) : round && _("Round {round}", { round }), when].filter(Boolean).join(" · ");
  return make(
    "li",
    make("a", { href: `#record/${view.id}` }, title, make("span.standing", standingOf(view)), seat && make("span.handed-in", { "data-game": view.id }), make("span.quiet", place)),
    make("button.small", { type: "button", onclick: () => downloadGame(viewOf(view.id)) }, _("Download")),
    make("button.small", { type: "button", onclick: forget }, _("Delete")),
  );
}

/** News of a hand-in changes only words, so that no button is replaced under a finger. */
function drawHandIns() {
  for (const line of byId("kept").querySelectorAll(".handed-in")) {
    const view = viewOf(line.dataset.game);
    const handIn = view && handInOf(view);
    if (!handIn) continue;
    line.className = `handed-in ${handIn.tone}`;
    say(line, handIn.isStale ? `${handIn.line} ${staleWords()}` : handIn.line);
    say(line.previousElementSibling, standingOf(view));
  }
}

function drawList() {
  const ids = keptIds();
  fill(byId("kept"), ids.length ? ids.map(viewOf).map(drawKept) : make("li.quiet", _("None yet.")));
  drawHandIns();
}

const isShown = () => location.hash.startsWith("#record") && !byId("lobby").hidden;

const needsAdvice = (view) => view && (!view.advice || spokenIn(view.advice) !== spoken());

/** Fetches the words for the rules, and the standing of each game that was left unchecked, or checked in another language. */
async function catchUp() {
  clearTimeout(retry);
  if (isAsking) return;
  isAsking = true;
  const language = spoken();
  try {
    await loadRules();
    for (const id of keptIds()) if (isShown() && needsAdvice(viewOf(id)) && (await consult(id))) drawList();
  } catch (error) {
    if (error instanceof Unreachable) retry = setTimeout(catchUp, RETRY_MS);
  }
  isAsking = false;
  if (language !== spoken()) catchUp();
}

export function drawLobby() {
  if (!isShown()) return;
  drawList();
  catchUp();
}

export function startLobby() {
  byId("new-game").onsubmit = startGame;
  keepDraft();
  // A field in a closed section cannot show what is wrong with it.
  byId("house-rules").addEventListener("invalid", () => (byId("house-rules").parentElement.open = true), true);
  onFiles(byId("continue"), continueFile);
  addEventListener("storage", () => isShown() && drawList());
  onNews(() => isShown() && drawHandIns());
  onLanguage(() => {
    if (isShown()) drawList();
    catchUp();
  });
  startJoining();
  catchUp();
}
