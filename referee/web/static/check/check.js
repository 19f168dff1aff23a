// The Check section: draws the desk, and what the referee says about it.

import { byId, onFiles, setValue } from "../shared/dom.js";
import { state, watch, whenChanged } from "../shared/state.js";
import { drawArbiter, startArbiter } from "./arbiter.js";
import { isUntouchedSample, openRecord, startDesk, typeOnDesk } from "./desk.js";
import { caretLine, drawEditor, startEditor } from "./editor.js";
import { view } from "./judged.js";
import { openFiles, openSecond, opening, startOpening } from "./opening.js";
import { DISOWNED } from "./papers.js";
import { startPiles } from "./piles.js";
import { followCaret, placeIn } from "./places.js";
import { drawReplay, startReplay } from "./replay.js";
import { drawSamples } from "./samples.js";
import { drawSaving, startSaving } from "./saving.js";
import { drawSheet } from "./sheet.js";
import { drawFindings, drawGames, drawNotices, drawVerdict, originOf } from "./verdict.js";

/** `files` names where the record came from. */
export const showRecord = (text, files = []) => openRecord(text, { files });

function drawFields({ desk, setup }) {
  setValue(byId("text"), desk.text);
  setValue(byId("other"), desk.other);
  setValue(byId("rules"), desk.rules);
  setValue(byId("sample"), setup && isUntouchedSample(desk) ? desk.sample : "");
}

function drawAll() {
  const { desk, earlier, incoming, isUnkept, place } = state;
  const { answer, error, isWaiting, isAway, game, games, index } = view();
  const { deal, step, lit, line } = game ? placeIn(game, place) : { line: place?.caret ?? (games?.[index]?.line || (place ? null : 1)) };
  drawFields(state);
  drawNotices(incoming, opening().isAway, earlier.find(({ id }) => id === desk.replaced)?.id, originOf(desk), isUnkept);
  drawGames(games, index, isWaiting && !games);
  drawVerdict(answer, error, isWaiting, isAway, desk.rules, desk.remarks, desk.remarksIn ?? "en");
  drawReplay(game, isWaiting, deal, step, lit);
  drawEditor(answer, line, place, desk.text);
  drawSaving(state);
  drawFindings(game, isWaiting);
  drawSheet(game, isWaiting);
  drawArbiter(state);
}

/** What must not move as the page is drawn: the sheet that is being typed in, or the report that has been tapped. */
const anchor = () => document.activeElement?.closest("#editor, #dispute");

/** Edits that change which game the caret is in are known only from the next answer. */
const followTyping = whenChanged((answer) => answer && state.isTyping && state.place?.caret && followCaret(state.place.caret));

/** While the user types, what is above the editor does not shrink, and the page scrolls by as much as it grows. */
function draw() {
  drawSamples(state.setup?.samples);
  if (state.section !== "check") return;
  const [held, above] = [anchor(), byId("above")];
  const top = held?.getBoundingClientRect().top;
  above.style.minHeight = state.place?.caret ? `${above.getBoundingClientRect().height}px` : "";
  drawAll();
  const shift = held && held.getBoundingClientRect().top - top;
  if (shift) scrollBy(0, shift);
  followTyping(view().answer);
}

function startTyping(name) {
  const field = byId(name);
  let replacesAll = false;
  field.addEventListener("beforeinput", ({ inputType }) => {
    replacesAll = inputType.startsWith("insert") && field.selectionStart === 0 && field.selectionEnd === field.value.length;
  });
  field.addEventListener("input", ({ inputType }) => {
    const isNew = replacesAll && inputType !== "insertText" && name === "text";
    const place = name === "text" ? { caret: isNew ? 1 : caretLine() } : state.place;
    typeOnDesk({ [name]: field.value, ...(replacesAll && DISOWNED[name]) }, place);
    replacesAll = false;
    if (isNew) field.scrollTop = 0;
  });
}

export function startCheck() {
  startOpening(startDesk());
  ["text", "other", "rules"].forEach(startTyping);
  byId("sample").onchange = ({ target: { value } }) => {
    const sample = state.setup.samples.find(({ name }) => name === value);
    if (sample) openRecord(sample.text, { sample: value, files: [{ name: `${value}.casino`, kind: "sample" }] });
  };
  onFiles(byId("open"), openFiles);
  onFiles(byId("open-other"), openSecond);
  startEditor(followCaret);
  startReplay();
  startSaving();
  startArbiter();
  startPiles();
  watch(draw);
}
