// The Standings section: files go in, and the table and cross-table are drawn.

import { AWAY, PAUSE, answers } from "../shared/answers.js";
import { byId, download, drawPanel, make, onFiles, setValue } from "../shared/dom.js";
import { fileOf } from "../shared/dropping.js";
import { shelf, tabNote } from "../shared/keeping.js";
import { ask, formOf, guarded, send } from "../shared/server.js";
import { state, update, watch, whenChanged } from "../shared/state.js";
import { drawFiles, drawNotices } from "./file-list.js";
import { addFiles, readFiles, withRoles } from "./files.js";

const settings = shelf("standings");
const note = tabNote("points");

const inRole = (sorted, wanted) => sorted.filter(({ role }) => role === wanted).map(({ file }) => fileOf(file));
const request = (route, sorted, query) => [`${route}?${new URLSearchParams(query)}`, formOf(inRole(sorted, "games"), inRole(sorted, "roster")[0])];

async function sort(files) {
  const form = new FormData();
  for (const file of files) form.append(file.isRoster ? "roster" : "file", fileOf(file));
  return withRoles(files, (await ask("ui/sort", form)).files);
}

const askSorted = answers(sort);
const askTable = answers((sorted, points) => ask(...request("ui/standings", sorted, { points })));
const sorting = () => askSorted(state.files.length ? [state.files] : null);

function drawGrid(headings, rows, kind = "") {
  const head = make("thead", make("tr", headings.map((text) => make("th", text))));
  return make("div.scroll", { tabindex: 0 }, make(`table.ranking.${kind}`, head, make("tbody", rows.map((cells) => make("tr", cells)))));
}

function drawTable({ title, basis, headings, rows, cross, remarks }, roster) {
  const games = (cell) => cell.map((game) => make(`div.${game.outcome}`, game.text));
  const crossRow = (cells, own) => [
    make("td", own + 1),
    make("td", rows[own][1]),
    cells.map((cell, other) => make(`td.${other === own ? "self" : ""}`, games(cell))),
  ];
  return [
    make("h2", title),
    make("p.quiet", basis, roster && `; roster: ${roster}`),
    drawGrid(headings, rows.map((row) => row.map((cell) => make("td", cell))), "sides"),
    remarks.map(([heading, lines]) => lines.length > 0 && [make("h3", heading), make("ul", lines.map((line) => make("li", line)))]),
    make("h3", "Cross-table"),
    drawGrid(["", "", ...rows.map((_, number) => number + 1), "Bye"], cross.map(crossRow)),
    make("p.quiet", "W won, D drawn, L lost, with the row's points first. * not verified in full. † ended by a ruling."),
  ];
}

const drawReply = whenChanged(({ answer, error, isWaiting, isAway }, sorted) => {
  const roster = sorted?.find(({ role }) => role === "roster")?.file.name;
  const said = error ?? (isAway ? AWAY : isWaiting ? "Counting…" : sorted && "None of the files holds a game.");
  drawPanel(byId("table"), answer ? drawTable(answer, roster) : said && make(error ? "p.trouble" : "p.quiet", said), isWaiting);
  if (isWaiting) byId("table").hidden = false;
});

const hasGames = (sorted) => Boolean(sorted?.some(({ role }) => role === "games"));

/** The download buttons are never drawn anew or moved, so a tap that ends the typing of the points finds its button. */
function drawAll() {
  const { files, points, removed, isUnkept } = state;
  const sorted = sorting().answer;
  const table = askTable(hasGames(sorted) ? [sorted, points] : null, document.activeElement === byId("points") ? PAUSE : 0);
  setValue(byId("points"), points);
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
  const response = await send(...request("v1/standings", sorting().answer, { points: state.points, format, ...(format === "csv" && { separator }) }));
  download(`standings.${format}`, await response.blob());
}

function setPoints(points) {
  note.write(points);
  settings.put({ id: "points", points });
  update({ points });
}

export const addRecords = guarded((files) => addFiles(files));

export async function startStandings() {
  onFiles(byId("records"), addRecords);
  onFiles(byId("roster"), guarded((files) => addFiles(files, true)));
  // The button that was tapped is drawn anew, and would take the focus with it.
  byId("files").onclick = () => byId("files").focus({ preventScroll: true });
  byId("points").oninput = (event) => setPoints(event.target.value);
  for (const each of byId("save-table").children) each.onclick = guarded(() => save(each.dataset));
  document.addEventListener("visibilitychange", () => document.hidden || readFiles());
  watch(draw);
  update({ points: note.read() ?? state.points });
  const [kept] = await settings.all();
  if (kept && note.read() === null) update({ points: kept.points });
  await readFiles();
}
