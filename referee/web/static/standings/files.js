// The tournament's files: keeps them, and works out which of them the table is made from.
// A file is {id, name, bytes, drop, order}. The user's own word on it is in `isRoster` and `replaces`.

import { copiesOf } from "../shared/dropping.js";
import { shelf } from "../shared/keeping.js";
import { newId, part, state } from "../shared/state.js";

const kept = shelf("file");

/** The files, oldest first, those that can be put back, and the last change or reading. */
export const [standings, setStandings] = part("standings", { files: [], removed: [], turn: Promise.resolve() });

export const inOrder = (files) => [...files].sort((one, other) => one.drop - other.drop || one.order - other.order);

/** Changes and readings take turns, so that a slow reading cannot undo a later change. */
function inTurn(action) {
  const done = standings.turn.then(action);
  standings.turn = done.catch(() => {});
  return done;
}

async function change(gone, added, removed = []) {
  await Promise.all([...gone.map(({ id }) => kept.remove(id)), ...added.map((file) => kept.put(file))]);
  const left = standings.files.filter(({ id }) => ![...gone, ...added].some((file) => file.id === id));
  setStandings({ files: inOrder([...left, ...added]), removed });
}

function isCopy(one, other) {
  if (one.name !== other.name || one.isRoster !== other.isRoster || one.bytes.byteLength !== other.bytes.byteLength) return false;
  const bytes = new Uint8Array(other.bytes);
  return new Uint8Array(one.bytes).every((byte, at) => byte === bytes[at]);
}

export const addFiles = (files, isRoster = false) =>
  inTurn(async () => {
    const drop = Math.max(Date.now(), ...standings.files.map((file) => file.drop + 1));
    const added = (await copiesOf(files)).map((file, order) => ({ ...file, id: newId(), drop, order, isRoster }));
    await change(standings.files.filter((file) => added.some((copy) => isCopy(file, copy))), added);
  });

const removedBut = (files) => standings.removed.filter(({ id }) => !files.some((file) => file.id === id));

/** Removed files can be put back until others are added. */
export const removeFiles = (files) => inTurn(() => change(files, [], [...removedBut(files), ...files]));
export const putBack = (files) => inTurn(() => change([], files, removedBut(files)));
export const decide = (file, word) => inTurn(() => change([], [{ ...file, ...word }], standings.removed));

/** Takes in what other tabs and earlier visits have left. Where storage refuses, this tab's files are all there is. */
export const readFiles = () =>
  inTurn(async () => {
    const files = inOrder(await kept.all());
    const listed = (some) => JSON.stringify(some); // it leaves out the bytes, which never change under one id
    if (!state.isUnkept && listed(files) !== listed(standings.files)) setStandings({ files, removed: removedBut(files) });
  });

const folderOf = ({ name }) => name.replace(/[^/]*$/, "");
/** A browser saves a second `round1.casino` as `round1 (1).casino`, and a share sheet adds `.txt`. */
const stemOf = ({ name }) => name.replace(/^.*\//, "").replace(/( ?\(\d+\))?(\.casino)?( ?\(\d+\))?\.\w+$/, "").replace(/[^\p{L}\p{N}]+/gu, "-").toLowerCase();

function areNamesakes(old, file) {
  const folders = [old, file].map(folderOf);
  return old.drop < file.drop && stemOf(old) === stemOf(file) && (folders[0] === folders[1] || folders.includes(""));
}

const fit = (one, other) => !one || !other || one === other;

/** Whether the games are an older file's, corrected. Without dates, other results are another evening's. */
function corrects(old, games) {
  const isSame = (was, now) =>
    was.meeting === now.meeting && fit(was.event, now.event) && fit(was.day, now.day) && ((was.day && now.day) || old.length === 1 || fit(was.result, now.result));
  return old.filter((was) => games.some((now) => isSame(was, now))).length * 2 >= old.length;
}

/**
 * Each file with what the referee found in it, and its `role`: "games", "roster", "replaced" or null.
 * A file replaces an older `namesake` that it corrects. Two tables may well hand in the same name.
 */
export function withRoles(files, found) {
  const all = files.map((file, at) => ({ file, ...found[at], role: found[at].kind === "games" ? "games" : null }));
  const records = all.filter(({ role }) => role);
  for (const [at, each] of records.entries()) {
    const older = records.slice(0, at).filter((old) => old.role === "games" && areNamesakes(old.file, each.file)).reverse();
    const same = older.find((old) => corrects(old.games, each.games));
    each.namesake = same ?? older[0];
    if (each.namesake && (each.file.replaces ?? Boolean(same))) each.namesake.role = "replaced";
  }
  const rosters = all.filter(({ kind }) => kind === "roster").reverse();
  const chosen = rosters.find(({ file }) => file.isRoster);
  const trusted = rosters.filter(({ doubt }) => !doubt);
  const roster = chosen ? (trusted.find(({ file }) => areNamesakes(chosen.file, file)) ?? chosen) : trusted[0];
  if (roster) roster.role = "roster";
  return all;
}
