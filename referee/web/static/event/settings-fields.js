// An event's settings as the fields of a form, and back.

import { drawOption, optionsOf, settingsOf } from "../recorder/rules-form.js";
import { capital, make } from "../shared/dom.js";
import { languages } from "../shared/language-choice.js";
import { _, pgettext, spoken } from "../shared/language.js";
import { labelled, menu } from "./office.js";
import { drawRoster } from "./roster-field.js";

const OUTCOMES = ["win", "draw", "loss"];
const TIE_BREAKS = [0, 1, 2, 3, 4].map((at) => `tie-break-${at}`);

/** Those that a record can be written in, each by its own name. */
const LANGUAGES = { en: "English", nb: "Norsk", sv: "Svenska", da: "Dansk", fi: "Suomi" };

export const usualSettings = (name) => ({ name, rounds: "", system: "swiss", seats: 2, teams: false, rules: "standard", points: "2,1,0", "tie-breaks": "head-to-head,difference,points", wifi: "", language: spoken() });

/** The house rules' fields under a Rules tag. */
export function ruleValues(tag, rules) {
  const settings = settingsOf(tag);
  return Object.fromEntries(optionsOf(rules).map(({ name, kind }) => [`rule-${name}`, kind === "switch" ? settings[name] === "yes" : settings[name]]));
}

export function houseRules(values, rules) {
  const usual = ruleValues(values.rules, rules);
  const spelt = (value) => ({ true: "yes", false: "no" })[value] ?? value;
  return optionsOf(rules).filter(({ name }) => values[`rule-${name}`] !== usual[`rule-${name}`]).map(({ name }) => `${name}=${spelt(values[`rule-${name}`])}`);
}

export function valuesOf(settings, rules) {
  const [points, order, parts] = ["points", "tie-breaks", "rules"].map((key) => settings[key].split(",").map((part) => part.trim()));
  return {
    title: settings.name,
    rounds: String(settings.rounds),
    system: settings.system,
    seats: settings.teams ? "teams" : String(settings.seats),
    wifi: settings.wifi,
    language: settings.language ?? "en",
    rules: (rules.sets.find(({ name }) => parts.includes(name)) ?? rules.sets[0]).name,
    ...ruleValues(settings.rules, rules),
    ...Object.fromEntries(OUTCOMES.map((name, at) => [name, points[at]])),
    ...Object.fromEntries(TIE_BREAKS.map((name, at) => [name, order[at] ?? ""])),
  };
}

export const settingsIn = (values, rules) => ({
  name: values.title,
  ...(values.rounds && { rounds: Number(values.rounds) }),
  system: values.system,
  seats: values.seats === "teams" ? 4 : Number(values.seats),
  teams: values.seats === "teams",
  wifi: values.wifi,
  language: values.language,
  rules: [values.rules, ...houseRules(values, rules)].join(", "),
  points: OUTCOMES.map((name) => values[name].trim().replace(",", ".")).join(","),
  "tie-breaks": TIE_BREAKS.map((name) => values[name]).filter(Boolean).join(","),
});

function drawScoring() {
  const words = { win: _("A win"), draw: pgettext("result", "A draw"), loss: _("A loss") };
  const tieBreaks = [
    ["", _("None")],
    ["head-to-head", _("The games between those who are level")],
    ["difference", _("Points for, less points against")],
    ["points", _("Points for")],
    ["buchholz", _("Buchholz: the opponents' match points")],
    ["sonneborn-berger", _("Sonneborn-Berger: those of beaten opponents")],
  ];
  return make(
    "details",
    make("summary", _("Match points and tie-breaks")),
    make("div.fields.thirds", OUTCOMES.map((name) => labelled(words[name], make("input", { name, inputmode: "decimal", required: true })))),
    make("div.fields", TIE_BREAKS.map((name, at) => labelled(_("Tie-break {number}", { number: at + 1 }), menu(name, tieBreaks), "wide"))),
  );
}

/** `settings` is missing for a new event. An event cannot change between players and teams. */
export function drawFields(settings, rules) {
  const seats = [["2", _("Two players")], ["3", _("Three players")], ["4", _("Four players")], ["teams", _("Two teams of two")]];
  const systems = [["swiss", _("Swiss: equal scores meet")], ["round-robin", _("Round robin: everyone meets everyone")]];
  return [
    make("div.fields", labelled(_("The event's name"), make("input", { name: "title", maxlength: 200, required: true }), "wide")),
    !settings && drawRoster(),
    make(
      "div.fields",
      labelled(_("System"), menu("system", systems), "wide"),
      labelled(_("Rounds"), make("input", { name: "rounds", type: "number", inputmode: "numeric", min: 1, max: 99 })),
      labelled(_("At each table"), menu("seats", seats.filter(([value]) => !settings || settings.teams === (value === "teams")))),
      labelled(_("Rules"), menu("rules", rules.sets.map(({ name, title }) => [name, capital(title)])), "wide"),
      labelled(_("The event's language"), menu("language", Object.entries({ ...LANGUAGES, ...languages() }), { translate: "no" }), "wide"),
    ),
    make("details", make("summary.house"), rules.groups.map(({ title, options }) => [make("h3", title), options.map(drawOption)])),
    drawScoring(),
    make("div.fields", labelled(_("The Wi-Fi's name, for the slips"), make("input", { name: "wifi", maxlength: 200, placeholder: _("optional"), autocapitalize: "off" }), "wide")),
    settings && make("p.quiet", _("A new name, system, table size or rules hold from the next draw. Match points and tie-breaks hold for the whole event.")),
  ];
}
