// Chooses rules in words. The words are the referee's, and are kept for when it is away.

import { RULE_SETS } from "../notation/from-referee.js";
import { wordFor } from "../notation/vocabulary.js";
import { answers } from "../shared/answers.js";
import { button, capital, closeDialog, dialog, labelled, openDialog, opened } from "../shared/dom.js";
import { draftOf, submitting, ticked } from "../shared/forms.js";
import { _, ngettext, spoken } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { Unreachable, ask } from "../shared/server.js";
import { whenever } from "../shared/state.js";
import { read, write } from "../shared/store.js";
import { houseRules, ruleValues, tagOf } from "./settings.js";

const KEY = "casino.rules";

/** The offline page has the referee's answer as a file, since its referee takes a while to load. */
async function fetchWords() {
  if (!document.querySelector("meta[name=casino-site]")) return ask("ui/rules");
  const file = fetch(new URL(`words.${spoken()}.json`, import.meta.url)).then((response) => response.json());
  return file.catch(() => Promise.reject(new Unreachable()));
}

const askWords = answers(() => fetchWords().then((words) => (write(KEY, words), words)));
const words = () => askWords([]).answer ?? read(KEY);
whenever(() => [spoken()], words); // at once, in case the referee is gone when they are needed

const titleOf = (set) => capital(words()?.sets.find(({ name }) => name === set)?.title ?? wordFor("settings", set, spoken()));

/** A Rules tag for someone who has never seen one: the set's title, and a sentence for each house rule. */
export function rulesInWords(tag) {
  const [values, options] = [ruleValues(tag), words()?.groups.flatMap((group) => group.options) ?? []];
  function said([name, value]) {
    const option = options.find((each) => each.name === name) ?? { words: name };
    return option.choices?.find(([choice]) => choice === value)?.[1] ?? `${option.words.replace(/\.$/, "")}: ${{ yes: _("yes"), no: _("no") }[value] ?? value}`;
  }
  return [titleOf(values.rules), ...houseRules(values).map(said)].join(" · ");
}

/** Choosing a set takes the house rules back to its own. */
export function drawRuleSet(form) {
  const choices = Object.keys(RULE_SETS).map((name) => [name, titleOf(name)]);
  return labelled(_("Rules"), form.menu("rules", choices, { oninput: ({ target }) => form.set(ruleValues(target.value)) }), "wide");
}

export function drawHouseRules(form) {
  function drawOption({ name: option, words, kind, choices, least, most }) {
    const name = `rule-${option}`;
    if (kind === "switch") return ticked(form.tick(name), words);
    if (kind === "number") return labelled(words, form.number(name, { min: least, max: most }), "amount");
    return make("fieldset", make("legend", words), choices.map(([value, sentence]) => ticked(form.radio(name, value), sentence)));
  }
  const count = houseRules(form.values).length;
  const groups = words()?.groups.map(({ title, options }) => [make("h3", title), options.map(drawOption)]);
  return make(
    "details.house-rules",
    make("summary#house-count", count ? ngettext("House rules: {count} changed", "House rules: {count} changed", count) : _("House rules")),
    groups ?? make("p.quiet", _("The other rules have not been downloaded yet.")),
  );
}

function drawChoice(subject, tag, choose, own) {
  const form = draftOf(`judge-by.${subject}`, ruleValues(tag || own));
  const finish = (chosen) => (closeDialog(), form.reset(), chosen !== tag && choose(chosen));
  const buttons = [make("button.primary", _("Judge by these rules")), button(".own", _("Use the record's own"), () => finish("")), button(".close", _("Cancel"), () => finish(tag))];
  const content = [make("h2", _("Judge by other rules")), make("div.fields", drawRuleSet(form)), drawHouseRules(form), make("div.toolbar", buttons)];
  return dialog("#judge-by", _("Judge by other rules"), () => finish(tag), make("form", { onsubmit: submitting(() => finish(tagOf(form.values))) }, content));
}

/** A button that opens the form. `choose` gets a Rules tag, or "" for the record's `own`, which the form starts from. */
export const judgeBy = (subject, tag, choose, own) => [
  button("#rules", tag ? _("Judge by: {rules}", { rules: titleOf(ruleValues(tag).rules) }) : _("Judge by…"), () => openDialog("rules")),
  opened("rules") && drawChoice(subject, tag, choose, own),
];
