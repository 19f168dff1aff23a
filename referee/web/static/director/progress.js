// How a board stands, in the director's words.

import { restOf } from "../hall/parts.js";
import { capital } from "../shared/dom.js";
import { _, ngettext } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { paperLink } from "./office.js";

const hasNotice = (board, kind) => board.notices.some((notice) => notice.kind === kind);

/** The lower its `rank`, the sooner a board needs the director. */
export function standingOf(board) {
  const stages = [
    [hasNotice(board, "ruling"), "warning", _("Waits for consent")],
    [board.notices.length, "error", _("In doubt")],
    [board.state === "invalid", "error", _("Invalid")],
    [board.state === "playing", "note", _("Playing")],
    [board.state === "waiting", "idle", _("Nothing yet")],
    [board.state === "done", "valid", _("Finished")],
    [true, "valid", restOf(board)],
  ];
  const rank = stages.findIndex(([holds]) => holds);
  return { rank, badge: make(`span.badge.${stages[rank][1]}`, stages[rank][2]) };
}

export const needsDirector = (board) => board.notices.length > 0 || board.state === "invalid";

export function ago(seconds) {
  if (seconds < 60) return _("less than a minute ago");
  if (seconds < 7200) return ngettext("{count} minute ago", "{count} minutes ago", Math.floor(seconds / 60));
  return ngettext("{count} hour ago", "{count} hours ago", Math.floor(seconds / 3600));
}

export function progressOf({ state, fault, result, deal, moves, heard, sheets }) {
  if (state === "bye") return "";
  const parts = [
    capital(fault ?? result ?? ""),
    state === "playing" && deal > 0 && _("Deal {deal}", { deal }),
    state === "playing" && moves > 0 && ngettext("{count} move", "{count} moves", moves),
    state !== "done" && (heard === null ? _("No phone has handed in") : _("Last heard {when}", { when: ago(heard) })),
    sheets > 1 && ngettext("{count} sheet", "{count} sheets", sheets),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** The report sets the record beside the sheet of a notice, if there is one. */
export const reportLink = (round, board, notice = board.notices[0]) => paperLink(_("Arbiter's report"), "report", { round, board: board.board, ...(notice && { other: notice.version }) }, "small");
