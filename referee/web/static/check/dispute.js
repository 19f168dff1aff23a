// The arbiter's report on the page: causes, open rulings, the second sheet, repairs and other rules.

import { rulesIn, wordFor } from "../notation/vocabulary.js";
import { button, capital, placeOf } from "../shared/dom.js";
import { N_, _, ngettext, pgettext } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { saying } from "./papers.js";

const section = (title, ...content) => content.flat(Infinity).some(Boolean) && [make("h3", title), content];

function drawCause({ message, explanations }) {
  const lead = explanations.length > 1 ? ` ${_("Any one of these would explain it:")}` : "";
  return [make("p", `${capital(message)}.${lead}`), make("ul", explanations.map((text) => make("li", text)))];
}

function drawDifference(difference) {
  const names = [pgettext("sheet", "First:"), pgettext("sheet", "Second:")];
  const width = Math.max(...names.map(({ length }) => length));
  const lines = names.map((name, sheet) => `${name.padEnd(width)} ${difference.texts[sheet] ?? _("(nothing)")}`);
  const place = placeOf(difference);
  return [make("p", place && make("b", `${capital(place)}. `), difference.message), make("pre", lines.join("\n"))];
}

/** A record that came as JSON has no lines to edit. */
const hasLines = ({ edits }) => edits.every((edit) => edit.line);

function drawRuling(ruling, on) {
  const onclick = () => on.edit("ruling", ruling.edits, saying(N_("“{ruling}” is written below line {line}."), { ruling: ruling.text, line: ruling.edits[0].line }));
  return make("button.open-ruling", { type: "button", onclick, disabled: !hasLines(ruling) }, make("code", ruling.text), make("span.quiet", ruling.message));
}

function drawFault(fault, on) {
  const place = placeOf(fault);
  return make(
    "div.fault",
    make("p", place && make("b", `${capital(place)}. `), capital(fault.message).replace(/[^?]$/, "$&.")),
    fault.rulings.map((ruling) => drawRuling(ruling, on)),
  );
}

function drawRepair(repair, on) {
  const diffs = repair.edits.map((edit) =>
    make(
      "pre.diff",
      make("span.quiet", placeOf(edit) || edit.pointer),
      make("del", `− ${edit.was.trim()}`),
      edit.text?.split("\n").map((line) => make("ins", `+ ${line.trim()}`)),
    ),
  );
  const apply = () => on.edit("repair", repair.edits, saying(N_("The repair is in the record.")));
  return make("div.repair", make("p", repair.message), diffs, hasLines(repair) && button(".small", _("Apply to the record"), apply));
}

function drawMerged({ merged, merge_edits: edits, differences }, on) {
  if (!merged || !differences.length) return null;
  const take = () => on.edit("merge", edits, saying(N_("The merged game is in the record. Each line that gave way is kept as a comment.")));
  return [
    edits?.length === 0 && make("p.quiet", _("The record above is the one valid game that the sheets make.")),
    make("div.toolbar", edits?.length > 0 && button(".small", _("Take the merged game"), take), button(".small", _("Download the merged game"), () => on.download(merged))),
  ];
}

function drawHouseRule({ rules, message }, on) {
  return make("div.repair", make("p", message), make("pre", `${wordFor("heads", "rules", on.language)}: ${rulesIn(rules, on.language)}`), button(".small", _("Judge by these rules"), () => on.rules(rules)));
}

export function drawReport(report, on) {
  const repairs = report.repairs.map((repair) => drawRepair(repair, on));
  const faults = report.faults.filter((fault) => fault.rulings.length);
  const rulings = faults.map((fault) => drawFault(fault, on));
  const firstFew = (items) => [items.slice(0, 3), items.length > 3 && make("details", make("summary", ngettext("{count} more", "{count} more", items.length - 3)), items.slice(3))];
  const needsLines = !on.isText && (faults.length > 0 || repairs.length > 0 || Boolean(report.merged));
  const comparison = !report.answer.includes(report.comparison) && report.comparison;
  return [
    make("p.answer", report.answer),
    needsLines && make("p.quiet", _("This record is JSON. Rulings, repairs and merges are written in notation."), " ", button(".small", _("Turn it into notation"), on.convert)),
    section(_("Where claim and count differ"), report.causes.map(drawCause)),
    section(_("The two sheets"), report.differences.map(drawDifference), comparison && make("p", comparison), drawMerged(report, on)),
    section(_("Rulings that are open"), faults.length > 0 && on.isText && make("p.quiet", _("Tap one to write it into the record.")), firstFew(rulings)),
    section(_("Possible slips of the pen"), firstFew(repairs), report.repairs_summary && make("p.quiet", report.repairs_summary)),
    section(_("Under other rules"), report.house_rules.map((fit) => drawHouseRule(fit, on))),
  ];
}
