// Lists the tournament's files, and says what was decided about any of them.

import { button, capital, notice } from "../shared/dom.js";
import { unkept } from "../shared/keeping.js";
import { _, ngettext } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { state } from "../shared/state.js";
import { decide, inOrder, putBack, removeFiles, standings } from "./files.js";

/** Stands in a sentence where an element is to go. */
const HOLE = "\ufffc";

function drawNamesake({ file, namesake }) {
  const names = { name: file.name, older: namesake.file.name };
  const [replaces, counts] =
    names.name === names.older
      ? [_("{name} replaces the older file of that name.", names), _("{name} counts beside the older file of that name.", names)]
      : [_("{name} replaces {older}.", names), _("{name} counts beside {older}.", names)];
  if (namesake.role === "replaced") return notice(replaces, button(".small", _("Count both"), () => decide(file, { replaces: false })));
  return notice(counts, button(".small", _("Replace the older"), () => decide(file, { replaces: true })));
}

function drawRoster({ file, role, doubt }, inUse) {
  const { name } = file;
  if (role === "roster") return doubt && notice(_("{name} is the roster in use, but {doubt}.", { name, doubt }), button(".small", _("Remove it"), () => removeFiles([file])));
  const use = () => {
    if (inUse?.file.isRoster) decide(inUse.file, { isRoster: false });
    decide(file, { isRoster: true });
  };
  const unused = (said) => notice(said, button(".small", _("Use it"), use));
  if (doubt) return unused(_("{name} is not used as the roster: {doubt}.", { name, doubt }));
  if (inUse.file.name === name) return unused(_("{name} is not used as the roster: another file of that name is.", { name }));
  return unused(_("{name} is not used as the roster: {other} is.", { name, other: inUse.file.name }));
}

export function drawNotices(all = []) {
  const { removed } = standings;
  const inUse = all.find(({ role }) => role === "roster");
  const refused = all.filter(({ file, kind }) => file.isRoster && !kind);
  const passedOver = all.filter(({ kind }) => !kind).length - refused.length;
  const gone = removed.length > 1 ? ngettext("{count} file is removed.", "{count} files are removed.", removed.length) : _("{name} is removed.", { name: removed[0]?.name });
  return make(
    "div#file-notices",
    { role: "status" },
    state.isUnkept && make("p.trouble", unkept(), " ", _("These files will be gone from the page after a reload.")),
    removed.length > 0 && notice(gone, button(".small", _("Undo"), () => putBack(removed))),
    all.filter(({ namesake, role }) => namesake && role === "games").map(drawNamesake),
    all.filter(({ kind }) => kind === "roster").map((each) => drawRoster(each, inUse)),
    refused.map(({ file, reason }) => notice(_("{name} cannot be the roster: {reason}.", { name: file.name, reason }), button(".small", _("Remove it"), () => removeFiles([file])))),
    passedOver > 0 && notice(ngettext("One file is passed over. The list of files says why.", "{count} files are passed over. The list of files says why.", passedOver)),
  );
}

function drawFile(file, { role, kind, reason } = {}) {
  const said = role === "roster" ? _("Roster: {name}", { name: HOLE }) : reason ? _("Passed over {name}", { name: HOLE }) : HOLE;
  const [before, after] = said.split(HOLE);
  const why = role === "replaced" ? _("a newer file replaces it") : (reason ?? (kind === "roster" && !role && _("not used")));
  return make(
    "li",
    make("span", before, make(role === "replaced" ? "s" : "b", file.name), after, why && make("span.quiet", capital(why))),
    button(".small", _("Remove"), () => removeFiles([file]), { "aria-label": _("Remove {name}", file) }),
  );
}

const drawRemoved = (file) => make("li", make("span", make("s", file.name)), button(".small", _("Put back"), () => putBack([file]), { "aria-label": _("Put back {name}", file) }));

/** A removed file keeps its row, so that no other moves under the finger. */
export function drawFiles(sorted) {
  const { files, removed } = standings;
  const heading = make("div.heading", make("h2", _("Files")), button(".small", _("Remove all"), () => removeFiles(files), { disabled: !files.length }));
  const rows = inOrder([...files, ...removed]).map((file) => (removed.includes(file) ? drawRemoved(file) : drawFile(file, sorted?.[files.indexOf(file)])));
  return rows.length > 0 && make("section#files.panel", { "aria-label": _("Files"), tabindex: -1, "data-anchor": "" }, heading, make("ul.rows", rows));
}
