// The event as the server tells it to anyone.

import { setEventLanguage } from "../shared/language-choice.js";
import { ask } from "../shared/server.js";
import { state } from "../shared/state.js";
import { Feed } from "./feed.js";

async function fetchView() {
  const [view, { address }] = await Promise.all([ask("ui/event"), ask("ui/event/address")]);
  setEventLanguage(view.language);
  return { ...view, address };
}

export const feed = new Feed(() => state.section === "event", fetchView, 3000);
