// A Rules tag as the values of a form, and back. The form has `rules` for the set, and `rule-NAME` for each option.

import { RULE_SETS } from "../notation/from-referee.js";
import { rulesIn } from "../notation/vocabulary.js";

const partsOf = (tag = "") => rulesIn(tag, "en").toLowerCase().split(",").map((part) => part.split("=").map((word) => word.trim()));
const setIn = (tag) => Object.keys(RULE_SETS).find((name) => partsOf(tag).some(([word]) => word === name)) ?? Object.keys(RULE_SETS)[0];

/** Each option's value under a Rules tag. */
export const settingsOf = (tag) => ({ ...RULE_SETS[setIn(tag)], ...Object.fromEntries(partsOf(tag).filter((part) => part.length === 2)) });

export function ruleValues(tag) {
  const fields = Object.entries(settingsOf(tag)).map(([name, value]) => [`rule-${name}`, { yes: true, no: false }[value] ?? value]);
  return { rules: setIn(tag), ...Object.fromEntries(fields) };
}

/** The options that differ from the chosen set, each with its value as a Rules tag spells it. */
export function houseRules(values) {
  const spelt = (value) => ({ true: "yes", false: "no" })[value] ?? value.replace(/^0+(?=\d)/, "");
  const usual = Object.entries(RULE_SETS[values.rules] ?? {});
  return usual.map(([name, value]) => [name, spelt(values[`rule-${name}`] ?? value)]).filter(([, value], at) => value !== usual[at][1]);
}

export const tagOf = (values) => [values.rules, ...houseRules(values).map((pair) => pair.join("="))].join(", ");
