// The form that scores a deal from its piles, by writing them as a record.

import { PRIZES } from "../notation/from-referee.js";
import { LANGUAGES } from "../notation/vocabulary.js";
import { drawHouseRules, drawRuleSet } from "../rules/form.js";
import { ruleValues, tagOf } from "../rules/settings.js";
import { cardText } from "../shared/cards.js";
import { button, closeDialog, dialog, labelled, openDialog, opened } from "../shared/dom.js";
import { draftOf, submitting } from "../shared/forms.js";
import { _, spoken } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { notationOf } from "../shared/server.js";
import { openRecord } from "./desk.js";
import { spokenAlphabet } from "./samples.js";

const counts = () => ({ card_count: _("Cards"), spade_count: _("Spades"), sweep_count: _("Sweeps") });
const namesIn = (values) => Array.from({ length: Number(values.sides) }, (_none, side) => values[`name${side}`].trim().replace(/\s+/g, " "));

function pilesForm() {
  const names = [..."ABCD"].map((side, at) => [`name${at}`, _("Side {side}", { side })]);
  return draftOf("piles", { sides: "2", ...Object.fromEntries(names), ...ruleValues(draftOf("piles").values.rules) });
}

function recordOf(values) {
  const entries = namesIn(values).map((player, side) => ({
    type: "pile",
    player,
    cards: Object.keys(PRIZES).filter((card) => values[card] === String(side)),
    last: values.last === String(side),
    ...Object.fromEntries(Object.keys(counts()).filter((name) => values[name + side]).map((name) => [name, Number(values[name + side])])),
  }));
  const tags = [{ name: "Rules", value: tagOf(values) }, ...(spokenAlphabet() === "english" ? [] : [{ name: "Cards", value: spokenAlphabet() }])];
  const language = spoken() !== "en" && LANGUAGES.includes(spoken()) && { language: spoken() };
  return { ...language, players: namesIn(values), tags, deals: [{ number: 1, entries }] };
}

/** An answer counts only for what the form still holds. */
async function score() {
  const asked = () => opened("piles") && JSON.stringify(recordOf(pilesForm().values));
  const sent = asked();
  const { text, trouble } = await notationOf(JSON.parse(sent)).then((text) => ({ text }), ({ message }) => ({ trouble: message }));
  if (sent !== asked()) return;
  if (trouble) return openDialog("piles", { trouble });
  closeDialog();
  openRecord(text);
}

export function drawPiles() {
  if (!opened("piles")) return null;
  const [form, { trouble }] = [pilesForm(), opened("piles")];
  const sides = namesIn(form.values).map((name, side) => [side, name]);
  const drawSide = ([side]) =>
    make(
      "div.fields.pile",
      { role: "group", "aria-label": _("Side {side}", { side: side + 1 }) },
      labelled(_("Name"), form.input(`name${side}`, { name: "name", required: true })),
      Object.entries(counts()).map(([name, label]) => labelled(label, form.number(name + side, { name, min: 0, required: name !== "sweep_count" }))),
    );
  const whose = (label, name, none, required) => labelled(label, form.menu(name, [["", none], ...sides], { required }));
  const content = [
    make("h2", _("Score a deal from its piles")),
    make("div.fields", drawRuleSet(form), labelled(_("Sides"), form.menu("sides", [2, 3, 4].map((count) => [count, count])))),
    drawHouseRules(form),
    sides.map(drawSide),
    make("div#pile-prizes.fields.thirds", Object.keys(PRIZES).map((card) => whose(cardText(card, spokenAlphabet()), card, _("Whose?"), true)), whose(_("Took last"), "last", _("Not known"), false)),
    trouble && make("p.trouble", { role: "alert" }, trouble),
    make("div.toolbar", make("button.primary", _("Score it")), button("", _("Clear"), () => form.reset()), button(".close", _("Cancel"), closeDialog)),
  ];
  return dialog("#piles", _("Score a deal from its piles"), closeDialog, make("form", { onsubmit: submitting(score), oninput: () => trouble && openDialog("piles") }, content));
}
