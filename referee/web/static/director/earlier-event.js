// The players of a new event, taken from one that lies beside it.

import { PAUSE, answers } from "../shared/answers.js";
import { capital, labelled } from "../shared/dom.js";
import { ticked } from "../shared/forms.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { askAsDirector } from "./office.js";
import { drawNames } from "./roster-field.js";

const askNames = answers((asked) => askAsDirector("/names-from", JSON.parse(asked)));
const askTie = answers((folder, top) => askAsDirector("/names-from", { folder, top, chosen: [] }));

/** A tick is for one event and one cut. */
const tickOf = ({ folder, top }, name) => `${folder}/${top}/${name}`;

export function earlierIn(values) {
  const ticks = Object.keys(values).filter((key) => values[key] === true && key.startsWith(tickOf(values, "")));
  return { folder: values.folder, top: values.top ? Number(values.top) : null, chosen: ticks.map((key) => key.slice(tickOf(values, "").length)) };
}

export const drawEarlierChoice = (form, beside) =>
  beside.length > 0 &&
  make("div.fields", labelled(_("Take the players and the settings from"), form.menu("folder", [["", _("No earlier event")], ...beside.map(({ folder, settings }) => [folder, settings.name === folder ? folder : `${settings.name} (${folder})`])]), "wide"));

export function drawEarlierPlayers(form) {
  const asked = earlierIn(form.values);
  const [names, tie] = [askNames([JSON.stringify(asked)], PAUSE), askTie([asked.folder, asked.top], PAUSE).answer];
  return make(
    "div#earlier-players",
    make("div.fields", labelled(_("How many of the best"), form.number("top", { min: 2, required: false, placeholder: _("everyone") }), "wide")),
    tie?.tied && [make("p.caution", _("{why}. Tick who goes on.", { why: capital(tie.question) })), make("div.ticks", tie.tied.map((name) => ticked(form.tick(tickOf(form.values, name)), name)))],
    !names.answer?.tied && drawNames(names),
  );
}
