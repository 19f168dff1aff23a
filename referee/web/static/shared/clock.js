// A round's clock. The server says how much is left, and the page counts down from when it heard that.

import { _ } from "./language.js";
import { make } from "./patch.js";
import { update } from "./state.js";

const ticking = { timer: undefined };

/** The server's word on the clock, with the moment at which it came. */
export const heard = (clock) => clock && { ...clock, at: performance.now() };

const secondsLeft = ({ state, left, at }) => Math.max(Math.ceil(state === "running" ? left - (performance.now() - at) / 1000 : left), 0);

export const isTimeUp = (clock) => Boolean(clock) && secondsLeft(clock) === 0;

/** While a running clock is on the screen, the screen is drawn anew each second. */
export function drawClock(clock) {
  if (!clock) return null;
  const left = secondsLeft(clock);
  if (clock.state === "running" && left) ticking.timer ??= setTimeout(() => ((ticking.timer = undefined), update()), 1000);
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return make(`b.clock.${left ? clock.state : "out"}`, { role: "timer" }, left ? (clock.state === "paused" ? _("{time}, paused", { time }) : time) : _("Time is up"));
}

export const finishTheDeal = () => _("Time is up. Finish the deal, and then the leader wins.");
