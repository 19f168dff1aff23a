// Starts the offline page's referee, and shows how far it has come.

import { button } from "../shared/dom.js";
import "../shared/language-choice.js";
import { _, filled, spoken, translated } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { mount, part } from "../shared/state.js";
import { onState, site, start } from "./engine.js";
import { keepOffline, offerInstalling } from "./offline.js";

const RETRY_AFTER = 10_000;
/** `offline` is a sentence to translate, and `install` asks the browser to add the page to the home screen. */
const [told, tell] = part("offline", { state: null, percent: 0, failure: null, offline: "", isNew: false, install: null, retry: undefined });

/** The strip has one line. The foot of the page tells a failure in full. */
function draw() {
  const { state, percent, failure, offline, isNew, install } = told;
  const inShort = { loading: _("Loading the referee: {percent}%", { percent }), starting: _("Starting the referee…"), ready: "", unfit: _("The referee cannot start: see below.") };
  document.documentElement.dataset.referee = state;
  document.querySelector("link[rel=manifest]").setAttribute("href", spoken() === "en" ? "manifest.json" : `manifest.${spoken()}.json`);
  return [
    make(
      "div#starting.starting",
      { hidden: !state || state === "ready" },
      !failure && make("progress#starting-bar", { max: 1, value: state === "loading" && percent / 100, "aria-labelledby": "starting-text" }),
      make("span#starting-text", inShort[state] ?? (failure && translated(failure))),
    ),
    make(
      "footer.site-footer",
      make("span#site-state", { role: "status" }, filled(translated(failure ?? offline), site)),
      isNew && button("#site-reload.small", _("Use the new version"), () => location.reload()),
      install && button("#site-install.small", _("Add to the home screen"), () => (tell({ install: null }), install())),
      make("a", { href: "licences.txt" }, _("Licences")),
    ),
  ];
}

onState((news) => {
  clearTimeout(told.retry);
  tell({ ...news, retry: news.failure && setTimeout(start, RETRY_AFTER) });
  // Not before the download has ended: the offline copy then comes from the browser's cache.
  if (news.state === "starting") keepOffline((offline, isNew = told.isNew) => tell({ offline, isNew }));
});
addEventListener("online", start);
offerInstalling((install) => tell({ install }));
mount(document.getElementById("offline"), draw);
start();
