// Asks the server the same question every few seconds, and knows when what it holds is stale.

import { capital } from "../shared/dom.js";
import { _, locales, spoken } from "../shared/language.js";
import { Refused } from "../shared/server.js";
import { update, whenever } from "../shared/state.js";

/** A row that moves between the press and the release would give the tap to another. */
const HOLD = 700;
const finger = { until: 0 };
for (const type of ["pointerdown", "pointerup"]) addEventListener(type, () => (finger.until = performance.now() + HOLD), true);

export class Feed {
  /** The last answer with its time, and why the last question failed. */
  value = null;
  time = null;
  error = null;
  subject = null;
  turn = 0;

  /** `subjectNow` says from the state what to ask about, if anything. */
  constructor(subjectNow, fetchValue, pause) {
    Object.assign(this, { fetchValue, pause });
    for (const type of ["visibilitychange", "online"]) addEventListener(type, () => document.hidden || this.refresh(), true);
    whenever(() => [subjectNow(), spoken()], (subject) => {
      if (subject !== this.subject) Object.assign(this, { subject, value: null, error: null, turn: this.turn + 1 });
      this.refresh();
    });
  }

  /** An answer that was asked for before a later one is dropped. */
  async refresh(isRoutine = false) {
    if (!this.subject) return;
    const turn = ++this.turn;
    const outcome = await this.fetchValue(this.subject).then((value) => ({ value, time: new Date(), error: null }), (error) => ({ error }));
    while (isRoutine && performance.now() < finger.until) await new Promise((resolve) => setTimeout(resolve, 100));
    if (turn === this.turn) this.settle(outcome);
  }

  /** Takes the answer to a change, which is newer than any question on its way. */
  take(value) {
    this.turn++;
    if (this.subject) this.settle({ value, time: new Date(), error: null });
  }

  settle(outcome) {
    Object.assign(this, outcome);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.refresh(true), this.pause);
    update();
  }

  /** What is wrong, in sentences, or nothing. */
  get trouble() {
    if (!this.error) return "";
    const why = this.error instanceof Refused ? _("{reason}.", { reason: opening(this.error.detail) }) : _("The server cannot be reached.");
    const time = this.time?.toLocaleTimeString(locales(), { hour: "2-digit", minute: "2-digit" });
    return [why, this.value && _("What you see is from {time}.", { time }), _("The page keeps trying.")].filter(Boolean).join(" ");
  }
}

/** A file's name keeps its small letter. */
const opening = (text) => (/^\S+\.\w/.test(text) ? text : capital(text));
