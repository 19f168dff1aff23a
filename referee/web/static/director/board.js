// One board in a dialog. It is kept fresh, and each change carries the token of the record that was in view.

import { Feed } from "../hall/feed.js";
import { tabs } from "../hall/parts.js";
import { boardName } from "../hand-in/words.js";
import { button, closeDialog, dialog, openDialog, opened } from "../shared/dom.js";
import { draftOf } from "../shared/forms.js";
import { _, spoken } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { complain } from "../shared/server.js";
import { update, whenever } from "../shared/state.js";
import { drawResultForm, drawRulingForm, formsOf } from "./board-forms.js";
import { drawCode, drawNotices, drawRecord, drawVersions } from "./board-texts.js";
import { act, actor, askAsDirector, feed as eventFeed, holding, subjectOf } from "./office.js";
import { progressOf, reportLink, standingOf } from "./progress.js";

/** In milliseconds. A question that has only just changed has not been read. */
const READING = 1000;

/** The sheets' texts come with the board, so that no token is drawn without them. */
async function fetchBoard({ path, texts, tab, version }) {
  const board = await askAsDirector(path);
  const wanted = [...board.notices, ...board.versions.filter((each) => each.version === version)].map((each) => each.version);
  for (const number of wanted) {
    const source = [spoken(), board.rulings, ...board.sides].join();
    if (texts[number]?.source !== source) texts[number] = { ...(await askAsDirector(`${path}/versions/${number}`)), source };
  }
  return { ...board, code: tab === "code" ? await askAsDirector(`${path}/code`) : null };
}

const feed = new Feed(() => eventFeed.subject && opened("board"), fetchBoard, 1000);

/** The dialog's state also holds what the director has chosen in it. */
export function openBoard(round, board) {
  const path = `/rounds/${round}/boards/${board.board}`;
  const tab = board.notices.length ? "sheets" : (board.state === "invalid" && !board.question) || draftOf(subjectOf("edit", path)).isTouched ? "record" : "result";
  openDialog("board", { round, path, tab, texts: {}, version: null, trouble: null, said: "", first: { ...board, round } });
  document.querySelector("[data-pane=result] input")?.focus();
}

/** What the panes work with. */
function handle(own, board) {
  const choose = (changes) => (Object.assign(own, changes), update());
  /** `done` runs with the server's answer, once it has the change or has asked a question about it. */
  function amend(what, body, done) {
    async function send() {
      const sent = askAsDirector(`${own.path}/${what}`, { token: board.token, ...body });
      const answer = await sent.finally(() => Promise.all([feed.refresh(), eventFeed.refresh()]));
      choose({ undoing: answer.undoes && { message: answer.undoes, go: () => amend(what, { token: board.token, ...body, undo: true }, done) } });
      if (!answer.undoes) done(answer);
    }
    return act(() => holding(own, send), (trouble) => (own === opened("board") ? choose({ trouble, said: "" }) : complain(trouble && `${boardName(board)}: ${trouble}`)));
  }
  return { ...own, board, choose, amend, refresh: () => feed.refresh(), close: () => own === opened("board") && closeDialog() };
}

const askedOf = (own) => own && (feed.value ?? own.first).notices.map(({ message }) => message).join();

whenever(() => [opened("board"), askedOf(opened("board"))], (own) => {
  if (!own) return;
  if (own.isSeen) setTimeout(() => ((own.isUnread = false), update()), READING);
  [own.isUnread, own.isSeen] = [own.isSeen, true];
});

/** Closing the dialog gives up a half-typed result or ruling, but not one that is on its way. */
export function drawBoard() {
  const own = opened("board");
  if (!own) return null;
  const board = feed.value ?? own.first;
  const choices = { result: _("Result"), ruling: _("Ruling"), sheets: _("Sheets"), record: _("Record"), versions: _("Versions"), code: _("Code") };
  const show = (tab) => (Object.assign(own, { tab, trouble: null, said: "", undoing: null }), update(), feed.refresh());
  const close = () => (closeDialog(), Object.entries(formsOf(own.path, board)).forEach(([tab, form]) => (own.isSending && tab === own.tab) || form.reset()));
  const draw = { result: drawResultForm, ruling: drawRulingForm }[own.tab] ?? (feed.value && { sheets: drawNotices, record: drawRecord, versions: drawVersions, code: drawCode }[own.tab]);
  const trouble = own.trouble || feed.trouble;
  return dialog(
    ".board",
    boardName(board),
    close,
    make("div.heading", make("h2", boardName(board)), button(".small", _("Close"), close)),
    make("div.heading.about", make("p.names", board.sides.join(" – ")), reportLink(own.round, board)),
    make("p.standing", standingOf(board).badge, " ", progressOf(board)),
    tabs(_("What to do"), choices, own.tab, show),
    make("fieldset.held", { key: own.tab, "data-pane": own.tab, disabled: own.isSending || Boolean(own.undoing) }, draw ? draw(handle(own, board)) : make("p.quiet", _("Asking the server…"))),
    own.undoing && make("div.asked", { key: "undoing", role: "alert", effect: [(it) => it.scrollIntoView({ block: "nearest" })] }, make("p", make("b", own.undoing.message)), make("div.toolbar", actor(_("Correct it, and undo those games"), own.undoing.go), button("", _("Cancel"), () => show(own.tab)))),
    make(trouble ? "p.trouble.outcome" : "p.notice-bar.outcome", { key: "outcome", role: trouble ? "alert" : "status", hidden: !(trouble || own.said) }, make("span", trouble || own.said)),
  );
}
