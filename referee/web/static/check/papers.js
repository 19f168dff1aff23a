// What has been done to the two sheets on the desk: the steps to undo, and what the page to sign must say.

import { _, filled, spoken, translated } from "../shared/language.js";
import { changeDesk } from "./desk.js";
import { check } from "./state.js";

const STEPS_TO_UNDO = 20;

/** Text that was typed in has no earlier form to differ from, until the page has written in it. */
const isEdited = ({ written, text }) => written !== "" && text !== written;

/** A sentence that is kept, to be said in whichever language is spoken when it is shown. */
export const saying = (sentence, fields = {}) => ({ sentence, fields });

/** What a step did. The referee's remarks are kept as words, like all that an older page kept. */
export function saidOf({ said }) {
  const words = (part) => (part.sentence ? filled(translated(part.sentence), part.fields) : part.language ? part.language === spoken() && part.text : part);
  return [said].flat().map(words).filter(Boolean).join(" ");
}

/** What to call a file that the record came from. The lines of one that became notation are not the file's own. */
export function fileName({ name, kind }) {
  const names = { sample: _("the sample {name}", { name }), link: _("a record from a link"), converted: _("{name} as notation", { name }) };
  return names[kind] ?? name;
}

const joined = (files) => files.map(fileName).join(" + ");

/** Changes the desk in a way that can be undone. `said` is a list of sayings. `change` is {kind, game, games}, if the report must name it. */
export function amend(values, said, change = null) {
  const { desk } = check;
  const after = { ...values };
  if ("text" in values) {
    after.written = values.text;
    after.changes = [...desk.changes, isEdited(desk) && { kind: "edit" }, change].filter(Boolean);
  }
  const before = Object.fromEntries(Object.keys(after).map((name) => [name, desk[name]]));
  const typed = Object.fromEntries(Object.entries(values).filter(([, value]) => typeof value === "string"));
  changeDesk({ ...after, steps: [...desk.steps, { before, typed, said }].slice(-STEPS_TO_UNDO) });
}

/** The last change, unless undoing it would also undo what has been typed since. */
export function lastStep(desk) {
  const step = desk.steps[desk.steps.length - 1];
  return step && Object.entries(step.typed).every(([name, value]) => desk[name] === value) ? step : null;
}

export function undoStep() {
  const step = lastStep(check.desk);
  if (step) changeDesk({ ...step.before, steps: check.desk.steps.slice(0, -1) });
}

function fileOf({ files }, index, games) {
  if (files.length < 2) return files[0] && fileName(files[0]);
  const names = files.flatMap((file) => Array(file.games).fill(fileName(file)));
  return names.length === games ? _("{name} as joined with other files", { name: names[index] }) : joined(files);
}

/** The text as it was before this game was merged with this second sheet, if it was. */
export const unmerged = ({ changes, other }, index) => changes.find((change) => change.game === index && change.merged?.other === other)?.merged.text;

/** What the page to sign must say about one of the text's games. Once games are added or removed, every change counts. `twin` is its other sheet in the text. */
export function provenance(desk, index, games, twin) {
  const own = desk.changes.filter((change) => change.game === index || change.games !== games);
  const { second } = desk;
  const name = second && (second.files ? joined(second.files) : second.name);
  return {
    name: fileOf(desk, index, games),
    other_name: second ? (second.written === desk.other ? name : _("{name} as edited", { name })) : twin === null || desk.other ? undefined : fileOf(desk, twin, games),
    changes: [...new Set([...own.map(({ kind }) => kind), ...(isEdited(desk) ? ["edit"] : [])])],
  };
}
