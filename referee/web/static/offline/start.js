// Starts the built site's referee, and shows how far it has come.

import "../shared/language-choice.js"; // first, since it reads the page before anything is drawn
import { byId } from "../shared/dom.js";
import { _, filled, onLanguage, spoken, translated } from "../shared/language.js";
import { onState, site, start } from "./engine.js";
import { keepOffline, offerInstalling } from "./offline.js";

const RETRY_AFTER = 10_000;
const told = { state: null, percent: 0, failure: null, offline: "" };
let retry;

function tell(news) {
  Object.assign(told, news);
  const { state, percent, failure, offline } = told;
  const bar = byId("starting-bar");
  document.documentElement.dataset.referee = state;
  byId("starting").hidden = state === "ready";
  bar.hidden = Boolean(failure);
  if (state === "loading") bar.value = percent / 100;
  else bar.removeAttribute("value");
  // The strip has one line. The foot of the page tells a failure in full.
  const inShort = { loading: _("Loading the referee: {percent}%", { percent }), starting: _("Starting the referee…"), ready: "", unfit: _("The referee cannot start: see below.") };
  byId("starting-text").textContent = inShort[state] ?? translated(failure);
  byId("site-state").textContent = filled(translated(failure ?? offline), site);
}

/** The name on the home screen is in the language spoken. */
function nameManifest() {
  document.querySelector("link[rel=manifest]").href = spoken() === "en" ? "manifest.json" : `manifest.${spoken()}.json`;
}

onState(tell);
onLanguage(tell);
onLanguage(nameManifest);
nameManifest();
onState(({ state, failure }) => {
  // Not before the download has ended: the offline copy then comes from the browser's cache.
  if (state === "starting") keepOffline((offline) => tell({ offline }));
  clearTimeout(retry);
  if (failure) retry = setTimeout(start, RETRY_AFTER);
});
addEventListener("online", start);
offerInstalling();
start();
