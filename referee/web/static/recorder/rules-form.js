// Chooses a game's rules in words. The words are the referee's, and are kept for when it is away.

import { byId, capital, fill, make } from "../shared/dom.js";
import { Unreachable, ask } from "../shared/server.js";
import { read, write } from "../shared/store.js";
import { restoreDraft } from "./lobby-draft.js";

const KEY = "casino.rules";
let [isFresh, drawn] = [false, null];

const form = () => byId("new-game");
const optionsOf = (rules) => rules.groups.flatMap((group) => group.options);
const field = (name) => form().elements[`rule-${name}`];
const chosenSet = () => drawn.sets.find((set) => set.name === form().elements.rules.value);

/** The rule sets and options in words, once `loadRules` has fetched them. */
export const knownRules = () => read(KEY);

/** Each option's value under a Rules tag, if the words have been fetched once. */
export function settingsOf(tag = "") {
  const parts = tag.toLowerCase().split(",").map((part) => part.split("=").map((word) => word.trim()));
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

function countChanges() {
  const count = changes().length;
  byId("house-count").textContent = count ? `House rules: ${count} changed` : "House rules";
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

/** The value of the Rules tag. */
export const chosenRules = () => (drawn ? [chosenSet().name, ...changes().map((pair) => pair.join("="))].join(", ") : "standard");

function draw(rules) {
  drawn = rules;
  fill(form().elements.rules, rules.sets.map(({ name, title }) => make("option", { value: name }, capital(title))));
  fill(byId("house-rules"), rules.groups.map(({ title, options }) => [make("h3", title), options.map(drawOption)]));
  form().elements.rules.onchange = showChosenSet;
  byId("house-rules").oninput = countChanges;
  restoreDraft([form().elements.rules]);
  showChosenSet();
  restoreDraft(byId("house-rules").querySelectorAll("input"));
  countChanges();
}

/** The built site has the referee's answer as a file, since its referee takes a while to load. */
async function fetchRules() {
  if (!document.querySelector("meta[name=casino-site]")) return ask("ui/rules");
  try {
    return await (await fetch(new URL("rules.json", import.meta.url))).json();
  } catch {
    throw new Unreachable("The rules could not be downloaded.");
  }
}

/** Draws the kept words at once. Newer ones wait for the next visit, so that no choice is wiped. */
export async function loadRules() {
  if (!drawn && read(KEY)) draw(read(KEY));
  if (isFresh) return;
  const rules = await fetchRules();
  isFresh = true;
  write(KEY, rules);
  if (!drawn) draw(rules);
}
