// The record's text, with line numbers and each finding drawn behind its line.

import { N_ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { changeDesk, openRecord, typeOnDesk } from "./desk.js";
import { amend, lastStep, saying } from "./papers.js";
import { followCaret } from "./places.js";
import { example } from "./samples.js";
import { check, setCheck } from "./state.js";

const caretLine = (area) => area.value.slice(0, area.selectionStart).split("\n").length;

/** A finding's line, with the part concerned in its own element. Columns count characters. */
export function underlined(finding, tag) {
  const characters = [...finding.source];
  const [start, end] = finding.span;
  const part = (from, to) => characters.slice(from, to).join("");
  return [part(0, start), make(tag, part(start, end)), part(end)];
}

/** The lines of other games are shaded. */
function drawMarks(answer, current) {
  const { top, left, height, line: each } = check.sight;
  const findings = new Map([...(answer?.game.findings ?? [])].reverse().map((finding) => [finding.line, finding]));
  const [from, to] = answer?.game.is_text ? [answer.index && answer.game.line, answer.games[answer.index + 1]?.line] : [];
  const first = Math.max(0, Math.floor(top / each));
  return check.desk.text.split("\n", first + Math.ceil(height / each) + 1).slice(first).map((text, index) => {
    const line = first + index + 1;
    const finding = findings.get(line);
    const said = finding?.source === text && make("span", { style: { transform: `translateX(${-left}px)` } }, make("span.ghost", underlined(finding, "u")), make("i", finding.message));
    const kinds = [finding && `flagged.${finding.severity}`, line === current && "current", (line < from || line >= (to ?? Infinity)) && "apart"];
    return make(["div.mark", ...kinds].filter(Boolean).join("."), { style: { top: `${(line - 1) * each - top}px` } }, make("span.number", line), said);
  });
}

function measure(area) {
  if (area.isConnected) setCheck({ sight: { top: area.scrollTop, left: area.scrollLeft, height: area.clientHeight, line: parseFloat(getComputedStyle(area).lineHeight) } });
}

function scrollToLine(area, line, column) {
  const { lineHeight, fontSize } = getComputedStyle(area);
  const [height, top] = [1, line - 1].map((lines) => lines * parseFloat(lineHeight));
  if (top < area.scrollTop || top > area.scrollTop + area.clientHeight - 2 * height) area.scrollTop = top - Math.floor(area.clientHeight / height / 3) * height;
  const left = column * 0.6 * parseFloat(fontSize); // a letter of a fixed-width font is 0.6 em wide
  area.scrollLeft = left > area.clientWidth * 0.8 ? left - area.clientWidth / 2 : 0;
}

/** What takes the place of a whole sheet is another sheet, so the old one is kept, with all that belongs to it. */
function type(name, area) {
  const { value } = area;
  const isNew = check.desk[name].trim() && (check.replacesAll || !value.trim());
  check.replacesAll = false;
  const step = lastStep(check.desk);
  // A sheet that is rubbed out and then pasted is one step.
  if (name === "other" && step?.typed.other === "") return changeDesk({ other: value, steps: [...check.desk.steps.slice(0, -1), { ...step, typed: { other: value } }] });
  if (!isNew) return typeOnDesk({ [name]: value }, name === "text" ? { caret: caretLine(area) } : check.place);
  if (name === "other") return amend({ other: value, second: null }, [saying(N_("The second sheet is replaced."))]);
  area.scrollTop = 0;
  return openRecord(value, { written: "" }, { isTyping: true, place: { caret: 1 } });
}

/** The field for one of the desk's two sheets. */
export function sheetField(name, more) {
  const onbeforeinput = ({ target: { value, selectionStart, selectionEnd } }) => (check.replacesAll = !(value.slice(0, selectionStart) + value.slice(selectionEnd)).trim());
  const plain = { wrap: "off", spellcheck: "false", autocapitalize: "off", autocomplete: "off", translate: "no" };
  return make(`textarea#${name}`, { value: check.desk[name], onbeforeinput, oninput: ({ target }) => type(name, target), ...plain, ...more });
}

/** The text follows the place, unless the caret is what set it. Which game the caret is in is known only from the next answer. */
export function drawEditor(answer, current) {
  const { place, isTyping } = check;
  function follow(editor) {
    if (!place?.caret) return current && scrollToLine(editor.lastChild, current, (answer?.game.is_text && place?.finding?.span[0]) || 0);
    return answer && isTyping && followCaret(place.caret);
  }
  const field = sheetField("text", {
    placeholder: example(),
    effect: [(area) => new ResizeObserver(() => measure(area)).observe(area)],
    onscroll: ({ target }) => measure(target),
    onclick: ({ target }) => followCaret(caretLine(target)),
    onkeyup: ({ key, target }) => /^(Arrow|Page|Home|End)/.test(key) && followCaret(caretLine(target)),
  });
  return make("div#editor.editor", { "data-anchor": "", effect: [follow, answer, current, place] }, make("div#marks.marks", { "aria-hidden": "true" }, drawMarks(answer, current)), field);
}
