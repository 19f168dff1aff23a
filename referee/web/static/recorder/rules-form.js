// Chooses a game's rules in words. The words are the referee's, and are kept for when it is away.

import { byId, capital, fill, make } from "../shared/dom.js";
import { _, ngettext, spoken } from "../shared/language.js";
import { Unreachable, ask } from "../shared/server.js";
import { read, write } from "../shared/store.js";
import { restoreValues, valuesOf } from "./field-values.js";
import { spokenIn } from "./games.js";
import { restoreDraft } from "./lobby-draft.js";
import { rulesIn } from "./vocabulary.js";

const KEY = "casino.rules";
/** The language in which this visit has fetched the words, and the words that are drawn. */
let [fetchedIn, drawn] = [null, null];

const form = () => byId("new-game");
export const optionsOf = (rules) => rules.groups.flatMap((group) => group.options);
const field = (name) => form().elements[`rule-${name}`];
const chosenSet = () => drawn.sets.find((set) => set.name === form().elements.rules.value);

/** The rule sets and options in words, once `loadRules` has fetched them. */
export const knownRules = () => read(KEY);

/** Each option's value under a Rules tag, if the words have been fetched once. */
export function settingsOf(tag = "") {
  const parts = rulesIn(tag, "en").toLowerCase().split(",").map((part) => part.split("=").map((word) => word.trim()));
  const sets = read(KEY)?.sets ?? [];
  const set = sets.find(({ name }) => parts.some(([word]) => word === name)) ?? sets[0];
  return set && { ...set.settings, ...Object.fromEntries(parts.filter((part) => part.length === 2)) };
}

export function drawOption({ name: option, words, kind, choices, least, most }) {
  const name = `rule-${option}`;
  if (kind === "switch") return make("label.tick", make("input", { name, type: "checkbox" }), words);
  if (kind === "number") return make("label.amount", words, make("input", { name, type: "number", inputmode: "numeric", min: least, max: most, required: true }));
  return make("fieldset", make("legend", words), choices.map(([value, sentence]) => make("label.tick", make("input", { name, type: "radio", value }), sentence)));
}

/** The options that differ from the chosen set, each with its value. */
function changes() {
  const valueOf = ({ name, kind }) => (kind === "switch" ? (field(name).checked ? "yes" : "no") : kind === "number" ? String(Number(field(name).value)) : field(name).value);
  return optionsOf(drawn).map((option) => [option.name, valueOf(option)]).filter(([name, value]) => value !== chosenSet().settings[name]);
}

export const houseRulesTitle = (count) => (count ? ngettext("House rules: {count} changed", "House rules: {count} changed", count) : _("House rules"));

function countChanges() {
  byId("house-count").textContent = houseRulesTitle(changes().length);
}

function showChosenSet() {
  if (!drawn) return;
  for (const { name, kind } of optionsOf(drawn)) {
    const value = chosenSet().settings[name];
    if (kind === "switch") field(name).checked = value === "yes";
    else field(name).value = value;
  }
  countChanges();
}

/** The value of the Rules tag, in English. */
export const chosenRules = () => (drawn ? [chosenSet().name, ...changes().map((pair) => pair.join("="))].join(", ") : "standard");

/** What is chosen stays, if the form is drawn anew in another language. */
function draw(rules) {
  const chosen = drawn && valuesOf(form().querySelectorAll("[name^=rule]"));
  const restore = (fields) => (chosen ? restoreValues(fields, chosen) : restoreDraft(fields));
  drawn = rules;
  fill(form().elements.rules, rules.sets.map(({ name, title }) => make("option", { value: name }, capital(title))));
  fill(byId("house-rules"), rules.groups.map(({ title, options }) => [make("h3", title), options.map(drawOption)]));
  form().elements.rules.onchange = showChosenSet;
  byId("house-rules").oninput = countChanges;
  restore([form().elements.rules]);
  showChosenSet();
  restore(byId("house-rules").querySelectorAll("input"));
  countChanges();
}

/** The built site has the referee's answer as a file, since its referee takes a while to load. */
async function fetchRules(language) {
  if (!document.querySelector("meta[name=casino-site]")) return ask("ui/rules");
  try {
    return await (await fetch(new URL(`rules.${language}.json`, import.meta.url))).json();
  } catch {
    throw new Unreachable(_("The rules could not be downloaded."));
  }
}

/** Draws the kept words at once. Newer ones wait for the next visit, so that nothing moves under a finger, unless the language is new. */
export async function loadRules() {
  if (!drawn && read(KEY)) draw(read(KEY));
  if (drawn) countChanges();
  const language = spoken();
  if (fetchedIn === language) return;
  const rules = { ...(await fetchRules(language)), spoken: language };
  if (language !== spoken()) return loadRules();
  fetchedIn = language;
  write(KEY, rules);
  if (!drawn || spokenIn(drawn) !== language) draw(rules);
}
