// One board in a dialog. It is kept fresh, and each change carries the token of the record that was in view.

import { button, make } from "../shared/dom.js";
import { tabNote } from "../shared/keeping.js";
import { _, spoken } from "../shared/language.js";
import { update } from "../shared/state.js";
import { drawResultForm, drawRulingForm } from "./board-forms.js";
import { drawCode, drawNotices, drawRecord, drawVersions, hasDraft } from "./board-texts.js";
import { Feed } from "./feed.js";
import { act, askAsDirector, feed as eventFeed, holding } from "./office.js";
import { tabs } from "./parts.js";
import { patch } from "./patch.js";
import { progressOf, reportLink, standingOf } from "./progress.js";
import { boardName } from "./table-words.js";

/** In milliseconds. A question that has only just changed has not been read. */
const READING = 1000;

export const boardDialog = make("dialog.board", { "aria-labelledby": "board-title" });
boardDialog.onclose = () => {
  if (boardDialog.open) return;
  open?.note.write(null);
  closeBoard();
  update();
};

/** The board that is open, and what the director has chosen in it. */
let open = null;

/** The sheets' texts come with the board, so that no token is drawn without them. */
async function fetchBoard() {
  const { path, texts, tab, version } = open;
  const board = await askAsDirector(path);
  const wanted = [...board.notices, ...board.versions.filter((each) => each.version === version)].map((each) => each.version);
  for (const number of wanted) {
    const language = spoken();
    if (texts[number]?.language !== language) texts[number] = { ...(await askAsDirector(`${path}/versions/${number}`)), language };
  }
  return { ...board, code: tab === "code" ? await askAsDirector(`${path}/code`) : null };
}

const feed = new Feed(fetchBoard, update, 1000);

export function openBoard(round, board) {
  closeBoard();
  const path = `/rounds/${round}/boards/${board.board}`;
  const place = `${eventFeed.value.settings.seed}${path}`;
  const [draft, note] = [`casino.edit.${place}`, tabNote(`forms.${place}`)];
  const tab = board.notices.length ? "sheets" : (board.state === "invalid" && !board.question) || hasDraft(draft) ? "record" : "result";
  open = { round, path, draft, note, forms: note.read() ?? {}, tab, texts: {}, version: null, trouble: null, said: "", first: { ...board, round } };
  feed.run(true);
  update();
  boardDialog.showModal();
  boardDialog.querySelector("[data-pane=result]:not([hidden]) input")?.focus();
}

export function closeBoard() {
  open = null;
  feed.run(false);
  if (boardDialog.open) boardDialog.close();
}

/** What the panes work with. */
function handle(own, board) {
  const choose = (changes) => (Object.assign(own, changes), update());
  /** `done` runs with the server's answer, once it has the change or has asked a question about it. */
  function amend(what, body, done) {
    async function send() {
      const sent = askAsDirector(`${own.path}/${what}`, { token: board.token, ...body });
      done(await sent.finally(() => Promise.all([feed.refresh(), eventFeed.refresh()])));
    }
    return act(() => holding(own, send), (trouble) => choose({ trouble, said: "" }));
  }
  return { ...own, board, choose, amend, refresh: () => feed.refresh(), close: () => own === open && closeBoard() };
}

function restWhileUnread(own, board) {
  const asked = JSON.stringify(board.notices.map(({ message }) => message));
  if (own.asked && own.asked !== asked) {
    own.isUnread = true;
    setTimeout(() => ((own.isUnread = false), update()), READING);
  }
  own.asked = asked;
}

function drawPanes(own, board) {
  const it = handle(own, board);
  const isWhole = Boolean(feed.value);
  // The forms stay in the page when another pane is shown, and so does what is typed in them.
  const pane = (name, content) => make("fieldset.held", { "data-key": name, "data-pane": name, hidden: name !== own.tab, disabled: own.isSending }, content);
  const texts = { sheets: drawNotices, record: drawRecord, versions: drawVersions, code: drawCode }[own.tab];
  return [pane("result", drawResultForm(it)), pane("ruling", drawRulingForm(it)), texts && pane(own.tab, isWhole ? texts(it) : make("p.quiet", _("Asking the server…")))];
}

export function drawBoard() {
  if (!open) return patch(boardDialog);
  const [own, board] = [open, feed.value ?? open.first];
  restWhileUnread(own, board);
  const choices = { result: _("Result"), ruling: _("Ruling"), sheets: _("Sheets"), record: _("Record"), versions: _("Versions"), code: _("Code") };
  const show = (tab) => (Object.assign(own, { tab, trouble: null, said: "" }), update(), feed.refresh());
  const trouble = own.trouble || feed.trouble;
  const hadMark = boardDialog.querySelector("mark");
  patch(
    boardDialog,
    make("div.heading", make("h2", { id: "board-title" }, boardName(board)), button(_("Close"), () => boardDialog.close())),
    make("div.heading.about", make("p.names", board.sides.join(" – ")), reportLink(own.round, board)),
    make("p.standing", standingOf(board).badge, " ", progressOf(board)),
    tabs(_("What to do"), choices, own.tab, show),
    drawPanes(own, board),
    make(trouble ? "p.trouble.outcome" : "p.notice-bar.outcome", { "data-key": "outcome", role: trouble ? "alert" : "status", hidden: !(trouble || own.said) }, make("span", trouble || own.said)),
  );
  if (!hadMark) for (const text of boardDialog.querySelectorAll("pre")) text.scrollTop = (text.querySelector("mark")?.offsetTop ?? 0) - 40;
}
