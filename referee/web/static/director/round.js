// The director's view of a round: what comes next, and each board, the most pressing first.

import { boardsIn, isOver, matches, roundPicker, searchField, sidesOf } from "../hall/parts.js";
import { button } from "../shared/dom.js";
import { formOver, submitting } from "../shared/forms.js";
import { _, locales, ngettext } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { complain } from "../shared/server.js";
import { part, state, whenever } from "../shared/state.js";
import { openBoard } from "./board.js";
import { act, actor, change, feed, paperLink, set, siteLink } from "./office.js";
import { needsDirector, progressOf, reportLink, standingOf } from "./progress.js";
import { askToDrawAgain, askToSwap } from "./seating.js";
import { drawTiming } from "./timing.js";

const [search, seek] = part("boardSearch", { sought: "", refusal: "" });

/** A sentence for each round that still has games out. */
function gamesOut(view) {
  return view.rounds.flatMap(({ round, out }) => {
    return out.length ? [ngettext("Board {boards} of round {round} is still out.", "Boards {boards} of round {round} are still out.", out.length, { round, boards: new Intl.ListFormat(locales()).format(out.map(String)) })] : [];
  });
}

/** The server's refusal has a line and a file for each board, which is too much for a banner. */
async function whenAllAreIn(what, body) {
  try {
    await change(what, body);
  } catch (error) {
    if (error.status !== 409) throw error;
    await feed.refresh();
    const out = feed.value?.round === body.round - (what === "pair" ? 1 : 0) ? gamesOut(feed.value) : [];
    seek({ refusal: out.join(" ") });
    throw out.length ? new Error(search.refusal) : error;
  }
}

// The banner goes when it is no longer true.
whenever(() => [feed.value?.ready && gamesOut(feed.value).join(" ")], (out) => search.refusal && state.trouble === search.refusal && out !== search.refusal && complain(null));

export function pairButton(view) {
  const round = view.round + 1;
  async function pair() {
    set({ said: [] });
    await whenAllAreIn("pair", { round });
    seek({ sought: "" });
    set({ tab: "round", round: null });
  }
  return view.round < view.planned && actor(_("Pair round {round}", { round }), () => act(pair), gamesOut(view).length ? "" : "primary");
}

function whatComesNext(view) {
  const out = gamesOut(view);
  if (out.length) return out.join(" ");
  if (view.is_knockout && view.round) return view.round < view.planned ? "" : _("The knock-out is over.");
  if (view.round < view.planned) {
    const count = view.players.filter(({ next }) => next === "in").length;
    return _("{count} of {all} are checked in for round {round}.", { count, all: view.players.length, round: view.round + 1 });
  }
  return view.closed ? _("The event is over. To play on, raise the number of rounds under Settings.") : _("All the rounds are played. Close the last one, so that the tables can change nothing.");
}

function drawActions(view) {
  const { round, closed, planned } = view;
  const boards = boardsIn(view, round);
  const isLastIn = round === planned && boards.every(isOver);
  const close = () => actor(_("Close round {round}", { round }), () => act(() => whenAllAreIn("close", { round, closed: true })), isLastIn ? "primary" : "");
  const reopen = () => actor(_("Reopen round {round}", { round }), () => act(() => change("close", { round, closed: false })));
  // These keep their places when play begins, so that no other button slides under a finger.
  const reseat = (label, ask, isPossible) => button("", label, () => ask(view), { key: label, disabled: closed || !isPossible });
  return make(
    "div.toolbar.next",
    { key: "actions" },
    pairButton(view),
    round > 0 && [
      paperLink(_("Table slips"), "slips", { round }),
      reseat(_("Swap seats"), askToSwap, boards.some(({ begun }) => !begun) && !(view.is_knockout && round > 1)),
      reseat(_("Draw again"), askToDrawAgain, !boards.some(({ begun }) => begun)),
      closed ? reopen() : close(),
    ],
    isLastIn && siteLink(),
  );
}

function drawRow(round, board) {
  const open = button(".small", _("Open"), () => openBoard(round, board), { "aria-label": _("Open board {board}", board) });
  return make(
    `li.${needsDirector(board) ? "pressing" : ""}`,
    { key: `${round}/${board.board}`, "data-board": board.board },
    make("span.number", board.board),
    sidesOf(board),
    make("div.news", standingOf(board).badge, make("p.quiet", progressOf(board)), board.notices.map(({ message }) => make("p", message))),
    make("div.choices", needsDirector(board) && reportLink(round, board), open),
  );
}

function drawBoards(view, round) {
  const { sought } = search;
  const isSought = ({ board, sides }) => (/^\s*\d+\s*$/.test(sought) ? board === Number(sought) : matches(sides.join(" "), sought));
  const ranked = boardsIn(view, round).filter(isSought).map((board) => [standingOf(board).rank, board]);
  const boards = ranked.sort(([one], [other]) => one - other).map(([, board]) => board);
  const onsubmit = submitting(() => boards.length === 1 && (openBoard(round, boards[0]), seek({ sought: "" })));
  return [
    make("form.toolbar", { onsubmit, role: "search" }, searchField(_("Board number or name"), formOver(search, seek)), roundPicker(view, round, (number) => set({ round: number }))),
    round < view.round && !view.is_knockout && make("p.notice-bar", { key: "earlier" }, make("span", _("This is an earlier round. A correction changes the standings, but no draw that has been made."))),
    make("ul.boards", { key: "boards" }, boards.map((board) => drawRow(round, board))),
    !boards.length && make("p", boardsIn(view, round).length ? _("No board of this round fits that.") : _("Asking the server…")),
  ];
}

export function drawRound(view, round) {
  const notes = [...view.oddities, ...view.remarks];
  return [
    drawActions(view),
    drawTiming(view),
    view.undone && make("div.notice-bar.caution", { key: "undone" }, make("span", view.undone), actor(_("Undo those games"), () => act(() => change("undo", {})), "small")),
    make("p.outlook", { key: "outlook" }, whatComesNext(view)),
    round > 0 && view.network.address && !view.network.is_reached && make("p.quiet", { key: "reach" }, _("No phone has got through yet"), " ", button(".small", _("What can I do?"), () => set({ tab: "phones" }))),
    notes.length > 0 && make("details.oddities", { open: notes.length < 5 && "", key: "notes" }, make("summary", ngettext("{count} remark", "{count} remarks", notes.length)), make("ul", notes.map((line) => make("li", line)))),
    round ? drawBoards(view, round) : make("p", _("Tick who is here under Check-in, and then pair the round.")),
  ];
}
