// What the director's screens share: the event as it was last heard of, and the one way to change it.

import { heard } from "../shared/clock.js";
import { Feed } from "../hall/feed.js";
import { withRound } from "../hall/parts.js";
import { directorKey, dropKey } from "../shared/director-key.js";
import { capital } from "../shared/dom.js";
import { onSwitch, setEventLanguage } from "../shared/language-choice.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { Unreachable, ask, complain } from "../shared/server.js";
import { part, state, update, whenever } from "../shared/state.js";

export const [office, set] = part("director", {
  tab: "round",
  /** An earlier round that is open, or null for the last. */
  round: null,
  /** The remarks on the last change, until they are dismissed. */
  said: [],
  /** The key as it is typed, which is never stored, and why the last one was refused. */
  key: "",
  refusal: "",
  isBusy: false,
  lastChange: Promise.resolve(),
});

onSwitch(() => set({ said: [], refusal: "" }));

const underWay = new Set();

/** Each answer renews the pass to the printed pages, so locking waits for them all. */
export const allAnswered = () => Promise.allSettled([...underWay]);

export async function askAsDirector(path, body) {
  const secret = directorKey();
  if (!secret) throw new Error(_("This screen is locked."));
  const asked = ask(`ui/event/director${path}`, body, { secret });
  underWay.add(asked);
  try {
    return await asked;
  } catch (error) {
    if (![401, 403].includes(error.status)) throw error;
    dropKey(secret);
    if (directorKey()) return askAsDirector(path, body);
    set({ refusal: error.status === 403 ? _("{reason}.", { reason: capital(error.detail) }) : _("That key does not open this event.") });
    throw error;
  } finally {
    underWay.delete(asked);
  }
}

const withItsClock = (view) => ({ ...view, clock: heard(view.clock) });

async function fetchView() {
  const view = await askAsDirector(withRound("", office.round));
  setEventLanguage(view.language);
  return withItsClock(view);
}

/** No key is sent from a device that the director has not let in. */
export const door = new Feed(() => state.section === "director", () => ask("ui/event/door"), 2500);
export const feed = new Feed(() => Boolean(door.value?.may_direct && directorKey()), fetchView, 2500);

whenever(() => [office.round], (round) => round && feed.refresh());
whenever(() => [feed.value?.round], (round) => round && office.round && set({ round: null }));

/** The subject of a form's draft, in this event and no other. */
export const subjectOf = (name, place = "") => `${name}.${feed.value.settings.seed}${place}`;

/** Sends a change, and shows the event as it then is. Changes go in turn, so that no draw overtakes a tick. */
export async function change(what, body) {
  const asked = office.lastChange.then(() => askAsDirector(withRound(`/${what}`, office.round), body));
  office.lastChange = asked.catch(() => null);
  const view = await asked;
  if (view.said.length) office.said = view.said;
  feed.take(withItsClock(view));
  return view;
}

export const whyNot = (error) => (error instanceof Unreachable ? _("The server did not answer, so this may not have been done. Look again when it is back.") : error.message);

/** Runs one action at a time. `tell` gets the reason if it fails, and null before it starts. */
export async function act(action, tell = complain) {
  if (office.isBusy) return;
  tell(null);
  set({ isBusy: true });
  try {
    await action();
  } catch (error) {
    tell(whyNot(error));
    feed.refresh();
  }
  set({ isBusy: false });
}

/** The answer clears or closes the fields that were sent, so they are drawn disabled while `own.isSending`. */
export async function holding(own, action) {
  const hold = (isSending) => ((own.isSending = isSending), update());
  const focused = document.activeElement;
  hold(true);
  try {
    await action();
  } finally {
    hold(false);
    if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
  }
}

/** A button that rests while an action runs. It is never `disabled`, which would cost it the focus. With no handler it submits its form. */
export function actor(label, onclick, kind = "", isResting = false) {
  const rests = office.isBusy || isResting;
  const guarded = (event) => (rests ? event.preventDefault() : onclick?.());
  return make(`button.${kind}`, { type: onclick ? "button" : "submit", key: label, "aria-disabled": rests && "true", onclick: guarded }, label);
}

export const paperLink = (label, kind, query, style = "") =>
  make(`a.button.${style}`, { href: `ui/event/paper/${kind}?${new URLSearchParams(query)}`, target: "_blank", rel: "noopener", key: kind }, label);

export const siteLink = () => make("a.button", { href: "ui/event/paper/site.zip", download: "" }, _("Download the site"));
