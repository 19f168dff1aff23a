// The two sections that a server with an event adds to the page.

import { drawDirector } from "./director/director.js";
import { feed } from "./director/office.js";
import { dropRoster } from "./director/roster-field.js";
import { drawHall } from "./hall/hall.js";
import { setEventLanguage } from "./shared/language-choice.js";
import { _ } from "./shared/language.js";
import { ask, complain } from "./shared/server.js";

function loadStyles(name) {
  const href = new URL(name, import.meta.url);
  return new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror })));
}

export async function eventSections() {
  // A phone that comes by its table's code never shows the hall.
  ask("ui/event").then(({ language }) => setEventLanguage(language), () => null);
  await Promise.all(["hall/event.css", "hall/projector.css"].map(loadStyles));
  const refuse = () => complain(_("This screen takes no files. Open a record under Check."));
  return [
    // Translators: four of these share one row on a phone, so keep it to ten letters or so.
    { name: "event", kind: "evening", title: () => _("Event"), draw: drawHall, drop: refuse },
    // Translators: four of these share one row on a phone, so keep it to ten letters or so.
    { name: "director", kind: "evening", title: () => _("Director"), draw: drawDirector, drop: (files) => (feed.value?.ready === false ? dropRoster(files) : refuse()) },
  ];
}
