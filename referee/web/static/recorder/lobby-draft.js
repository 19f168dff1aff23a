// Keeps what is typed in the lobby until the game is started.

import { byId } from "../shared/dom.js";
import { erase, read, write } from "../shared/store.js";
import { fieldsOf, restoreValues, valuesOf } from "./field-values.js";

const KEY = "casino.lobby";

const fields = () => fieldsOf(byId("new-game"));

function saveDraft() {
  // Until the rule sets are drawn, their list holds only a stand-in, which is nobody's choice.
  const chosen = fields().filter((field) => !field.options || field.options.length > 1);
  write(KEY, { ...read(KEY), ...valuesOf(chosen) });
}

export const restoreDraft = (some) => restoreValues(some, read(KEY) ?? {});
export const dropDraft = () => erase(KEY);

export function keepDraft() {
  restoreDraft(fields());
  // Choosing a rule set changes the house rules too, but only at the `change` that follows the `input`.
  byId("new-game").addEventListener("input", saveDraft);
  byId("new-game").addEventListener("change", ({ target }) => target.name === "rules" && saveDraft());
}
