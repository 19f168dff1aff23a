// The roster of a new event, typed or as a file. The file is kept in the browser too, so that it outlasts a reload.

import { PAUSE, answers } from "../shared/answers.js";
import { button, byId, capital, fill, make, onFiles } from "../shared/dom.js";
import { _, ngettext, pgettext } from "../shared/language.js";
import { guarded } from "../shared/server.js";
import { update } from "../shared/state.js";
import { erase, read, write } from "../shared/store.js";
import { askAsDirector, labelled } from "./office.js";

const KEY = "casino.event-roster";
const MOST_MEGABYTES = 2;

function showFile(field = byId("roster-field")) {
  const [file, typed] = [read(KEY), field.querySelector("textarea")];
  typed.parentNode.hidden = typed.disabled = Boolean(file);
  fill(field.querySelector(".chosen"), file && [make("b", _("The roster is {name}.", file)), " ", button(_("Type the names instead"), () => (forgetRoster(), showFile(), update()))]);
}

export const dropRoster = guarded(async ([file, ...more]) => {
  if (more.length) throw new Error(_("A roster is one file."));
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(_("{name} is too large for a roster, which may be at most {most} MB.", { name: file.name, most: MOST_MEGABYTES }));
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  write(KEY, { name: file.name, bytes: btoa(bytes.join("")) });
  showFile();
  update();
});

export const forgetRoster = () => erase(KEY);

export function rosterFile(typed) {
  const file = read(KEY);
  return file ? new File([Uint8Array.from(atob(file.bytes), (sign) => sign.charCodeAt(0))], file.name) : new File([typed], `${pgettext("file name", "roster")}.txt`);
}

const askNames = answers((typed, _bytes, teams) => {
  const upload = new FormData();
  upload.append("roster", rosterFile(typed));
  return askAsDirector(teams ? "/names?teams" : "/names", upload);
});

/** Shows who would be entered. The last answer stays while the next is awaited, so that the form does not jump. */
export function drawNames(form) {
  const [typed, file, host] = [form.elements.roster.value, read(KEY), form.querySelector(".names-read")];
  const { answer, error, isWaiting } = askNames(file || typed.trim() ? [typed, file?.bytes, form.elements.seats.value === "teams"] : null, PAUSE);
  host.setAttribute("aria-busy", Boolean(isWaiting));
  if (isWaiting) return;
  const drawAnswer = ({ names, remarks }) => [
    make("b", ngettext("{count} name is read:", "{count} names are read:", names.length)),
    make("ol", names.map((name) => make("li", name))),
    remarks.map((said) => make("p.quiet", capital(said))),
  ];
  fill(host, answer ? drawAnswer(answer) : error && make("p.trouble", error));
}

export function drawRoster() {
  const chooser = make("input.unseen", { type: "file" });
  onFiles(chooser, dropRoster);
  const field = make(
    "div",
    { id: "roster-field" },
    make("div.fields", labelled(_("The players, one on each line"), make("textarea", { name: "roster", rows: 8, required: true, spellcheck: "false", placeholder: "Anna Berg\nBjørn Dahl" }), "wide")),
    make("p.chosen", { role: "status" }),
    make("div.toolbar", make("label.button.small", _("Use a file"), chooser), make("span.quiet", _("Text, CSV or Excel. Write a team as Anna & Carl. Latecomers can be added later."))),
    make("div.names-read"),
  );
  showFile(field);
  return field;
}
