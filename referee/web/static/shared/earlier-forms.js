// Brings the half-typed forms that the second released page stored to where forms.js looks for them. The others are there already.

import { draftOf } from "./forms.js";
import { read, tabNote, tabNotesIn } from "./store.js";

/** That page kept a tick for each button of a choice, as `depth=deals`. */
const withChoices = (values) => Object.fromEntries(Object.entries(values).flatMap(([name, value]) => (name.includes("=") ? (value ? [name.split("=")] : []) : [[name, value]])));

function move(name, convert) {
  const kept = tabNote(name).read();
  if (kept) convert(kept);
  tabNote(name).write(null);
}

export function takeEarlierForms() {
  const lobby = read("casino.lobby");
  if (Object.keys(lobby ?? {}).some((name) => name.includes("="))) draftOf("lobby").reset(withChoices(lobby));
  move("ruling", ({ subject, values }) => {
    const [id, , deal, number] = JSON.parse(subject);
    draftOf(["ruling", id, deal, number].join(".")).reset(values);
  });
  for (const place of tabNotesIn("forms.")) {
    move(`forms.${place}`, (forms) => {
      for (const [name, form] of Object.entries(forms)) if (form) draftOf(`${name}.${place}.${form.sides}`).reset({ ...form.values, sentOn: form.sentOn });
    });
  }
  for (const name of ["points", "tieBreaks"]) move(name, (value) => draftOf("standings").set({ [name]: value }));
}
