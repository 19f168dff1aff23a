// The director's hand on the clock, and the end of the tables that are still playing.

import { drawClock, isTimeUp } from "../shared/clock.js";
import { boardsIn } from "../hall/parts.js";
import { button } from "../shared/dom.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { act, actor, change } from "./office.js";
import { askFirst } from "./question.js";

function askToEnd({ round }) {
  const draw = () => make("p", _("Each game that is being played ends with the points of its finished deals, and keeps its moves. A table that has handed in nothing still needs a result from you."));
  askFirst({ subject: "end", title: _("End the open tables"), verb: _("End them"), draw, answer: () => change("end", { round }) });
}

export function drawTiming(view) {
  const { clock } = view;
  const setting = (label, action, minutes = 0, kind = "") => actor(label, () => act(() => change("clock", { action, minutes })), `small.${kind}`);
  const isPlaying = boardsIn(view, view.round).some(({ state }) => state === "playing");
  const running = clock && !isTimeUp(clock) && (clock.state === "running" ? setting(_("Pause"), "pause") : setting(clock.state === "ready" ? _("Start the clock") : _("Go on"), "start", 0, "primary"));
  const extending = clock && [1, 5].map((minutes) => setting(_("+{minutes} min", { minutes }), "extend", minutes));
  return view.round > 0 && !view.closed && make("div.toolbar.timing", { key: "timing" }, drawClock(clock), running, extending, button(".small", _("End the open tables"), () => askToEnd(view), { key: "end", disabled: !isPlaying }));
}
