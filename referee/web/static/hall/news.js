// The event as the server tells it to anyone.

import { setEventLanguage } from "../shared/language-choice.js";
import { ask } from "../shared/server.js";
import { part, state, whenever } from "../shared/state.js";
import { heard } from "../shared/clock.js";
import { Feed } from "./feed.js";
import { withRound } from "./parts.js";

export const [chosen, choose] = part("hall", { tab: "tables", round: null, sought: "" });

async function fetchView() {
  const view = await ask(withRound("ui/event", chosen.round));
  setEventLanguage(view.language);
  return { ...view, clock: heard(view.clock) };
}

export const feed = new Feed(() => state.section === "event", fetchView, 3000);

whenever(() => [chosen.round], (round) => round && feed.refresh());
