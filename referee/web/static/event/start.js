// Adds the event's two sections to the page.

import { byId, make } from "../shared/dom.js";
import { setEventLanguage } from "../shared/language-choice.js";
import { _ } from "../shared/language.js";
import { ask, complain } from "../shared/server.js";
import { startDirector } from "./director.js";
import { startHall } from "./hall.js";
import { dropRoster } from "./roster-field.js";

function loadStyles(name) {
  return new Promise((onload, onerror) => document.head.append(make("link", { rel: "stylesheet", href: new URL(name, import.meta.url), onload, onerror })));
}

/** Gives what each section does with dropped files. */
export async function startEvent() {
  // A phone that comes by its table's code never shows the hall.
  ask("ui/event").then(({ language }) => setEventLanguage(language), () => null);
  await Promise.all(["event.css", "projector.css"].map(loadStyles));
  document.body.classList.add("with-event");
  for (const link of document.querySelectorAll("nav a[href='#event'], nav a[href='#director']")) link.hidden = false;
  startHall();
  startDirector();
  const refuse = () => complain(_("This screen takes no files. Open a record under Check."));
  return { event: refuse, director: (files) => (byId("roster-field") ? dropRoster(files) : refuse()) };
}
