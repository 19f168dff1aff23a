// The list of samples, and the few lines that the empty editor shows.

import { keywordIn } from "../recorder/lines.js";
import { spell, usualAlphabet } from "../recorder/notation.js";
import { languageOf, wordFor } from "../recorder/vocabulary.js";
import { byId, capital, fill, make } from "../shared/dom.js";
import { _, pgettext, spoken } from "../shared/language.js";
import { whenChanged } from "../shared/state.js";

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

function example() {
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

/** Those in the language spoken come first. One that is written in another than English has its name in that. */
export const drawSamples = whenChanged((samples = []) => {
  const named = titles();
  const options = samples.map(({ name, text }) => make("option", { value: name, "data-language": languageIn(text), translate: !named[name] && "no" }, named[name] ?? capital(name.replace(/-/g, " "))));
  const isSpoken = (option) => Number(option.dataset.language === spoken());
  fill(byId("sample"), make("option", { value: "" }, _("Try a sample…")), options.sort((one, other) => isSpoken(other) - isSpoken(one)));
  byId("text").placeholder = example();
});
