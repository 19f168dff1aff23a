// The roster of a new event, typed or as a file, and the names that are read in it.

import { PAUSE, answers } from "../shared/answers.js";
import { button, capital, fileButton, labelled } from "../shared/dom.js";
import { draftOf } from "../shared/forms.js";
import { _, ngettext, pgettext } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { guarded } from "../shared/server.js";
import { askAsDirector } from "./office.js";

const MOST_MEGABYTES = 2;

/** The file's `name` and `bytes`, if one is chosen. */
export const rosterChoice = () => draftOf("event-roster");

export const dropRoster = guarded(async ([file, ...more]) => {
  if (more.length) throw new Error(_("A roster is one file."));
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(_("{name} is too large for a roster, which may be at most {most} MB.", { name: file.name, most: MOST_MEGABYTES }));
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  rosterChoice().set({ name: file.name, bytes: btoa(bytes.join("")) });
});

export function rosterFile(typed) {
  const { name, bytes } = rosterChoice().values;
  return name ? new File([Uint8Array.from(atob(bytes), (sign) => sign.charCodeAt(0))], name) : new File([typed], `${pgettext("file name", "roster")}.txt`);
}

const askNames = answers((typed, _bytes, teams) => {
  const upload = new FormData();
  upload.append("roster", rosterFile(typed));
  return askAsDirector(teams ? "/names?teams" : "/names", upload);
});

export function drawNames({ answer, error, isWaiting }) {
  const content = answer && [
    make("b", ngettext("{count} name is read:", "{count} names are read:", answer.names.length)),
    make("ol", answer.names.map((name) => make("li", name))),
    answer.remarks.map((said) => make("p.quiet", capital(said))),
  ];
  return make("div.names-read", { "aria-busy": String(Boolean(isWaiting)), keepsHeight: isWaiting }, content, error && make("p.trouble", error));
}

export function drawRoster(form) {
  const [{ roster = "", seats }, file] = [form.values, rosterChoice()];
  const typed = form.area("roster", { rows: 8, wrap: null, autocapitalize: null, required: true, placeholder: "Anna Berg\nBjørn Dahl" });
  return make(
    "div#roster-field",
    !file.isTouched && make("div.fields", labelled(_("The players, one on each line"), typed, "wide")),
    make("p.chosen", { role: "status" }, file.isTouched && [make("b", _("The roster is {name}.", file.values)), " ", button(".small", _("Type the names instead"), () => file.reset())]),
    make("div.toolbar", fileButton(".small", _("Use a file"), dropRoster), make("span.quiet", _("Text, CSV or Excel. Write a team as Anna & Carl. Latecomers can be added later."))),
    drawNames(askNames(file.isTouched || roster.trim() ? [roster, file.values.bytes, seats === "teams"] : null, PAUSE)),
  );
}
