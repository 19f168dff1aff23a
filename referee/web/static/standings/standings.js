// The Standings section: files go in, and the tables are drawn.

import { PAUSE, answers, away } from "../shared/answers.js";
import { byId, download, drawPanel, make, onFiles, setValue } from "../shared/dom.js";
import { fileOf } from "../shared/dropping.js";
import { shelf, tabNote } from "../shared/keeping.js";
import { _, pgettext } from "../shared/language.js";
import { ask, formOf, guarded, send } from "../shared/server.js";
import { state, update, watch, whenChanged } from "../shared/state.js";
import { drawFiles, drawNotices } from "./file-list.js";
import { addFiles, readFiles, withRoles } from "./files.js";

const settings = shelf("standings");
/** Each tab keeps its own choices, and a new tab starts with the last that were made. */
const notes = { points: tabNote("points"), tieBreaks: tabNote("tieBreaks") };

const inRole = (sorted, wanted) => sorted.filter(({ role }) => role === wanted).map(({ file }) => fileOf(file));

function request(route, sorted, query) {
  const form = formOf(inRole(sorted, "games"), inRole(sorted, "roster")[0]);
  for (const { file, reason } of sorted.filter(({ mayBeGame }) => mayBeGame)) form.append("passed-over", new File([reason], file.name));
  return [`${route}?${new URLSearchParams(query)}`, form];
}

async function sort(files) {
  const form = new FormData();
  for (const file of files) form.append(file.isRoster ? "roster" : "file", fileOf(file));
  return withRoles(files, (await ask("ui/sort", form)).files);
}

const askSorted = answers(sort);
const askTable = answers((sorted, points, tieBreaks) => ask(...request("ui/standings", sorted, { points, "tie-breaks": tieBreaks })));
const sorting = () => askSorted(state.files.length ? [state.files] : null);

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

const drawReply = whenChanged(({ answer, error, isWaiting, isAway }, sorted) => {
  const roster = sorted?.find(({ role }) => role === "roster")?.file.name;
  const said = error ?? (isAway ? away() : isWaiting ? _("Counting…") : sorted && _("None of the files holds a game."));
  drawPanel(byId("table"), answer ? drawTable(answer, roster) : said && make(error ? "p.trouble" : "p.quiet", said), isWaiting);
  if (isWaiting) byId("table").hidden = false;
});

const hasGames = (sorted) => Boolean(sorted?.some(({ role }) => role === "games"));

/** The download buttons are never drawn anew or moved, so a tap that ends the typing of the points finds its button. */
function drawAll() {
  const { files, points, tieBreaks, removed, isUnkept } = state;
  const sorted = sorting().answer;
  const table = askTable(hasGames(sorted) ? [sorted, points, tieBreaks] : null, document.activeElement === byId("points") ? PAUSE : 0);
  setValue(byId("points"), points);
  setValue(byId("tie-breaks"), tieBreaks);
  byId("save-table").hidden = !files.length;
  for (const each of byId("save-table").children) each.disabled = !hasGames(sorted);
  drawNotices(sorted, removed, isUnkept);
  drawReply(sorted ? table : sorting(), sorted);
  drawFiles(files, removed, sorted);
}

/** After a tap in the list of files, the page scrolls by as much as the table above it changes. */
function draw() {
  if (state.section !== "standings") return;
  const list = byId("files");
  const { top } = list.getBoundingClientRect();
  const isHeld = document.activeElement === list && top < innerHeight;
  drawAll();
  if (isHeld) scrollBy(0, list.getBoundingClientRect().top - top);
}

async function save({ format, separator = "comma" }) {
  const response = await send(...request("v1/standings", sorting().answer, { points: state.points, "tie-breaks": state.tieBreaks, format, ...(format === "csv" && { separator }) }));
  download(`${pgettext("file name", "standings")}.${format}`, await response.blob());
}

function choose(name, value) {
  notes[name].write(value);
  settings.put({ id: name, [name]: value });
  update({ [name]: value });
}

export const addRecords = guarded((files) => addFiles(files));

export async function startStandings() {
  onFiles(byId("records"), addRecords);
  onFiles(byId("roster"), guarded((files) => addFiles(files, true)));
  // The button that was tapped is drawn anew, and would take the focus with it.
  byId("files").onclick = () => byId("files").focus({ preventScroll: true });
  byId("points").oninput = (event) => choose("points", event.target.value);
  byId("tie-breaks").onchange = (event) => choose("tieBreaks", event.target.value);
  for (const each of byId("save-table").children) each.onclick = guarded(() => save(each.dataset));
  document.addEventListener("visibilitychange", () => document.hidden || readFiles());
  watch(draw);
  for (const [name, note] of Object.entries(notes)) update({ [name]: note.read() ?? state[name] });
  for (const kept of await settings.all()) {
    if (notes[kept.id]?.read() === null) update({ [kept.id]: kept[kept.id] });
  }
  await readFiles();
}
