// The ways in which a record leaves the editor: as a file, by the share sheet, in a link, or for the earlier records.

import { anyOf } from "../recorder/vocabulary.js";
import { button, byId, download, drawPanel, fill, make } from "../shared/dom.js";
import { _, dateAndTime, pgettext } from "../shared/language.js";
import { guarded, send } from "../shared/server.js";
import { canShare, linkTo, shareRecord } from "../shared/share.js";
import { state, update, whenChanged } from "../shared/state.js";
import { bringBack, forget, openRecord } from "./desk.js";
import { requestOf, view } from "./judged.js";
import { fileName } from "./papers.js";

const PLAYERS = new RegExp(`^.*(${anyOf("heads", "players")}).*$`, "im");

/** A file keeps its name, so that Standings knows it for the same file once it is corrected. */
function stem() {
  const { files } = state.desk;
  const { game, games } = view();
  const own = files.length === 1 && files[0].saveAs?.replace(/^.*\//, "").replace(/(\.casino)?\.\w+$/, "");
  return own || (games?.length ? pgettext("file name", "games") : (game?.title ?? pgettext("file name", "record")));
}

const textName = () => `${stem()}.${/^\s*(\{|\[\s*\{)/.test(state.desk.text) ? "json" : "casino"}`;

async function saveJson() {
  const [{ text, rules }, name] = [state.desk, stem()];
  download(`${name}.json`, await (await send("ui/json", requestOf(text, 0, rules))).blob());
}

/** Plain http has no clipboard, so the link is also shown. */
async function copyLink() {
  const { text } = state.desk;
  const url = await linkTo(text);
  const isCopied = await navigator.clipboard?.writeText(url).then(() => true, () => false);
  update({ link: { text, url, isCopied } });
  if (!isCopied) byId("link").querySelector("input")?.select();
}

const drawLink = whenChanged((link) => {
  const field = link && make("input", { readonly: "", value: link.url, "aria-label": _("The link"), onclick: (event) => event.target.select() });
  const said = link?.isCopied ? _("The link is copied. It holds the whole record.") : _("Copy this link. It holds the whole record.");
  drawPanel(byId("link"), link && [make("p.quiet", said), field]);
});

function drawEarlierOne({ id, stamp, text, other, files }) {
  const start = (text.trim() || other.trim()).slice(0, 2000);
  const line = (start.match(PLAYERS) ?? start.split("\n"))[0].slice(0, 80);
  const when = dateAndTime(stamp);
  const remove = () => confirm(_("Delete “{name}” from this browser? This cannot be undone.", { name: line })) && forget(id);
  return make(
    "li",
    make("span", make("span", { translate: "no" }, line), make("span.quiet", [files[0] && fileName(files[0]), when].filter(Boolean).join(" · "))),
    button(_("Open"), () => bringBack(id)),
    button(_("Delete"), remove),
  );
}

const drawEarlier = whenChanged((earlier) => {
  byId("earlier").hidden = !earlier.length;
  fill(byId("earlier-list"), earlier.map(drawEarlierOne));
});

export function drawSaving({ desk, earlier, link }) {
  for (const each of byId("record-panel").querySelectorAll(".saving button")) each.disabled = !desk.text.trim();
  drawLink(link?.text === desk.text ? link : null);
  drawEarlier(earlier);
}

export function startSaving() {
  byId("save-text").onclick = () => download(textName(), state.desk.text);
  byId("save-json").onclick = guarded(saveJson);
  byId("share-text").hidden = !canShare();
  byId("share-text").onclick = guarded(() => shareRecord(textName(), state.desk.text));
  byId("share-link").onclick = guarded(copyLink);
  byId("clear-text").onclick = () => openRecord("");
}
