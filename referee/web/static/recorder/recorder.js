// Keeps score by tapping. Each tap changes the stored game and is drawn at once, and only then is the referee asked.

import { follow, onNews, startCourier } from "../event/table-courier.js";
import { drawHandIn, startHandIn } from "../event/table-line.js";
import { byId } from "../shared/dom.js";
import { onLanguage } from "../shared/language.js";
import { makeAdviser } from "./adviser.js";
import { keepingAlphabet } from "./alphabet.js";
import { drawCount, startCounting } from "./count-form.js";
import { adviceKey, gameKey, loadGame, saveGame, viewOf } from "./games.js";
import { startHandingIn } from "./handing-in.js";
import { redone, undone, written } from "./history.js";
import { linesOf, textOf, withLines } from "./lines.js";
import { inOrder, lastOf, moveLines, moveText, tableLines } from "./notation.js";
import { drawRecorder, hasSelection } from "./recorder-draw.js";
import { showRulings, startRulings } from "./ruling-dialog.js";
import { drawStatus } from "./status.js";
import { DEALT, openingLines, seatsFrom } from "./table.js";
import { drawEditor, startEditor } from "./text-editor.js";

let id = null;

const current = () => viewOf(id);
const adviser = makeAdviser(() => id, draw);
const toggled = (list, item) => (list.includes(item) ? list.filter((each) => each !== item) : [...list, item]);

function draw() {
  const view = current();
  if (!view) return;
  const { isAsking, trouble, offers } = adviser.news(view);
  if (isAsking) byId("recorder").setAttribute("aria-busy", "true");
  else byId("recorder").removeAttribute("aria-busy");
  drawHandIn(view);
  drawStatus(view, trouble, on);
  drawRecorder(view, offers, on);
  drawCount(view);
  drawEditor(view);
}

function change(changes) {
  saveGame(id, { ...loadGame(id), ...changes });
  adviser.refresh();
  draw();
}

const select = (changes) => change({ selection: { ...current().selection, ...changes } });

/** One step of the history. `undoTo` is the selection that an undo of it puts back. */
const write = (text, undoTo, changes) => change({ ...written(loadGame(id), text, undoTo), selection: {}, ...changes });

function writeMove(move) {
  const { game, position, play, selection } = current();
  write(keepingAlphabet(position, withLines(game.text, moveLines(position, play, move, selection.seat))));
}

function tapTableCard({ game, position, selection, dealer }, code) {
  const table = [...new Set([...selection.table, code])];
  if (table.length < DEALT) return select({ table });
  write(keepingAlphabet(position, withLines(game.text, [...openingLines(position), ...tableLines(position, dealer, table)])), { dealer });
}

const on = {
  card(code) {
    const view = current();
    if (view.phase === "table") tapTableCard(view, code);
    else select({ card: code });
  },
  putBack: (code) => select({ table: current().selection.table.filter((card) => card !== code) }),
  pick(code) {
    // The first tap on a build picks all of it; further taps can take single cards out again.
    const { play, selection } = current();
    const build = play?.table.builds.find(({ cards }) => cards.includes(code));
    const whole = build && !build.cards.some((card) => selection.picked.includes(card));
    select({ picked: whole ? [...selection.picked, ...build.cards] : toggled(selection.picked, code), announcing: false });
  },
  /** The referee's spelling of the same move is used if it is at hand, since it has the groups and the sweep. */
  move(kind, value = 0) {
    const view = current();
    const { card, picked } = view.selection;
    if (!view.play || !(card || kind === "unseen")) return;
    const same = adviser.news(view).offers?.find((offer) => offer.kind === kind && offer.value === value && offer.cards.join() === inOrder(picked).join());
    writeMove(same?.move ?? moveText({ kind, card, picked, value }, view.play.table.builds, view.position));
  },
  offer: (offer) => adviser.news(current()).offers?.some(({ move }) => move === offer.move) && writeMove(offer.move),
  seat() {
    const { play, position, selection } = current();
    const [seat] = seatsFrom((selection.seat ?? play.turn) + 1, position);
    select({ seat: seat === play.turn ? undefined : seat });
  },
  dealer: (dealer) => select({ dealer }),
  rule: (error) => showRulings(current(), error),
  answer(line) {
    const { game, advice } = current();
    const [lines, below] = [linesOf(game.text), advice?.question?.below];
    if (below) write(textOf([...lines.slice(0, below), line, ...lines.slice(below)]));
  },
  rescore() {
    const { game, advice } = current();
    const edits = advice?.rescore?.edits;
    if (edits) write(textOf(linesOf(game.text).map((line, at) => (at + 1 in edits ? edits[at + 1] : line)).filter((line) => line !== null)), undefined, { selection: game.selection });
  },
  setAside() {
    const { game, advice, position } = current();
    if (advice?.overrun) write(keepingAlphabet(position, textOf(linesOf(game.text).map((line, at) => (line && at + 1 >= advice.overrun.line ? `# ${line}` : line)))));
  },
};

/** What is half tapped goes first, so that a wrong card never costs a move. */
function undo() {
  const view = current();
  const { game, selection, position } = view;
  if (selection.table.length) return select({ table: selection.table.slice(0, -1) });
  if (hasSelection(view)) return change({ selection: {} });
  const earlier = undone(game);
  // A record that came without a history has no step to remember the dealer by.
  const dealt = game.undo.length ? null : lastOf(position.deals);
  const dealer = dealt?.table && !dealt.moves.length ? lastOf(seatsFrom(dealt.leader, position)) : undefined;
  change({ ...earlier, selection: { dealer, ...earlier.selection } });
}

/** Shows a kept game, or none. Returns whether there is one. */
export function openGame(wanted) {
  id = wanted && loadGame(wanted) ? wanted : null;
  for (const dialog of [byId("ruling"), byId("game-link"), byId("hand-in")]) if (dialog.open) dialog.close();
  follow(id);
  if (id) change({});
  return Boolean(id);
}

export function startRecorder() {
  const recorder = { current, change, select, write };
  startRulings(recorder);
  startCounting(recorder);
  startEditor(recorder);
  startHandingIn(current);
  startHandIn(recorder);
  onNews(() => current() && drawHandIn(current()));
  startCourier();
  byId("undo").onclick = undo;
  byId("redo").onclick = () => change(redone(loadGame(id)));
  byId("takes").onclick = () => on.move("capture");
  byId("builds").onclick = () => select({ announcing: !current().selection.announcing });
  byId("trails").onclick = () => on.move("trail");
  byId("missed").onclick = () => on.move("unseen");
  // These take the place of Takes, Builds and Trails when a deal ends, so the rest of a double tap may land on them.
  byId("depths").onclick = ({ target, detail }) => target.value && detail < 2 && change({ depth: target.value });
  onLanguage(() => {
    follow(id);
    adviser.refresh();
    draw();
  });
  addEventListener("pageshow", draw);
  addEventListener("storage", ({ key }) => {
    if (!id || ![gameKey(id), adviceKey(id), null].includes(key)) return;
    if (!loadGame(id)) return void (location.hash = "record");
    // The tab that was tapped asks the referee. This one does so only if that is left undone.
    if (!current().advice) adviser.later();
    draw();
  });
}
