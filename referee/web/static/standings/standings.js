// The Standings section: files go in, and the tables are drawn.

import { judgeBy, rulesInWords } from "../rules/form.js";
import { PAUSE, answers, away } from "../shared/answers.js";
import { button, fileButton, labelled, panel } from "../shared/dom.js";
import { fileOf } from "../shared/dropping.js";
import { draftOf } from "../shared/forms.js";
import { shelf } from "../shared/keeping.js";
import { _, pgettext } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { ask, formOf, guarded, send } from "../shared/server.js";
import { saveReport } from "../shared/share.js";
import { drawFiles, drawNotices } from "./file-list.js";
import { addFiles, readFiles, standings, withRoles } from "./files.js";

const choices = () => draftOf("standings", { points: "2,1,0", tieBreaks: "head-to-head,difference,points", rules: "" });

const inRole = (sorted, wanted) => sorted.filter(({ role }) => role === wanted).map(({ file }) => fileOf(file));

function request(route, sorted, [points, tieBreaks, rules], more) {
  const form = formOf(inRole(sorted, "games"), inRole(sorted, "roster")[0]);
  for (const { file, reason } of sorted.filter(({ mayBeGame }) => mayBeGame)) form.append("passed-over", new File([reason], file.name));
  return [`${route}?${new URLSearchParams({ points, "tie-breaks": tieBreaks, ...(rules && { rules }), ...more })}`, form];
}

async function sort(files) {
  const form = new FormData();
  for (const file of files) form.append(file.isRoster ? "roster" : "file", fileOf(file));
  return withRoles(files, (await ask("ui/sort", form)).files);
}

const askSorted = answers(sort);
const askTable = answers((sorted, ...scoring) => ask(...request("ui/standings", sorted, scoring)));

function drawGrid(headings, rows, kind) {
  const head = make("thead", make("tr", headings));
  return make("div.scroll", { tabindex: 0 }, make(`table.ranking.${kind}`, head, make("tbody", rows.map((cells) => make("tr", cells)))));
}

function drawSides({ headings, rows, left, ties }) {
  const cell = (tag, text, column, more = {}) => make(`${tag}.${left.includes(column) ? "left" : ""}`, more, text);
  const line = (row, at) => row.map((text, column) => cell("td", text, column, column === 1 && ties[at] ? { "data-tie": ties[at] } : {}));
  return drawGrid(headings.map((text, column) => cell("th", text, column)), rows.map(line), "sides");
}

function drawMeetings({ kind, title, parts, legend }) {
  const games = (cell) => cell.map(({ outcome, text, note }) => make(`div.${outcome}`, text, note && make("small", note)));
  const line = ({ number, name, cells }) => [
    make("td", number),
    make("td", name),
    cells.map((cell, at) => make(`td.${kind === "cross" && at + 1 === number ? "self" : ""}`, games(cell))),
  ];
  const drawPart = ({ headings, lines }) => drawGrid(["", "", ...headings].map((text) => make("th", text)), lines.map(line), `by-${kind}`);
  return [make("h3", title), parts.map(drawPart), make("p.quiet", legend)];
}

function drawTable(table, roster) {
  return [
    make("h2", table.title),
    make("p.quiet", roster ? _("{basis}; roster: {roster}", { basis: table.basis, roster }) : table.basis),
    drawSides(table),
    make("p.quiet", table.notes.join(" ")),
    table.remarks.map(([heading, lines]) => lines.length > 0 && [make("h3", heading), make("ul", lines.map((line) => make("li", line)))]),
    drawMeetings(table.grid),
  ];
}

function drawReply({ answer, error, isWaiting, isAway }, sorted) {
  const roster = sorted?.find(({ role }) => role === "roster")?.file.name;
  const said = error ?? (isAway ? away() : isWaiting ? _("Counting…") : sorted && _("None of the files holds a game."));
  return panel("section#table.panel", answer ? drawTable(answer, roster) : said && make(error ? "p.trouble" : "p.quiet", said), isWaiting);
}

function drawChoices(form) {
  const orders = [
    ["head-to-head,difference,points", _("Head-to-head")],
    ["difference,points,head-to-head", _("Difference")],
    ["buchholz,sonneborn-berger,head-to-head,difference,points", _("Buchholz")],
    ["sonneborn-berger,buchholz,head-to-head,difference,points", _("Sonneborn-Berger")],
  ];
  return make(
    "div.toolbar",
    fileButton(".primary", _("Add records"), addRecords, { id: "records", multiple: true }),
    fileButton("", _("Use a roster"), guarded((files) => addFiles(files, true)), { id: "roster" }),
    labelled(_("Win, draw, loss"), form.input("points", { id: "points", size: 7 }), "inline"),
    labelled(_("Ties go first by"), form.menu("tieBreaks", orders, { id: "tie-breaks" }), "inline"),
    judgeBy("standings", form.values.rules, (rules) => form.set({ rules, hadFiles: standings.files.length > 0 })),
  );
}

export function drawStandings() {
  const [form, { files }] = [choices(), standings];
  const { points, tieBreaks, rules } = form.values;
  const sorting = askSorted(files.length ? [files] : null);
  const sorted = sorting.answer;
  const hasGames = sorted?.some(({ role }) => role === "games");
  const table = askTable(hasGames ? [sorted, points, tieBreaks, rules] : null, document.activeElement?.id === "points" ? PAUSE : 0);
  function saving(label, format, more) {
    const save = () => saveReport(`${pgettext("file name", "standings")}.${format}`, send(...request("v1/standings", sorted, [points, tieBreaks, rules], { format, ...more })));
    return button(".small", label, guarded(save), { disabled: !hasGames });
  }
  const downloads = [saving(_("Download HTML"), "html"), saving(_("Download CSV"), "csv"), saving(_("CSV for a Nordic Excel (;)"), "csv", { separator: "semicolon" }), saving(_("Download JSON"), "json")];
  return [
    make(
      "section.panel",
      make("h2", _("Standings")),
      make("p.quiet", _("Drop the tournament's records anywhere on this page. The table comes from the referee's results, not from the claims.")),
      drawChoices(form),
      rules && make("p.caution", _("Every game is judged by these rules, and not by its own: {rules}", { rules: rulesInWords(rules) })),
      files.length > 0 && make("div#save-table.saving", downloads),
    ),
    drawNotices(sorted),
    drawReply(sorted ? table : sorting, sorted),
    drawFiles(sorted),
  ];
}

/** The rules that were chosen for one lot of files do not hold for the next. */
export const addRecords = guarded((files) => {
  if (!standings.files.length && choices().values.hadFiles) choices().set({ rules: "" });
  choices().set({ hadFiles: true });
  return addFiles(files);
});

/** The second released page kept its choices on a shelf. */
export async function startStandings() {
  document.addEventListener("visibilitychange", () => document.hidden || readFiles());
  readFiles();
  const earlier = shelf("standings");
  for (const { id, [id]: value } of await earlier.all()) {
    if (!(id in draftOf("standings").values)) choices().set({ [id]: value });
    earlier.remove(id);
  }
}
