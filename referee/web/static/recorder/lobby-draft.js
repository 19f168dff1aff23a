// Keeps what is typed in the lobby until the game is started.

import { byId } from "../shared/dom.js";
import { erase, read, write } from "../shared/store.js";

const KEY = "casino.lobby";

const fields = () => [...byId("new-game").querySelectorAll("input, select")];
const isTicked = (field) => ["radio", "checkbox"].includes(field.type);

/** The players' fields share a name, and so do the buttons of one choice. */
function keyOf(field) {
  if (field.type === "radio") return `${field.name}=${field.value}`;
  return field.name === "player" ? `player-${[...field.form.elements.player].indexOf(field)}` : field.name;
}

export const valuesOf = (some) => Object.fromEntries([...some].map((field) => [keyOf(field), isTicked(field) ? field.checked : field.value]));

function saveDraft() {
  // Until the rule sets are drawn, their list holds only a stand-in, which is nobody's choice.
  const chosen = fields().filter((field) => !field.options || field.options.length > 1);
  write(KEY, { ...read(KEY), ...valuesOf(chosen) });
}

export function restoreValues(some, values) {
  for (const field of some) {
    const value = values[keyOf(field)];
    if (value === undefined) continue;
    if (isTicked(field)) field.checked = value;
    else if (!field.options || [...field.options].some((option) => option.value === value)) field.value = value;
  }
}

export const restoreDraft = (some) => restoreValues(some, read(KEY) ?? {});
export const dropDraft = () => erase(KEY);

export function keepDraft() {
  restoreDraft(fields());
  // Choosing a rule set changes the house rules too, but only at the `change` that follows the `input`.
  byId("new-game").addEventListener("input", saveDraft);
  byId("new-game").addEventListener("change", ({ target }) => target.name === "rules" && saveDraft());
}
