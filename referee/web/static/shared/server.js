// Talks to the referee, which holds all the rules, and says so when that fails.
// It is behind a server under `casino serve`, and in a worker in the built site.

import { _, spoken } from "./language.js";
import { update } from "./state.js";

export class Unreachable extends Error {}

export class Refused extends Error {
  constructor(status, detail) {
    super(_("That did not work: {detail}.", { detail }));
    Object.assign(this, { status, detail });
  }
}

export const complain = (trouble) => update({ trouble });

/** An address of the referee's that answers in the language spoken. English is what it speaks unasked, except on an event's routes. */
export const inLanguage = (path) => (spoken() === "en" && !path.includes("/event") ? path : `${path}${path.includes("?") ? "&" : "?"}lang=${spoken()}`);

/** The whole answer, within one time limit: a response can stall after its headers. */
async function overHttp(method, path, body, secret) {
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), path.split("?")[0] === "ui/record" || (path.includes("/event") && method !== "POST") ? 8_000 : 120_000);
  try {
    const response = await fetch(path, { method, body, headers: secret ? { Authorization: `Bearer ${secret}` } : {}, signal: control.signal });
    return { status: response.status, type: response.headers.get("Content-Type") ?? "", body: await response.arrayBuffer() };
  } catch {
    throw new Error(_("The server cannot be reached."));
  } finally {
    clearTimeout(timer);
  }
}

const inWorker = document.querySelector("meta[name=casino-site]") && import("../offline/engine.js");

/** The response, which has come whole, or a Refused with the referee's own words. `secret` is an event's code or key. */
export async function send(path, body, { method = body === undefined ? "GET" : "POST", secret } = {}) {
  let answer;
  try {
    const exchange = inWorker ? (await inWorker).exchange : overHttp;
    answer = await exchange(method, inLanguage(path), body?.constructor === Object ? JSON.stringify(body) : body, secret && secret.replace(/[^A-Za-z0-9]/g, "").padEnd(1, "0"));
  } catch (error) {
    throw new Unreachable(error.message);
  }
  const response = new Response(answer.body.byteLength ? answer.body : null, { status: answer.status, headers: { "Content-Type": answer.type } });
  if (response.ok) return response;
  const problem = await response.json().catch(() => null);
  if (!problem?.detail) throw new Unreachable(_("The server cannot be reached ({status}).", { status: response.status }));
  throw new Refused(response.status, problem.findings?.[0]?.pointer ? problem.findings[0].message : problem.detail);
}

/** The start of a photo is enough for the server to name it, and the whole would fill the upload. */
const slim = (file) => (/\.(jpe?g|png|heic|webp|gif|tiff?|pdf|docx?|mov|mp4)$/i.test(file.name) && file.size > 65_536 ? new File([file.slice(0, 65_536)], file.name) : file);

/** An upload in which each file stays its own bytes. */
export function formOf(files, roster = null) {
  const form = new FormData();
  for (const file of files) form.append("file", slim(file));
  if (roster) form.append("roster", roster);
  return form;
}

export async function ask(path, body, options) {
  const response = await send(path, body, options);
  // A network's sign-in page answers in the server's place, and says that all is well.
  return response.json().catch(() => Promise.reject(new Unreachable(_("The server cannot be reached."))));
}

/** Wraps a handler, so that its failure is shown and an earlier one is cleared. */
export const guarded = (action) => async (...values) => {
  complain(null);
  try {
    await action(...values);
  } catch (error) {
    complain(error.message);
  }
};

/** The notation for a game that is given as record JSON. */
export async function notationOf(game) {
  const record = { format: "casino-record", version: 1, games: [game] };
  return (await send("v1/convert?to=text", record)).text();
}
