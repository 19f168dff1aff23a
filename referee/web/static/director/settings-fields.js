// An event's settings as the fields of a form, and back.

import { drawHouseRules, drawRuleSet } from "../rules/form.js";
import { ruleValues, tagOf } from "../rules/settings.js";
import { labelled } from "../shared/dom.js";
import { languages } from "../shared/language-choice.js";
import { _, pgettext, spoken } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { drawRoster } from "./roster-field.js";

const OUTCOMES = ["win", "draw", "loss"];
const TIE_BREAKS = [0, 1, 2, 3, 4].map((at) => `tie-break-${at}`);

/** Those that a record can be written in, each by its own name. */
const LANGUAGES = { en: "English", nb: "Norsk", sv: "Svenska", da: "Dansk", fi: "Suomi" };

export const usualSettings = (name) => ({ name, rounds: "", system: "swiss", seats: 2, teams: false, rules: "standard", points: "2,1,0", "tie-breaks": "head-to-head,difference,points", wifi: "", language: spoken() });

export function valuesOf(settings) {
  const [points, order] = ["points", "tie-breaks"].map((key) => settings[key].split(",").map((part) => part.trim()));
  return {
    title: settings.name,
    rounds: String(settings.rounds),
    system: settings.system,
    seats: settings.teams ? "teams" : String(settings.seats),
    wifi: settings.wifi,
    language: settings.language ?? "en",
    ...ruleValues(settings.rules),
    ...Object.fromEntries(OUTCOMES.map((name, at) => [name, points[at]])),
    ...Object.fromEntries(TIE_BREAKS.map((name, at) => [name, order[at] ?? ""])),
  };
}

export const settingsIn = (values) => ({
  name: values.title,
  ...(values.rounds && { rounds: Number(values.rounds) }),
  system: values.system,
  seats: values.seats === "teams" ? 4 : Number(values.seats),
  teams: values.seats === "teams",
  wifi: values.wifi,
  language: values.language,
  rules: tagOf(values),
  points: OUTCOMES.map((name) => values[name].trim().replace(",", ".")).join(","),
  "tie-breaks": TIE_BREAKS.map((name) => values[name]).filter(Boolean).join(","),
});

function drawScoring(form) {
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
    make("div.fields.thirds", OUTCOMES.map((name) => labelled(words[name], form.input(name, { inputmode: "decimal", required: true })))),
    make("div.fields", TIE_BREAKS.map((name, at) => labelled(_("Tie-break {number}", { number: at + 1 }), form.menu(name, tieBreaks), "wide"))),
  );
}

/** `settings` is missing for a new event. An event cannot change between players and teams. */
export function drawFields(settings, form) {
  const isCounted = !settings && form.values.system === "round-robin";
  const seats = [["2", _("Two players")], ["3", _("Three players")], ["4", _("Four players")], ["teams", _("Two teams of two")]];
  const systems = [["swiss", _("Swiss: equal scores meet")], ["round-robin", _("Round robin: everyone meets everyone")]];
  return [
    make("div.fields", labelled(_("The event's name"), form.input("title", { maxlength: 200, required: true }), "wide")),
    !settings && drawRoster(form),
    make(
      "div.fields",
      labelled(_("System"), form.menu("system", systems), "wide"),
      labelled(_("Rounds"), form.number("rounds", { min: 1, max: 99, required: !isCounted, placeholder: isCounted && _("as needed") })),
      labelled(_("At each table"), form.menu("seats", seats.filter(([value]) => !settings || settings.teams === (value === "teams")))),
      drawRuleSet(form),
      labelled(_("The event's language"), form.menu("language", Object.entries({ ...LANGUAGES, ...languages() }), { translate: "no" }), "wide"),
    ),
    drawHouseRules(form),
    drawScoring(form),
    make("div.fields", labelled(_("The Wi-Fi's name, for the slips"), form.input("wifi", { maxlength: 200, placeholder: _("optional"), autocapitalize: "off" }), "wide")),
    settings && make("p.quiet", _("A new name, system, table size or rules hold from the next draw. Match points and tie-breaks hold for the whole event.")),
  ];
}
