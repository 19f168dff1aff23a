// Starts the built site's referee, and shows how far it has come.

import { byId } from "../shared/dom.js";
import { onState, start } from "./engine.js";
import { keepOffline, offerInstalling } from "./offline.js";

const RETRY_AFTER = 10_000;
/** The strip has one line. The foot of the page tells a failure in full. */
const IN_SHORT = { starting: "Starting the referee…", ready: "", unfit: "The referee cannot start: see below." };
const told = { failure: null, offline: "" };
let retry;

function tell(news) {
  Object.assign(told, news);
  byId("site-state").textContent = told.failure ?? told.offline;
}

function drawProgress({ state, percent, failure }) {
  const bar = byId("starting-bar");
  document.documentElement.dataset.referee = state;
  byId("starting").hidden = state === "ready";
  bar.hidden = Boolean(failure);
  if (state === "loading") bar.value = percent / 100;
  else bar.removeAttribute("value");
  byId("starting-text").textContent = IN_SHORT[state] ?? failure ?? `Loading the referee: ${percent}%`;
  tell({ failure });
}

onState(drawProgress);
onState(({ state, failure }) => {
  // Not before the download has ended: the offline copy then comes from the browser's cache.
  if (state === "starting") keepOffline((offline) => tell({ offline }));
  clearTimeout(retry);
  if (failure) retry = setTimeout(start, RETRY_AFTER);
});
addEventListener("online", start);
offerInstalling();
start();
