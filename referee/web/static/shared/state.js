// All the state of the page. A handler only changes it, and each screen is a function of it.

import { onLanguage } from "./language.js";
import { areSame, patch } from "./patch.js";

export const state = {
  /** What the address names: a section, and what follows its slash. */
  section: null,
  path: null,
  /** The samples, and whether there is an event, once the referee has told. */
  setup: null,
  /** What the banner says, and the dialog that is open. */
  trouble: null,
  dialog: null,
  /** What is typed in each form, by its subject. See forms.js. */
  drafts: new Map(),
  /** Whether the browser has refused to store something. */
  isUnkept: false,
};

const [reactions, screens] = [[], []];
/** How many updates have come since the present one began. */
let updates = 0;

/** The page has been drawn when this returns, unless it is called from a reaction or an effect. */
export function update(changes = {}) {
  Object.assign(state, changes);
  if (updates++) return;
  try {
    do {
      updates = 1;
      for (const react of reactions) react();
      if (updates === 1) for (const [root, draw] of screens) patch(root, draw());
    } while (updates > 1);
  } finally {
    updates = 0;
  }
}

/** Adds a screen's own part to the state. Gives that part, and the function that changes it. */
export function part(name, values) {
  state[name] = values;
  return [values, (changes) => (Object.assign(values, changes), update())];
}

/** From now on, the element holds what `draw` gives. */
export function mount(root, draw) {
  screens.push([root, draw]);
  update();
}

/** Calls the action with a list of values from the state, each time that they change. */
export function whenever(valuesNow, action) {
  let last;
  reactions.push(() => {
    const values = valuesNow();
    if (!areSame(last, values)) action(...(last = values));
  });
}

onLanguage(update);

/** Plain http has no `crypto.randomUUID`. */
export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
