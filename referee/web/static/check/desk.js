// The desk is a record with all that belongs to it. Opening a record takes a new desk, and the old one is kept.
// Every desk is on the shelf, for all tabs and for another day. The tab also notes the one that it has open.

import { shelf } from "../shared/keeping.js";
import { newId } from "../shared/state.js";
import { tabNote } from "../shared/store.js";
import { check, setCheck } from "./state.js";

const desks = shelf("desk");
const note = tabNote("desk");

/** A textarea has only one kind of line end. */
export const asTyped = (text) => text.replace(/\r\n?/g, "\n");

const newDesk = (text = "", more = {}) => ({
  id: newId(),
  stamp: Date.now(),
  text,
  /** The second sheet, what Judge by says, and which of the text's games is shown. */
  other: "",
  rules: "",
  game: 0,
  /** Where the text came from, what was said as it was opened and in which language, and how its file's lines ended. */
  files: [],
  sample: null,
  remarks: [],
  remarksIn: "en",
  lineEnd: "\n",
  /** The text as the page left it, so any other text has been edited by hand. See papers.js for the rest. */
  written: text,
  changes: [],
  steps: [],
  second: null,
  /** The id of the desk whose place this one took, while that can be undone with a tap. */
  replaced: null,
  ...more,
});

export const isUntouchedSample = (desk) => Boolean(desk.sample) && desk.text === desk.written && !desk.changes.length && !desk.other;
/** One letter is left of a text that is rubbed out key by key. */
const isBlank = (desk) => (desk.text + desk.other).trim().length < 2;
const isWorthKeeping = (desk) => !isBlank(desk) && !isUntouchedSample(desk);
const newestFirst = (list) => [...list].sort((one, other) => other.stamp - one.stamp);

function writeNote() {
  const { desk, earlier } = check;
  const replaced = earlier.filter(({ id }) => id === desk.replaced);
  note.write([desk, ...replaced]) || note.write([{ ...desk, steps: [] }]);
}

/** `known` is the stamp of the copy that this tab worked from. A later one is another tab's work, and is kept too. */
function keep(known) {
  const { desk } = check;
  writeNote();
  const rescue = (kept) => kept.stamp > known && (kept.text !== desk.text || kept.other !== desk.other) && { ...kept, id: newId() };
  desks.put(desk, rescue);
}

function setDesk(desk, more) {
  setCheck({ desk: { ...desk, stamp: Math.max(Date.now(), desk.stamp + 1) }, isTyping: false, isBehind: false, ...more });
  keep(desk.stamp);
}

export function changeDesk(changes, more = {}) {
  setDesk({ ...check.desk, ...changes }, more);
}

/** A busy browser serves taps before timers, so this is also called before the desk or the page is left. */
function storeTyping() {
  if (check.isBehind) changeDesk({}, { isTyping: check.isTyping });
}

/** A keyboard that pastes sends an input for every line. Each enters the state, but only the first and last are drawn and stored. */
export function typeOnDesk(changes, place) {
  if (check.isInBurst) {
    Object.assign(check, { desk: { ...check.desk, ...changes }, place, isBehind: true });
    return;
  }
  check.isInBurst = true;
  setTimeout(() => {
    check.isInBurst = false;
    storeTyping();
  });
  changeDesk(changes, { isTyping: true, place });
}

export const AT_THE_START = { place: null, unfolded: null };

function switchTo(desk, more) {
  storeTyping();
  const left = check.desk;
  const earlier = [left, ...check.earlier].filter(({ id }) => id !== desk.id);
  const kept = earlier.filter(isWorthKeeping);
  for (const each of earlier) if (!kept.includes(each)) desks.remove(each.id, ({ stamp }) => stamp > each.stamp);
  setDesk(desk, { earlier: kept, ...AT_THE_START, ...more });
}

/** `files` names where the record came from, and says how many games each file holds. `beside` is for the rest of the state. */
export function openRecord(record, more = {}, beside = {}) {
  const [text, { desk }] = [asTyped(record), check];
  const same = [desk, ...check.earlier].find((each) => each.text === text && each.written === text && !each.other && !each.changes.length);
  const replaced = same !== desk && isWorthKeeping(desk) ? desk.id : desk.replaced;
  switchTo(newDesk(text, { ...more, replaced, ...(same && { id: same.id, stamp: same.stamp }) }), beside);
}

export function bringBack(id) {
  const desk = check.earlier.find((each) => each.id === id);
  if (desk) switchTo({ ...desk, replaced: null });
}

export function forget(id) {
  desks.remove(id);
  setCheck({ earlier: check.earlier.filter((each) => each.id !== id) });
  writeNote();
}

/** Takes in what other tabs and earlier visits have left on the shelf. */
async function readShelf() {
  const kept = await desks.all();
  const all = newestFirst([...kept, ...check.earlier]);
  const others = all.filter((desk, at) => desk.id !== check.desk.id && all.findIndex(({ id }) => id === desk.id) === at);
  setCheck({ earlier: others.filter(isWorthKeeping) });
  return newestFirst(kept);
}

/** The desk is there at once. The promise is kept when the shelf has been read too. */
export async function startDesk() {
  const [noted, ...earlier] = note.read() ?? [];
  const first = noted ?? newDesk();
  setCheck({ desk: first, earlier });
  addEventListener("pagehide", storeTyping);
  document.addEventListener("visibilitychange", storeTyping);
  document.addEventListener("visibilitychange", () => document.hidden || readShelf());
  const kept = await readShelf();
  // A noted desk is still listed only if the shelf lacks its last keys.
  for (const desk of earlier) if (check.earlier.includes(desk)) desks.put(desk);
  if (check.desk !== first) return;
  if (!noted && kept.length) {
    setCheck({ desk: { ...kept[0], replaced: null }, earlier: check.earlier.filter(({ id }) => id !== kept[0].id) });
    writeNote();
  }
  // The reload may have come before the last key reached the shelf.
  if (noted && !kept.some(({ id, stamp }) => id === noted.id && stamp >= noted.stamp)) keep(noted.stamp);
}
