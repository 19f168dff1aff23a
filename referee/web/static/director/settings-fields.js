// An event's settings as the fields of a form, and back.

import { drawHouseRules, drawRuleSet } from "../rules/form.js";
import { ruleValues, tagOf } from "../rules/settings.js";
import { labelled } from "../shared/dom.js";
import { ticked } from "../shared/forms.js";
import { languages } from "../shared/language-choice.js";
import { _, pgettext, spoken } from "../shared/language.js";
import { make } from "../shared/patch.js";

const OUTCOMES = ["win", "draw", "loss"];
const TIE_BREAKS = [0, 1, 2, 3, 4].map((at) => `tie-break-${at}`);

/** Those that a record can be written in, each by its own name. */
const LANGUAGES = { en: "English", nb: "Norsk", sv: "Svenska", da: "Dansk", fi: "Suomi" };

export const usualSettings = (name) => ({ name, rounds: "", system: "swiss", seats: 2, teams: false, partners: "fixed", "best-of": 1, "third-place": false, minutes: 0, rules: "standard", points: "2,1,0", "tie-breaks": "head-to-head,difference,points", wifi: "", language: spoken() });

export function valuesOf(settings) {
  const [points, order] = ["points", "tie-breaks"].map((key) => settings[key].split(",").map((part) => part.trim()));
  return {
    title: settings.name,
    rounds: settings.system === "knockout" ? "" : String(settings.rounds),
    bestOf: String(settings["best-of"]),
    hasThirdPlace: settings["third-place"],
    minutes: String(settings.minutes || ""),
    system: settings.system,
    seats: settings.teams ? "teams" : settings.partners === "changing" ? "changing" : String(settings.seats),
    wifi: settings.wifi,
    language: settings.language ?? "en",
    ...ruleValues(settings.rules),
    ...Object.fromEntries(OUTCOMES.map((name, at) => [name, points[at]])),
    ...Object.fromEntries(TIE_BREAKS.map((name, at) => [name, order[at] ?? ""])),
  };
}

const isKnockout = ({ system }) => system === "knockout";

export const settingsIn = (values) => ({
  name: values.title,
  ...(values.rounds && !isKnockout(values) && { rounds: Number(values.rounds) }),
  system: values.system,
  "best-of": isKnockout(values) ? Number(values.bestOf) : 1,
  "third-place": isKnockout(values) && Boolean(values.hasThirdPlace),
  minutes: Number(values.minutes),
  seats: Number(values.seats) || 4,
  partners: values.seats === "changing" ? "changing" : "fixed",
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
export function drawFields(settings, form, players) {
  const isCounted = !settings && form.values.system === "round-robin";
  const seats = [["2", _("Two players")], ["3", _("Three players")], ["4", _("Four players")], ["teams", _("Two teams of two")], ["changing", _("Four, with changing partners")]];
  const systems = [["swiss", _("Swiss: equal scores meet")], ["round-robin", _("Round robin: everyone meets everyone")], ["knockout", _("Knock-out: the winners go on")]];
  return [
    make("div.fields", labelled(_("The event's name"), form.input("title", { maxlength: 200, required: true }), "wide")),
    players,
    make(
      "div.fields",
      labelled(_("System"), form.menu("system", systems), "wide"),
      isKnockout(form.values)
        ? labelled(_("A match is the best of"), form.menu("bestOf", ["1", "3", "5", "7"].map((games) => [games, games])))
        : labelled(_("Rounds"), form.number("rounds", { min: 1, max: 99, required: !isCounted, placeholder: isCounted && _("as needed") })),
      labelled(_("Minutes a round"), form.number("minutes", { min: 0, max: 600, required: false, placeholder: _("no clock") })),
    ),
    isKnockout(form.values) && ticked(form.tick("hasThirdPlace"), _("Play a match for third place")),
    make(
      "div.fields",
      { key: "table" },
      labelled(_("At each table"), form.menu("seats", seats.filter(([value]) => !settings || settings.teams === (value === "teams"))), "wide"),
      drawRuleSet(form),
      labelled(_("The event's language"), form.menu("language", Object.entries({ ...LANGUAGES, ...languages() }), { translate: "no" }), "wide"),
    ),
    drawHouseRules(form),
    drawScoring(form),
    make("div.fields", labelled(_("The Wi-Fi's name, for the slips"), form.input("wifi", { maxlength: 200, placeholder: _("optional"), autocapitalize: "off" }), "wide")),
    settings && make("p.quiet", _("A new name, system, table size or rules hold from the next draw. Match points and tie-breaks hold for the whole event.")),
  ];
}
