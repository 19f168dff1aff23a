// The list of samples, and the few lines that the empty editor shows.

import { keywordIn } from "../notation/lines.js";
import { spell, usualAlphabet } from "../notation/spelling.js";
import { languageOf, wordFor } from "../notation/vocabulary.js";
import { capital } from "../shared/dom.js";
import { formOver } from "../shared/forms.js";
import { _, pgettext, spoken } from "../shared/language.js";
import { state } from "../shared/state.js";
import { isUntouchedSample, openRecord } from "./desk.js";
import { check } from "./state.js";

/** The language of a record's first keywords. */
export const languageIn = (text) => languageOf(text.split("\n", 40).map(keywordIn).filter(Boolean));

export const spokenAlphabet = () => usualAlphabet(spoken());

const titles = () => ({
  danish: pgettext("sample", "Danish"),
  "false-build": pgettext("sample", "False build"),
  finnish: pgettext("sample", "Finnish"),
  forfeit: pgettext("sample", "Forfeit"),
  miscount: pgettext("sample", "Miscount"),
  misdeal: pgettext("sample", "Misdeal"),
  norsk: pgettext("sample", "Written in Norwegian"),
  norwegian: pgettext("sample", "Norwegian"),
  "on-time": pgettext("sample", "On time"),
  "out-of-turn": pgettext("sample", "Out of turn"),
  piles: pgettext("sample", "Piles"),
  position: pgettext("sample", "Position"),
  royal: pgettext("sample", "Royal"),
  "sheet-anna": pgettext("sample", "Anna's sheet"),
  "sheet-bjorn": pgettext("sample", "Bjørn's sheet"),
  swedish: pgettext("sample", "Swedish"),
  teams: pgettext("sample", "Teams"),
  "three-players": pgettext("sample", "Three players"),
  "two-players": pgettext("sample", "Two players"),
});

export function example() {
  const [head, word] = ["heads", "moves"].map((section) => (english) => wordFor(section, english, spoken()));
  const cards = (codes) => codes.replace(/\w+/g, (code) => spell(code, spokenAlphabet()));
  // In a language that no record is written in, the table has no capitals to give.
  return [
    `${capital(head("players"))}: Anna Berg, Bjørn Dahl`,
    `${capital(head("deal"))} 1`,
    `${capital(head("table"))}: ${cards("7H 2S KD 6C")}`,
    `Anna: ${cards("3D")} ${word("builds")} 9 ${word("with")} ${cards("6C")}`,
    `Bjørn: KS ${word("takes")} ${cards("KD")}`,
    `Anna: 9S ${word("takes")} [9], 7H+2S ${word("sweep")}`,
  ].join("\n");
}

/** The referee writes them in the language spoken. */
export function drawSamples() {
  const [samples, named] = [state.setup?.samples ?? [], titles()];
  const open = ({ sample }) => sample && openRecord(samples.find(({ name }) => name === sample).text, { sample, files: [{ name: `${sample}.casino`, kind: "sample" }] });
  const choices = samples.map(({ name }) => [name, named[name] ?? capital(name.replace(/-/g, " ")), { translate: !named[name] && "no" }]);
  const form = formOver({ sample: samples.length && isUntouchedSample(check.desk) ? check.desk.sample : "" }, open);
  return form.menu("sample", [["", _("Try a sample…")], ...choices], { id: "sample", "aria-label": _("Sample") });
}
