// A board's texts: the sheets that wait for a decision, the record, its versions, and the code.

import { button } from "../shared/dom.js";
import { draftOf } from "../shared/forms.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { settlesSheets } from "./board-forms.js";
import { actor, feed, subjectOf } from "./office.js";
import { qrPicture } from "./phones.js";
import { ago, reportLink } from "./progress.js";

/** A text in which the lines that the other lacks are marked. */
function marked(title, text, other) {
  const spare = new Map();
  for (const line of other.split("\n")) spare.set(line, (spare.get(line) ?? 0) + 1);
  const draw = (line) => (spare.set(line, (spare.get(line) ?? 0) - 1).get(line) >= 0 || !line ? `${line}\n` : make("mark", `${line}\n`));
  const showMark = (pre) => (pre.scrollTop = (pre.querySelector("mark")?.offsetTop ?? 0) - 40);
  return make("div", make("h3", title), make("pre", { tabindex: 0, effect: [showMark] }, text.split("\n").map(draw)));
}

const beside = (title, text, record) => make("div.compared", marked(title, text, record), marked(_("The record"), record, text));

export function drawNotices({ board, round, texts, amend, choose, isUnread }) {
  if (!board.notices.length) return make("p", _("No sheet waits for a decision."));
  const decide = (label, what, body, said, kind) => actor(label, () => amend(what, body, () => choose({ said })), kind, isUnread);
  function draw(notice) {
    const { kind, version, message } = notice;
    const [take, keep] = { ruling: [_("Consent"), _("Refuse")], changed: [_("Go back to that result"), _("Keep the record")] }[kind] ?? [_("Use this sheet"), _("Keep the record")];
    return make(
      "section.decision",
      { key: `${kind}.${version}` },
      make("p", make("b", message)),
      beside(_("The sheet"), texts[version].sheet, board.text),
      make(
        "div.toolbar",
        decide(take, "take", { version }, _("That sheet is now the record."), kind === "ruling" ? "primary" : ""),
        decide(keep, "keep", {}, _("The record stands.")),
        board.notices.length > 1 && reportLink(round, board, notice),
      ),
    );
  }
  return [board.notices.length > 1 && make("p.caution", { key: "all" }, _("One decision settles all of these, so read them all first.")), board.notices.map(draw)];
}

/** An edit is kept in the browser, with the token of the record that it began from. */
export function drawRecord({ board, path, amend, choose }) {
  const form = draftOf(subjectOf("edit", path));
  const draft = form.values;
  if (!form.isTouched) {
    const edit = () => (form.set({ text: board.text, token: board.token }), choose({ said: "" }));
    return [make("div.toolbar", button(".small", _("Edit the text"), edit), make("span.quiet", board.file)), make("p", board.headline), make("pre.whole", { tabindex: 0 }, board.text.trimEnd().split("\n").map((line) => make("span", `${line}\n`)))];
  }
  const finish = (said) => (form.reset(), choose({ said, trouble: null }));
  const save = (token) => amend("text", { text: draft.text, token }, () => finish(_("The record is saved.")));
  return [
    form.area("text", { rows: 12, "aria-label": _("The record's text") }),
    make("div.toolbar", { key: "editing" }, actor(_("Save the text"), () => save(draft.token), "primary"), actor(_("Drop my changes"), () => finish(""))),
    settlesSheets(board),
    draft.token !== board.token &&
      make(
        "section",
        make("p.caution", _("The board has changed since you began. What your text lacks is marked.")),
        marked(_("The record now"), board.text, draft.text),
        actor(_("Save my text in its place"), () => save(board.token)),
      ),
  ];
}

export function drawVersions({ board, texts, version: shown, amend, choose, refresh }) {
  if (!board.versions.length) return make("p", _("The record has not been changed, so it has no earlier versions."));
  function draw({ version, sheet, taken, over, current, age }) {
    const title = sheet === null ? _("Version {version}, by the director", { version }) : _("Version {version}, from phone {sheet}", { version, sheet });
    const facts = [age !== null && ago(age), over && _("has a result"), current ? _("the same as the record") : !taken && _("did not count")];
    const text = version === shown && texts[version];
    const restore = () => amend("restore", { version }, () => choose({ version: null, said: _("Version {version} is now the record.", { version }) }));
    return make(
      "li",
      { key: version },
      make("span", title, make("span.quiet", facts.filter(Boolean).join(" · "))),
      button(".small", version === shown ? _("Hide") : _("Show"), () => (choose({ version: version === shown ? null : version }), refresh())),
      text && make("div.kept-version", make("p", text.headline), beside(_("This version"), text.text, board.text), !current && [actor(_("Restore this version"), restore), settlesSheets(board)]),
    );
  }
  // The oldest come first, so that a new one moves no other.
  return make("ul.rows", [...board.versions].reverse().map(draw));
}

export function drawCode({ board: { code, state } }) {
  if (state === "bye") return make("p", _("A bye has nothing to hand in."));
  if (!code) return make("p.quiet", _("Asking the server…"));
  const { address } = feed.value.network;
  return make(
    "div.code",
    qrPicture(code.svg, _("The board's QR code")),
    make("b", code.code),
    make("p.quiet", _("Whoever has this code can hand in for the board. Show it to this table only.")),
    address ? make("p", address) : make("p.caution", _("Phones cannot reach this server, so the QR code works on this machine only.")),
  );
}
