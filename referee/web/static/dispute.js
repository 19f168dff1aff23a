// The arbiter's report on the page: causes, the second sheet, repairs and other rules.

import { byId, capital, fill, make, placeOf } from "./dom.js";

const section = (title, ...content) => content.flat().some(Boolean) && [make("h3", title), content];

function drawCause({ message, explanations }) {
  const lead = explanations.length > 1 ? " Any one of these would explain it:" : "";
  return [make("p", `${capital(message)}.${lead}`), make("ul", explanations.map((text) => make("li", text)))];
}

function drawDifference(difference) {
  const lines = ["First: ", "Second:"].map((name, sheet) => `${name} ${difference.texts[sheet] ?? "(nothing)"}`);
  const place = placeOf(difference);
  return [make("p", place && make("b", `${capital(place)}. `), difference.message), make("pre", lines.join("\n"))];
}

function drawRepair(repair, onapply) {
  const diffs = repair.edits.map((edit) =>
    make(
      "pre.diff",
      make("span.quiet", placeOf(edit) || edit.pointer),
      make("del", `− ${edit.was.trim()}`),
      edit.text?.split("\n").map((line) => make("ins", `+ ${line.trim()}`)),
    ),
  );
  const canApply = repair.edits.every((edit) => edit.line);
  return make(
    "div.repair",
    make("p", repair.message),
    diffs,
    canApply && make("button.small", { type: "button", onclick: () => onapply(repair.edits) }, "Apply to the record"),
  );
}

/** The text with a repair's edits, or null if it is no longer the text that they were for. */
export function repaired(text, edits) {
  const lines = text.split("\n");
  if (edits.some((edit) => lines[edit.line - 1] !== edit.was)) return null;
  for (const edit of edits) lines[edit.line - 1] = edit.text;
  return lines.filter((line) => line !== null).join("\n");
}

export function drawReport(report, { onapply, onrules }) {
  const repairs = report.repairs.map((repair) => drawRepair(repair, onapply));
  const fits = report.fits.map((rules) =>
    make("p", `Valid with ${rules} `, make("button.small", { type: "button", onclick: () => onrules(rules) }, "Judge by these")),
  );
  fill(
    byId("report"),
    make("p.answer", report.answer),
    section("Where claim and count differ", report.causes.map(drawCause)),
    section("The two sheets", report.differences.map(drawDifference), report.comparison && make("p", report.comparison)),
    section(
      "Possible slips of the pen",
      repairs.slice(0, 3),
      repairs.length > 3 && make("details", make("summary", `${repairs.length - 3} more`), repairs.slice(3)),
      report.repairs_summary && make("p.quiet", report.repairs_summary),
    ),
    section("Under other rules", fits),
  );
}
