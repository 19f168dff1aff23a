// Hands a game's text over as it stands: as a file, by the share sheet, in a link, or to Check.

import { openRecord } from "../check/desk.js";
import { titleOf } from "../notation/spelling.js";
import { button, closeDialog, dialog, openDialog, opened } from "../shared/dom.js";
import { _, pgettext } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { guarded } from "../shared/server.js";
import { canShare, copiedLink, download, shareRecord } from "../shared/share.js";

/** Without a round, the time of day tells a rematch's file from a corrected one. */
function nameOf({ position, game }) {
  const title = titleOf(position) || pgettext("a file's name", "game");
  if (position.tags.round) return `${_("Round {round}", position.tags)} ${title}`;
  return `${title} ${new Date(game.started).toTimeString().slice(0, 8).replaceAll(":", "")}`;
}

export const downloadGame = (view) => download(`${nameOf(view)}.casino`, view.game.text);

const drawLink = ({ url, isCopied }) =>
  dialog(
    "#game-link",
    _("A link to this record"),
    closeDialog,
    make("h2", _("A link to this record")),
    make("p", make("b#game-link-said", isCopied ? _("The link is copied.") : _("Copy this link.")), " ", _("It holds the record as it is now, and opens it in Check.")),
    make("textarea#game-link-text", { rows: 4, readonly: "", value: url, "aria-label": _("The link"), effect: [(it) => it.setSelectionRange(0, url.length, "backward")] }),
    button(".close", _("Close"), closeDialog),
  );

export function drawHandingOver(view) {
  function toCheck() {
    openRecord(view.game.text, { files: [{ name: _("the score kept in this browser") }] });
    location.hash = "check";
  }
  return [
    make(
      "div.actions",
      canShare() && button("#share-game", _("Share"), guarded(() => shareRecord(nameOf(view), view.game.text))),
      button("#link-game", _("Make a link"), guarded(async () => openDialog("link", await copiedLink(view.game.text)))),
      button("#to-check", _("Open in Check"), toCheck),
    ),
    opened("link") && drawLink(opened("link")),
  ];
}
