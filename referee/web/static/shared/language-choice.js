// Decides which language the page speaks, and gets its catalogue. Importing this starts it.
// Nothing waits for the network: the page speaks what this browser has kept, or else English, until more has come.

import { ENGLISH, speak, spoken } from "./language.js";
import { update } from "./state.js";
import { erase, read, write } from "./store.js";

const [CHOSEN, OF_EVENT, LIST] = ["casino.language", "casino.event-language", "casino.languages"];
const ALIASES = { no: "nb", nn: "nb" };
const RETRY = 5000;
const PATIENCE = 20_000;
export const PROJECTOR = "#event/projector";

const catalogues = new Map([["en", ENGLISH]]);
/** The files that have been asked for since the page was opened. */
const asked = new Set();
const switchListeners = [];

/** Each language that there is, with its own name for itself. */
export const languages = () => ({ en: "English", ...read(LIST) });
const isKnown = (code) => Object.keys(languages()).includes(code);

/** What the switch was set to, or null. */
export const chosen = () => [read(CHOSEN)].find(isKnown) ?? null;

function wanted() {
  const ofBrowser = navigator.languages.flatMap((tag) => [tag.replace(/-/g, "_"), tag.split("-")[0].toLowerCase()]).map((code) => ALIASES[code] ?? code);
  const ofEvent = read(OF_EVENT);
  return [chosen(), location.hash === PROJECTOR && ofEvent, ...ofBrowser, ofEvent, "en"].find(isKnown);
}

/** Whether the language that is wanted could not be had yet. */
export const isLacking = () => wanted() !== spoken();

/** Gets a file once a visit, and keeps it if it is new. `isSound` tells it from what a network's sign-in page sends. */
async function refresh(name, key, isSound) {
  if (asked.has(name)) return;
  asked.add(name);
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), PATIENCE);
  const file = await fetch(new URL(`../locale/${name}.json`, import.meta.url), { signal: control.signal })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  clearTimeout(timer);
  if (!isSound(file)) {
    if (!read(key)) setTimeout(() => (asked.delete(name), settle()), RETRY);
    return;
  }
  if (JSON.stringify(file) !== JSON.stringify(read(key))) {
    write(key, file);
    catalogues.delete(name);
  }
  settle();
}

/** Speaks the language that is wanted, as soon as it is at hand. */
export function settle() {
  const code = wanted();
  const key = `casino.catalogue.${code}`;
  const isSound = (file) => file?.language === code && Boolean(file.messages && file.plural);
  if (!catalogues.has(code) && isSound(read(key))) catalogues.set(code, read(key));
  if (catalogues.has(code)) speak(catalogues.get(code));
  refresh("languages", LIST, (file) => typeof file?.en === "string");
  if (code !== "en") refresh(code, key, isSound);
  update();
}

function remember(key, code) {
  if (code) write(key, code);
  else erase(key);
  settle();
}

/** Null leaves it to the browser and the event. */
export function choose(code) {
  for (const listener of switchListeners) listener();
  remember(CHOSEN, code);
}

/** Calls back when the user changes the language, and so has seen the messages that stand in the old one. */
export const onSwitch = (listener) => switchListeners.push(listener);

/** Null where there is no event, or it has no language yet. */
export const setEventLanguage = (code) => (code ?? null) !== read(OF_EVENT) && remember(OF_EVENT, code);

for (const type of ["languagechange", "hashchange"]) addEventListener(type, settle);
addEventListener("storage", ({ key }) => key === CHOSEN && settle());
settle();
