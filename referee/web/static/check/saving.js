// The ways in which a record leaves the editor: as a file, by the share sheet, in a link, or for the earlier records.

import { anyOf } from "../notation/vocabulary.js";
import { button } from "../shared/dom.js";
import { _, dateAndTime, pgettext } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { guarded, send } from "../shared/server.js";
import { canShare, copiedLink, download, saveReport, shareRecord } from "../shared/share.js";
import { bringBack, forget, openRecord } from "./desk.js";
import { requestOf, view } from "./judged.js";
import { fileName } from "./papers.js";
import { check, setCheck } from "./state.js";

const PLAYERS = new RegExp(`^.*(${anyOf("heads", "players")}).*$`, "im");

/** A file keeps its name, so that Standings knows it for the same file once it is corrected. */
function stem() {
  const { files } = check.desk;
  const { game, games } = view();
  const own = files.length === 1 && files[0].saveAs?.replace(/^.*\//, "").replace(/(\.casino)?\.\w+$/, "");
  return own || (games?.length ? pgettext("file name", "games") : (game?.title ?? pgettext("file name", "record")));
}

const textName = () => `${stem()}.${/^\s*(\{|\[\s*\{)/.test(check.desk.text) ? "json" : "casino"}`;

function drawLink({ url, isCopied }) {
  const select = (field) => field.select();
  const field = make("input", { readonly: "", value: url, "aria-label": _("The link"), onclick: ({ target }) => select(target), effect: !isCopied && [select, url] });
  return make("div#link.link", { role: "status" }, make("p.quiet", isCopied ? _("The link is copied. It holds the whole record.") : _("Copy this link. It holds the whole record.")), field);
}

function drawEarlier({ id, stamp, text, other, files }) {
  const start = (text.trim() || other.trim()).slice(0, 2000);
  const line = (start.match(PLAYERS) ?? start.split("\n"))[0].slice(0, 80);
  const remove = () => confirm(_("Delete “{name}” from this browser? This cannot be undone.", { name: line })) && forget(id);
  return make(
    "li",
    { key: id },
    make("span", make("span", { translate: "no" }, line), make("span.quiet", [files[0] && fileName(files[0]), dateAndTime(stamp)].filter(Boolean).join(" · "))),
    button(".small", _("Open"), () => bringBack(id)),
    button(".small", _("Delete"), remove),
  );
}

/** A key that is not drawn yet is in the desk already, so each action reads that anew. */
export function drawSaving({ deal = -1, step }) {
  const { desk, earlier, link } = check;
  const place = deal < 0 ? "" : [desk.game + 1, deal + 1, step].join(".");
  const asFile = () => check.desk.text.replace(/\n/g, desk.lineEnd ?? "\n");
  const action = (id, label, onclick) => button(`#${id}.small`, label, guarded(onclick), { disabled: !desk.text.trim() });
  return [
    make(
      "div.saving",
      action("save-text", _("Download text"), () => download(textName(), asFile())),
      action("save-json", _("Download JSON"), () => saveReport(`${stem()}.json`, send("ui/json", requestOf(check.desk.text, 0, desk.rules)))),
      canShare() && action("share-text", _("Share"), () => shareRecord(textName(), asFile())),
      action("share-link", _("Copy a link"), async () => setCheck({ link: { ...(await copiedLink(check.desk.text, place)), place } })),
      action("clear-text", _("New record"), () => openRecord("")),
    ),
    link?.text === desk.text && link.place === place && drawLink(link),
    earlier.length > 0 && make("details#earlier", make("summary", _("Earlier records")), make("ul#earlier-list.rows", earlier.map(drawEarlier))),
  ];
}
