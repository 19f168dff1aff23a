// Lists the tournament's files, and says what was decided about any of them.

import { button, byId, capital, drawPanel, fill, make } from "../shared/dom.js";
import { UNKEPT } from "../shared/keeping.js";
import { whenChanged } from "../shared/state.js";
import { decide, inOrder, putBack, removeFiles } from "./files.js";

const notice = (text, action) => make("div.notice-bar", make("span", text), action);

function drawNamesake({ file, namesake }) {
  const older = namesake.file.name === file.name ? "the older file of that name" : namesake.file.name;
  if (namesake.role === "replaced") return notice(`${file.name} replaces ${older}.`, button("Count both", () => decide(file, { replaces: false })));
  return notice(`${file.name} counts beside ${older}.`, button("Replace the older", () => decide(file, { replaces: true })));
}

function drawRoster({ file, role, doubt }, inUse) {
  if (role === "roster") return doubt && notice(`${file.name} is the roster in use, but ${doubt}.`, button("Remove it", () => removeFiles([file])));
  const use = () => {
    if (inUse?.file.isRoster) decide(inUse.file, { isRoster: false });
    decide(file, { isRoster: true });
  };
  const why = doubt ?? (inUse.file.name === file.name ? "another file of that name is" : `${inUse.file.name} is`);
  return notice(`${file.name} is not used as the roster: ${why}.`, button("Use it", use));
}

export const drawNotices = whenChanged((sorted, removed, isUnkept) => {
  const all = sorted ?? [];
  const inUse = all.find(({ role }) => role === "roster");
  const refused = all.filter(({ file, kind }) => file.isRoster && !kind);
  const passedOver = all.filter(({ kind }) => !kind).length - refused.length;
  const gone = removed.length > 1 ? `${removed.length} files are` : `${removed[0]?.name} is`;
  fill(
    byId("file-notices"),
    isUnkept && make("p.trouble", `${UNKEPT} These files will be gone from the page after a reload.`),
    removed.length > 0 && notice(`${gone} removed.`, button("Undo", () => putBack(removed))),
    all.filter(({ namesake, role }) => namesake && role === "games").map(drawNamesake),
    all.filter(({ kind }) => kind === "roster").map((each) => drawRoster(each, inUse)),
    refused.map(({ file, reason }) => notice(`${file.name} cannot be the roster: ${reason}.`, button("Remove it", () => removeFiles([file])))),
    passedOver > 0 && notice(`${passedOver === 1 ? "One file is" : `${passedOver} files are`} passed over. The list of files says why.`),
  );
});

function drawFile(file, { role, kind, reason } = {}) {
  const start = role === "roster" ? "Roster: " : reason && "Passed over ";
  const why = role === "replaced" ? "a newer file replaces it" : (reason ?? (kind === "roster" && !role && "not used"));
  return make(
    "li",
    make("span", start, make(role === "replaced" ? "s" : "b", file.name), why && make("span.quiet", capital(why))),
    button("Remove", () => removeFiles([file]), { "aria-label": `Remove ${file.name}` }),
  );
}

const drawRemoved = (file) => make("li", make("span", make("s", file.name)), button("Put back", () => putBack([file]), { "aria-label": `Put back ${file.name}` }));

/** A removed file keeps its row, so that the rest of a double tap cannot remove another. */
export const drawFiles = whenChanged((files, removed, sorted) => {
  const heading = make("div.heading", make("h2", "Files"), button("Remove all", () => removeFiles(files), { disabled: !files.length }));
  const rows = inOrder([...files, ...removed]).map((file) => (removed.includes(file) ? drawRemoved(file) : drawFile(file, sorted?.[files.indexOf(file)])));
  drawPanel(byId("files"), rows.length > 0 && [heading, make("ul.rows", rows)]);
});
