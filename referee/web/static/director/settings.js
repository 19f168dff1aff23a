// The form that sets up an event, and later changes its settings. What is changed in it is kept until it is saved.

import { button } from "../shared/dom.js";
import { draftOf, submitting } from "../shared/forms.js";
import { _, ngettext } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { part } from "../shared/state.js";
import { drawEarlierChoice, drawEarlierPlayers, earlierIn } from "./earlier-event.js";
import { act, actor, change, holding, set } from "./office.js";
import { drawRoster, rosterChoice, rosterFile } from "./roster-field.js";
import { drawFields, settingsIn, usualSettings, valuesOf } from "./settings-fields.js";

const [sending, tell] = part("settings", { isSending: false, trouble: null });

function upload(values) {
  const form = new FormData();
  form.append("settings", new File([JSON.stringify(settingsIn(values))], "settings.json"));
  form.append("roster", rosterFile(values.roster));
  return form;
}

async function setUp(values, source) {
  const { players, said } = await (source ? change("setup-from", { ...earlierIn(source.values), settings: settingsIn(values) }) : change("setup", upload(values)));
  for (const form of [rosterChoice(), source]) form?.reset();
  set({ tab: "players", said: [ngettext("The event is set up, with {count} on its roster.", "The event is set up, with {count} on its roster.", players.length), ...said] });
}

/** Only what was changed is sent, so that a change made elsewhere stays. */
async function save(first, now) {
  await change("settings", Object.fromEntries(Object.entries(now).filter(([name, value]) => value !== first[name])));
  set({ tab: "round", said: [_("The settings are saved.")] });
}

export function drawSettings({ settings, name, beside = [] }) {
  const source = draftOf(`set-up-from.${name}`, { folder: "", top: "" });
  const earlier = beside.find(({ folder }) => folder === source.values.folder);
  const first = valuesOf(settings ?? { ...usualSettings(name), ...earlier?.settings, name });
  const players = !settings && [drawEarlierChoice(source, beside), earlier && drawEarlierPlayers(source)];
  const form = draftOf(settings ? `settings.${settings.seed}` : `set-up.${name}`, first);
  const send = () => holding(sending, () => (settings ? save(settingsIn(first), settingsIn(form.values)) : setUp(form.values, earlier && source))).then(() => form.reset());
  return make(
    "form.panel.settings.narrow",
    { autocomplete: "off", onsubmit: submitting(() => act(send, (trouble) => tell({ trouble }))) },
    make("fieldset.held", { disabled: sending.isSending }, drawFields(settings, form, players && [players, !earlier && drawRoster(form)])),
    make("div.toolbar", actor(settings ? _("Save the settings") : _("Set up the event"), null, "primary"), settings && button(".small", _("Drop my changes"), () => (form.reset(), tell({ trouble: null })))),
    sending.trouble && make("p.trouble", { role: "alert", effect: [(it) => it.scrollIntoView({ block: "nearest" })] }, sending.trouble),
  );
}
