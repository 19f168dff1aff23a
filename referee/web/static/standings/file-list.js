// Lists the tournament's files, and says what was decided about any of them.

import { button, byId, capital, drawPanel, fill, make } from "../shared/dom.js";
import { unkept } from "../shared/keeping.js";
import { _, ngettext } from "../shared/language.js";
import { whenChanged } from "../shared/state.js";
import { decide, inOrder, putBack, removeFiles } from "./files.js";

/** Stands in a sentence where an element is to go. */
const HOLE = "\ufffc";

const notice = (text, action) => make("div.notice-bar", make("span", text), action);

function drawNamesake({ file, namesake }) {
  const names = { name: file.name, older: namesake.file.name };
  const [replaces, counts] =
    names.name === names.older
      ? [_("{name} replaces the older file of that name.", names), _("{name} counts beside the older file of that name.", names)]
      : [_("{name} replaces {older}.", names), _("{name} counts beside {older}.", names)];
  if (namesake.role === "replaced") return notice(replaces, button(_("Count both"), () => decide(file, { replaces: false })));
  return notice(counts, button(_("Replace the older"), () => decide(file, { replaces: true })));
}

function drawRoster({ file, role, doubt }, inUse) {
  const { name } = file;
  if (role === "roster") return doubt && notice(_("{name} is the roster in use, but {doubt}.", { name, doubt }), button(_("Remove it"), () => removeFiles([file])));
  const use = () => {
    if (inUse?.file.isRoster) decide(inUse.file, { isRoster: false });
    decide(file, { isRoster: true });
  };
  const unused = (said) => notice(said, button(_("Use it"), use));
  if (doubt) return unused(_("{name} is not used as the roster: {doubt}.", { name, doubt }));
  if (inUse.file.name === name) return unused(_("{name} is not used as the roster: another file of that name is.", { name }));
  return unused(_("{name} is not used as the roster: {other} is.", { name, other: inUse.file.name }));
}

export const drawNotices = whenChanged((sorted, removed, isUnkept) => {
  const all = sorted ?? [];
  const inUse = all.find(({ role }) => role === "roster");
  const refused = all.filter(({ file, kind }) => file.isRoster && !kind);
  const passedOver = all.filter(({ kind }) => !kind).length - refused.length;
  const gone = removed.length > 1 ? ngettext("{count} file is removed.", "{count} files are removed.", removed.length) : _("{name} is removed.", { name: removed[0]?.name });
  fill(
    byId("file-notices"),
    isUnkept && make("p.trouble", unkept(), " ", _("These files will be gone from the page after a reload.")),
    removed.length > 0 && notice(gone, button(_("Undo"), () => putBack(removed))),
    all.filter(({ namesake, role }) => namesake && role === "games").map(drawNamesake),
    all.filter(({ kind }) => kind === "roster").map((each) => drawRoster(each, inUse)),
    refused.map(({ file, reason }) => notice(_("{name} cannot be the roster: {reason}.", { name: file.name, reason }), button(_("Remove it"), () => removeFiles([file])))),
    passedOver > 0 && notice(ngettext("One file is passed over. The list of files says why.", "{count} files are passed over. The list of files says why.", passedOver)),
  );
});

function drawFile(file, { role, kind, reason } = {}) {
  const said = role === "roster" ? _("Roster: {name}", { name: HOLE }) : reason ? _("Passed over {name}", { name: HOLE }) : HOLE;
  const [before, after] = said.split(HOLE);
  const why = role === "replaced" ? _("a newer file replaces it") : (reason ?? (kind === "roster" && !role && _("not used")));
  return make(
    "li",
    make("span", before, make(role === "replaced" ? "s" : "b", file.name), after, why && make("span.quiet", capital(why))),
    button(_("Remove"), () => removeFiles([file]), { "aria-label": _("Remove {name}", file) }),
  );
}

const drawRemoved = (file) => make("li", make("span", make("s", file.name)), button(_("Put back"), () => putBack([file]), { "aria-label": _("Put back {name}", file) }));

/** A removed file keeps its row, so that the rest of a double tap cannot remove another. */
export const drawFiles = whenChanged((files, removed, sorted) => {
  const heading = make("div.heading", make("h2", _("Files")), button(_("Remove all"), () => removeFiles(files), { disabled: !files.length }));
  const rows = inOrder([...files, ...removed]).map((file) => (removed.includes(file) ? drawRemoved(file) : drawFile(file, sorted?.[files.indexOf(file)])));
  drawPanel(byId("files"), rows.length > 0 && [heading, make("ul.rows", rows)]);
});
