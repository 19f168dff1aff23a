// The frame of the page, around the section that the address names.

import { drawCheck, startCheck } from "./check/check.js";
import { dropOnCheck, openLink } from "./check/opening.js";
import { routeOfTable } from "./hand-in/joining.js";
import { continueFile, drawLobby } from "./recorder/lobby.js";
import { drawRecorder, startRecorder } from "./recorder/recorder.js";
import { answers } from "./shared/answers.js";
import { takeKeyFromAddress } from "./shared/director-key.js";
import { button } from "./shared/dom.js";
import { startDropping } from "./shared/dropping.js";
import { takeEarlierForms } from "./shared/earlier-forms.js";
import { onSwitch, setEventLanguage } from "./shared/language-choice.js";
import { languageSwitch } from "./shared/language-switch.js";
import { _, spoken, translated } from "./shared/language.js";
import { make } from "./shared/patch.js";
import { ask, complain } from "./shared/server.js";
import { mount, state, update, whenever } from "./shared/state.js";
import { guardTaps } from "./shared/taps.js";
import { addRecords, drawStandings, startStandings } from "./standings/standings.js";

/** The first is the one at the bare address. Each has what it does with dropped files. */
const sections = [
  // Translators: four of these share one row on a phone, so keep it to ten letters or so.
  { name: "check", title: () => _("Check"), draw: drawCheck, drop: dropOnCheck },
  // Translators: four of these share one row on a phone, so keep it to ten letters or so.
  { name: "record", title: () => _("Keep score"), draw: () => drawRecorder() ?? drawLobby(), drop: continueFile },
  // Translators: four of these share one row on a phone, so keep it to ten letters or so.
  { name: "standings", title: () => _("Standings"), draw: drawStandings, drop: addRecords },
];

const sectionOf = (wanted) => sections.find(({ name }) => name === wanted) ?? sections[0];

function route() {
  takeKeyFromAddress();
  const written = location.hash.slice(1).split("/");
  const [name, path] = routeOfTable(...written) ?? written;
  update({ section: sectionOf(name).name, path, trouble: null, dialog: null });
  scrollTo(0, 0);
  openLink();
}

function drawPage() {
  const { name, draw, kind = "" } = sectionOf(state.section);
  const link = (each) => make("a", { key: each.name, href: `#${each.name}`, "aria-current": each.name === name && "page" }, each.title());
  document.title = _("Casino referee");
  document.documentElement.lang = spoken().replace(/_/g, "-");
  return [
    make("header", make("h1", make("span", document.title)), make("nav", { "aria-label": _("Sections") }, sections.map(link)), languageSwitch()),
    make(
      "div.banner",
      make("p#trouble.trouble", { role: "alert", hidden: !state.trouble }, state.trouble && translated(state.trouble)), // it may have come before the catalogue
      button("#dismiss", "×", () => complain(null), { "aria-label": _("Dismiss the message") }),
    ),
    make(`main#${name}.${kind}`, draw()),
  ];
}

/** Only a server with an event has these sections, so no other page loads them. */
async function addEvent() {
  const { eventSections } = await import("./event.js");
  sections.unshift(...(await eventSections()));
  if (location.hash.startsWith("#table") || sectionOf(location.hash.slice(1).split("/")[0]).name === state.section) update();
  else route();
}

/** No screen waits for the setup. It is asked for anew in each language, since it has the samples. */
const askSetup = answers(() => ask("ui/setup"));

function takeSetup(setup) {
  if (!setup) return;
  if (!setup.event) setEventLanguage(null);
  else if (!state.setup?.event) addEvent().catch(() => complain(_("The event's screens could not be loaded. Reload the page.")));
  update({ setup });
}

takeEarlierForms();
guardTaps();
onSwitch(() => complain(null));
startCheck();
startRecorder();
startStandings();
startDropping((files, target) => sectionOf(state.section).drop(files, target));
whenever(() => [askSetup([]).answer], takeSetup);
addEventListener("hashchange", route);
for (const type of ["storage", "pageshow"]) addEventListener(type, () => update());
route();
mount(document.getElementById("page"), drawPage);
