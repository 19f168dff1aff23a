// Starts the page's sections, and shows the one that the address names.

import { onSwitch, setEventLanguage } from "./shared/language-choice.js"; // first, since it reads the page before anything is drawn
import { startCheck } from "./check/check.js";
import { dropOnCheck, openLink } from "./check/opening.js";
import { takeTableLink } from "./event/table-join.js";
import { answers } from "./shared/answers.js";
import { takeKeyFromAddress } from "./shared/director-key.js";
import { byId, capital, fill, make } from "./shared/dom.js";
import { startDropping } from "./shared/dropping.js";
import { languageSwitch } from "./shared/language-switch.js";
import { _, onLanguage, spoken, translated } from "./shared/language.js";
import { continueFile, drawLobby, startLobby } from "./recorder/lobby.js";
import { openGame, startRecorder } from "./recorder/recorder.js";
import { wordFor } from "./recorder/vocabulary.js";
import { ask, complain } from "./shared/server.js";
import { state, update, watch, whenChanged } from "./shared/state.js";
import { addRecords, startStandings } from "./standings/standings.js";

const DROPS = { check: dropOnCheck, record: continueFile, standings: addRecords };
/** The section at the bare address. */
let home = "check";

function route() {
  takeKeyFromAddress();
  takeTableLink();
  const [name, game] = location.hash.slice(1).split("/");
  const section = Object.keys(DROPS).includes(name) ? name : home;
  complain(null);
  for (const link of document.querySelectorAll("nav a")) {
    const shown = link.hash === `#${section}`;
    if (shown) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
    byId(link.hash.slice(1)).hidden = !shown;
  }
  const recording = openGame(section === "record" && game);
  byId("recorder").hidden = !recording;
  byId("lobby").hidden = recording;
  if (section === "record") drawLobby();
  update({ section, isTyping: false });
  scrollTo(0, 0);
  openLink();
}

/** Only a server with an event has these sections, so no other page loads them. */
async function addEvent() {
  const { startEvent } = await import("./event/start.js");
  Object.assign(DROPS, await startEvent());
  home = "event";
  if (!["check", "record", "standings"].includes(location.hash.slice(1).split("/")[0])) route();
}

const askSetup = answers(() => ask("ui/setup"));

/** What is picked for Judge by is notation, and so is in the language spoken. */
const drawRuleSets = whenChanged((rules) => {
  const word = (name) => wordFor("settings", name, spoken());
  fill(byId("rule-sets"), rules.map(({ name }) => make("option", { value: word(name) }, capital(word(name)))));
  for (const list of document.querySelectorAll(".rule-sets")) {
    fill(list, rules.map(({ name }) => make("option", { value: name, selected: name === (state.piles.rules ?? "standard") }, capital(word(name)))));
  }
});

/** No screen waits for the setup: its lists are filled in when it comes. The page shows none of its sentences, so it serves in any language. */
function takeSetup() {
  if (state.setup) return drawRuleSets(state.setup.rules);
  const { answer: setup } = askSetup([]);
  if (!setup) return;
  update({ setup });
  if (setup.event) addEvent().catch(() => complain(_("The event's screens could not be loaded. Reload the page.")));
  else setEventLanguage(null);
}

for (const button of document.querySelectorAll("dialog .close")) button.onclick = () => button.closest("dialog").close();
byId("dismiss").onclick = () => complain(null);
onSwitch(() => complain(null));
onLanguage(() => complain(translated(byId("trouble").textContent))); // it may have come before the catalogue
document.querySelector("header").append(languageSwitch());
startCheck();
startLobby();
startRecorder();
startStandings();
startDropping((files, target) => DROPS[state.section](files, target));
watch(takeSetup);
addEventListener("hashchange", route);
route();
