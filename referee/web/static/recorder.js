// Keeps score by tapping. The record in the browser's store is the only state that matters:
// each tap is saved there first, and the server then says what comes next.

import { showRecord } from "./check.js";
import { byId, fill, make } from "./dom.js";
import { downloadGame } from "./lobby.js";
import { drawPack, drawRecorder, makePack } from "./recorder-draw.js";
import { Unreachable, ask, complain } from "./server.js";
import { isSafe, keyOf, load, save } from "./store.js";

const noSelection = () => ({ card: undefined, picked: [], value: undefined, table: [], dealer: undefined });
let id = null;
let state = null;
let selection = noSelection();
let queue = Promise.resolve();
let retry;

const toggled = (list, item) => (list.includes(item) ? list.filter((each) => each !== item) : [...list, item]);

function draw() {
  byId("so-far").textContent = load(id).text;
  if (state) return drawRecorder(state, selection, handlers);
  for (const part of ["totals", "alerts", "open-cards", "offers", "last-line"]) fill(byId(part));
  fill(byId("prompt"), make("b", load(id).title ?? "Waiting for the server"));
  drawPack(null, []);
}

/** Sends the stored record with the selection, and with any entries that still wait to be written. */
async function exchange(game, undo) {
  const sent = load(game);
  if (!sent) return;
  const { card, picked, value } = selection;
  const asked = selection;
  let answer;
  try {
    answer = await ask("ui/record", { text: sent.text, write: sent.waiting, undo, card, picked, value });
  } catch (error) {
    if (!(error instanceof Unreachable)) save(game, { waiting: undefined });
    throw error;
  }
  const now = load(game);
  if (!now) return;
  if (now.text !== sent.text || JSON.stringify(now.waiting) !== JSON.stringify(sent.waiting)) return exchange(game); // it changed meanwhile
  const standing = answer.sides.map((side) => side.total).join("-") + (answer.phase === "over" ? ", finished" : "");
  save(game, { text: answer.text, waiting: undefined, title: answer.title, standing });
  if (game !== id) return;
  state = asked === selection ? answer : { ...answer, offers: undefined };
  complain(isSafe(id) ? null : "This browser could not save the game. Download it before you close the page.");
  draw();
}

/** Requests go one at a time, in the order of the taps. */
function step(undo = false) {
  const game = id;
  clearTimeout(retry);
  byId("recorder").setAttribute("aria-busy", "true");
  const mine = queue.then(() => exchange(game, undo)).catch((error) => {
    if (game !== id) return;
    if (!(error instanceof Unreachable)) return complain(error.message);
    complain(`${error.message} The record is kept here, and Download still works. Trying again…`);
    clearTimeout(retry);
    retry = setTimeout(step, 2000);
  });
  queue = mine.then(() => queue === last && byId("recorder").removeAttribute("aria-busy"));
  const last = queue;
}

function select(changes) {
  selection = { ...selection, ...changes };
  save(id, { selection });
}

/** Whether what is on the screen belongs to the stored record, which another tab may have changed. */
function isCurrent() {
  const game = load(id);
  return state && game.text === state.text && !game.waiting;
}

function change(stored) {
  if (isCurrent()) save(id, stored);
  select(noSelection());
  byId("so-far").textContent = load(id).text;
  fill(byId("offers"));
  step();
}

const handlers = {
  line: (line) => change({ text: `${load(id).text}${line}\n` }),
  write: (entries) => change({ waiting: entries }),
  value(value) {
    select({ value: Number.isInteger(value) && value > 0 && value < 100 ? value : undefined });
    step();
  },
  dealer: (dealer) => select({ dealer }),
  pick(code) {
    // The first tap on a build picks all of it; further taps can take single cards out again.
    const build = state.table.builds.find(({ cards }) => cards.includes(code));
    const whole = build && !build.cards.some((card) => selection.picked.includes(card));
    select({ picked: whole ? [...selection.picked, ...build.cards] : toggled(selection.picked, code) });
    state = { ...state, offers: undefined };
    draw();
    step();
  },
};

function tapCard(code) {
  if (state.phase === "table" && isCurrent()) {
    select({ table: toggled(selection.table, code) });
    draw();
    if (selection.table.length < state.cards_due) return;
    const dealer = { type: "dealer", player: state.players[selection.dealer ?? state.dealer] };
    return handlers.write([dealer, { type: "table", cards: selection.table }]);
  }
  select({ card: code === selection.card ? undefined : code });
  fill(byId("offers"));
  drawPack(state, [selection.card]);
  step();
}

function undo() {
  if (selection.table.length) {
    select({ table: selection.table.slice(0, -1) });
    return draw();
  }
  select(noSelection());
  step(true);
}

function startRulings() {
  const dialog = byId("ruling");
  const form = dialog.querySelector("form");
  const showFields = () => {
    for (const label of form.querySelectorAll("[data-for]")) {
      label.hidden = label.control.disabled = !label.dataset.for.split(" ").includes(form.elements.what.value);
    }
  };
  form.elements.what.onchange = showFields;
  byId("more").onclick = () => {
    if (!state) return;
    form.reset();
    fill(form.elements.player, state.players.map((name) => make("option", { value: name }, name)));
    form.elements.move.value = state.errors.at(-1)?.move ?? state.moves;
    showFields();
    dialog.showModal();
  };
  form.onsubmit = () => {
    const { what, ...fields } = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, value.trim()]));
    if (what === "line") return handlers.line(fields.text);
    for (const name of ["move", "moves", "award"]) if (name in fields) fields[name] = Number(fields[name]);
    handlers.write([what === "note" ? { type: "note", ...fields } : { type: "ruling", action: what, ...fields }]);
  };
}

/** Shows a kept game, or none. Returns whether there is one. */
export function openGame(wanted) {
  clearTimeout(retry);
  id = wanted && load(wanted) ? wanted : null;
  state = null;
  if (!id) return false;
  selection = { ...noSelection(), ...load(id).selection };
  draw();
  step();
  return true;
}

export function startRecorder() {
  makePack(tapCard);
  startRulings();
  byId("undo").onclick = undo;
  byId("missed").onclick = () => state?.missed && handlers.line(state.missed);
  byId("save-game").onclick = () => downloadGame(load(id));
  byId("to-check").onclick = () => {
    showRecord(load(id).text);
    location.hash = "check";
  };
  addEventListener("storage", (event) => {
    if (!id || (event.key !== keyOf(id) && event.key !== null)) return;
    if (!load(id)) location.hash = "record";
    else if (load(id).text !== state?.text) {
      selection = noSelection();
      step();
    }
  });
}
