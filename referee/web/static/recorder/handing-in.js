// Hands a game's text over as it stands: as a file, by the share sheet, or in a link.

import { showRecord } from "../check/check.js";
import { byId, download } from "../shared/dom.js";
import { _, pgettext } from "../shared/language.js";
import { guarded } from "../shared/server.js";
import { canShare, linkTo, shareRecord } from "../shared/share.js";
import { titleOf } from "./notation.js";

const nameOf = ({ position }) => [position.tags.round && _("Round {round}", position.tags), titleOf(position) || pgettext("a file's name", "game")].filter(Boolean).join(" ");

export const downloadGame = (view) => download(`${nameOf(view)}.casino`, view.game.text);

/** Plain http has no clipboard, so the link is always shown as well. */
async function showLink({ game }) {
  const [dialog, field] = [byId("game-link"), byId("game-link-text")];
  field.value = await linkTo(game.text);
  const isCopied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  byId("game-link-said").textContent = isCopied ? _("The link is copied.") : _("Copy this link.");
  if (!dialog.open) dialog.showModal();
  field.setSelectionRange(0, field.value.length, "backward");
  field.scrollTop = 0;
}

/** `current` gives the view of the open game. */
export function startHandingIn(current) {
  byId("save-game").onclick = () => downloadGame(current());
  byId("share-game").hidden = !canShare();
  byId("share-game").onclick = guarded(() => shareRecord(nameOf(current()), current().game.text));
  byId("link-game").onclick = guarded(() => showLink(current()));
  byId("to-check").onclick = () => {
    showRecord(current().game.text, [{ name: _("the score kept in this browser") }]);
    location.hash = "check";
  };
}
