// The form that sets up an event, and later changes its settings. What is changed in it is kept until it is saved.

import { houseRulesTitle, knownRules, loadRules } from "../recorder/rules-form.js";
import { answers, away } from "../shared/answers.js";
import { button, fill, make, valuesIn } from "../shared/dom.js";
import { _, ngettext, spoken } from "../shared/language.js";
import { erase, read, write } from "../shared/store.js";
import { act, change, holding, office, set, submitting } from "./office.js";
import { drawNames, forgetRoster, rosterFile } from "./roster-field.js";
import { drawFields, houseRules, ruleValues, settingsIn, usualSettings, valuesOf } from "./settings-fields.js";

export const settingsHost = make("div.narrow");
const askRules = answers(() => loadRules().then(knownRules));
/** The settings and the language that the form was drawn from. */
let drawnFrom = null;
/** The form may be drawn anew while it is on its way. */
const own = { isSending: false };

function show(form, values) {
  for (const [name, value] of Object.entries(values)) {
    const field = form.elements[name];
    if (field) field[field.type === "checkbox" ? "checked" : "value"] = value;
  }
}

const changedFrom = (first, now) => Object.fromEntries(Object.entries(now).filter(([name, value]) => value !== first[name]));

async function setUp(values, rules) {
  const upload = new FormData();
  upload.append("settings", new File([JSON.stringify(settingsIn(values, rules))], "settings.json"));
  upload.append("roster", rosterFile(values.roster));
  const { players, said } = await change("setup", upload);
  forgetRoster();
  set({ tab: "players", said: [ngettext("The event is set up, with {count} on its roster.", "The event is set up, with {count} on its roster.", players.length), ...said] });
}

/** Only what was changed is sent, so that a change made elsewhere stays. */
async function save(first, values, rules) {
  await change("settings", changedFrom(settingsIn(first, rules), settingsIn(values, rules)));
  set({ tab: "round", said: [_("The settings are saved.")] });
}

function drawForm({ settings, name }, rules) {
  const key = settings ? `casino.settings.${settings.seed}` : `casino.set-up.${name}`;
  const first = valuesOf(settings ?? usualSettings(name), rules);
  const trouble = make("p.trouble", { role: "alert", hidden: true });
  function tell(message) {
    Object.assign(trouble, { textContent: message ?? "", hidden: !message });
    if (message) trouble.scrollIntoView({ block: "nearest" });
  }
  function startAgain() {
    erase(key);
    drawnFrom = null;
    set({});
  }
  const send = () => holding(own, () => (settings ? save(first, valuesIn(form), rules) : setUp(valuesIn(form), rules))).then(startAgain);
  const buttons = make("div.toolbar", make("button.primary", settings ? _("Save the settings") : _("Set up the event")), settings && button(_("Drop my changes"), startAgain));
  const form = make("form.panel.settings", { autocomplete: "off", onsubmit: submitting(() => act(send, tell)) }, make("fieldset.held", drawFields(settings, rules)), buttons, trouble);
  function follow() {
    const values = valuesIn(form);
    const [count, isCounted] = [houseRules(values, rules).length, !settings && values.system === "round-robin"];
    if (!settings) drawNames(form);
    form.querySelector(".house").textContent = houseRulesTitle(count);
    Object.assign(form.elements.rounds, { required: !isCounted, placeholder: isCounted ? _("as needed") : "" });
  }
  form.oninput = ({ target }) => {
    if (target.name === "rules") show(form, ruleValues(target.value, rules));
    write(key, changedFrom(first, valuesIn(form)));
    follow();
  };
  // The browser cannot point at a field in a list that is folded.
  form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
  show(form, { ...first, ...read(key) });
  follow();
  return form;
}

export function drawSettings(view, isShown) {
  const { answer: rules, error, isAway } = askRules(view ? [] : null);
  const source = isShown && rules ? JSON.stringify([view.settings ?? view.name, spoken()]) : null;
  if (!source) fill(settingsHost, isShown && make("p.quiet", error ?? (isAway ? away() : _("Asking the server…"))));
  else if (source !== drawnFrom) fill(settingsHost, drawForm(view, rules));
  drawnFrom = source;
  if (source && !view.settings) drawNames(settingsHost.querySelector("form"));
  settingsHost.querySelector(".held")?.toggleAttribute("disabled", own.isSending);
  settingsHost.querySelector("button.primary")?.setAttribute("aria-disabled", office.isBusy);
}
