// Hands a record or a report to someone else: as a file, by the phone's share sheet, or in a link.
// A link holds the record in its fragment, which a browser never sends to the host.

import { _ } from "./language.js";
import { make } from "./patch.js";

const PREFIX = "#check/shared/";
const CHUNK = 8192;

const TYPES = { json: "application/json", html: "text/html", csv: "text/csv", txt: "text/plain" };

const safeName = (name) => name.replace(/[^\p{L}\p{N}.]+/gu, "-").slice(-86);

/**
 * From plain http, Chrome holds back a .casino file as a danger, so there it is saved as .txt.
 * Some Android browsers add .txt by themselves to the name of a file that has no type.
 */
export function download(wanted, contents) {
  const name = safeName(wanted) + (!isSecureContext && wanted.endsWith(".casino") ? ".txt" : "");
  const url = URL.createObjectURL(new Blob([contents], { type: TYPES[name.split(".").pop()] ?? "application/octet-stream" }));
  make("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Saves a report that is still on its way. Call it straight from a tap. An .html file is held back too, so there it opens in a tab, to be printed. */
export async function saveReport(name, coming) {
  const tab = !isSecureContext && name.endsWith(".html") && open();
  const response = await coming.catch((error) => (tab && tab.close(), Promise.reject(error)));
  if (!tab) return download(name, await response.blob());
  tab.document.write(await response.text());
  tab.document.close();
  // The tab inherits this page's policy, which allows no style element.
  const sheet = new tab.CSSStyleSheet();
  sheet.replaceSync(tab.document.querySelector("style").textContent);
  tab.document.adoptedStyleSheets = [sheet];
}

/** Whether there is a share sheet. Plain http has none, and nor have many laptops. */
export const canShare = () => Boolean(navigator.share);

/**
 * Opens the share sheet with the record as a file, or else as text. Call it straight from a tap.
 * Gives false if the user closes the sheet, and throws if the sheet does not open.
 */
export async function shareRecord(name, text) {
  // Chrome shares only the kinds of file that it knows, and .casino is not among them.
  const file = new File([text], `${safeName(name.replace(/\.txt$/i, ""))}.txt`, { type: "text/plain" });
  try {
    await navigator.share(navigator.canShare?.({ files: [file] }) ? { files: [file] } : { title: name, text });
    return true;
  } catch (error) {
    if (error.name === "AbortError" || error.name === "InvalidStateError") return false; // closed, or open already
    throw new Error(_("The record could not be shared. Download it instead."));
  }
}

/** Adler-32. Messaging apps cut long links short, and half a record must not pass for a whole one. */
function checksum(bytes) {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65_521;
    high = (high + low) % 65_521;
  }
  return (high * 65_536 + low).toString(36);
}

function toBase64(bytes) {
  let binary = "";
  for (let at = 0; at < bytes.length; at += CHUNK) binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(binary).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

const fromBase64 = (text) => Uint8Array.from(atob(text.replace(/-/g, "+").replace(/_/g, "/")), (letter) => letter.charCodeAt(0));

const through = async (stream, bytes) => new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer());

/** A link to this page that opens the record in Check, at a `place` such as "1.2.17": the game, the deal and the move. It is packed where the browser can do so. */
export async function linkTo(text, place) {
  const bytes = new TextEncoder().encode(text);
  const [form, data] = window.CompressionStream ? ["z", await through(new CompressionStream("deflate"), bytes)] : ["t", bytes];
  return `${location.href.split(/[?#]/)[0]}${PREFIX}${form}/${toBase64(data)}/${checksum(bytes)}${place ? `/${place}` : ""}`;
}

/** Plain http has no clipboard, so the link must be shown as well. */
export async function copiedLink(text, place) {
  const url = await linkTo(text, place);
  return { text, url, isCopied: await navigator.clipboard?.writeText(url).then(() => true, () => false) };
}

/**
 * The record that the address holds and the place in it, or null. It throws if the link is damaged.
 * The address becomes plain #check, so that a reload does not open the record over later edits.
 */
export async function recordInLink() {
  if (!location.hash.startsWith(PREFIX)) return null;
  const [form, data, sum, place = ""] = location.hash.slice(PREFIX.length).split("/");
  history.replaceState(history.state, "", "#check");
  if (form === "z" && !window.DecompressionStream) throw new Error(_("This browser is too old to open that link. Ask for the record as a file."));
  try {
    const bytes = form === "z" ? await through(new DecompressionStream("deflate"), fromBase64(data)) : fromBase64(data);
    if (checksum(bytes) === sum) return { text: new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes), place };
  } catch {
    // It is damaged in some other way, which makes no difference to the reader.
  }
  throw new Error(_("That link is cut short or damaged. Ask for it again, or for the record as a file."));
}
