// The built site's transport: it keeps the worker going, and hands it the page's requests.

import { N_, translated } from "../shared/language.js";

export const site = JSON.parse(document.querySelector("meta[name=casino-site]").content);

const HUNG_AFTER = 180_000;
const FAILURES = {
  unfetched: N_("The referee could not be downloaded."),
  unfit: N_("The referee cannot start. Try a reload. It needs Safari 16.4, Chrome 112 or Firefox 114, or later."),
  crashed: N_("The referee stopped, and will start again."),
};

const unanswered = new Map();
const listeners = [];
let worker = null;
let state = null;
let count = 0;
let watchdog;

/** Calls back with {state, percent, failure} at each change. The failure is a sentence to translate. */
export const onState = (listener) => listeners.push(listener);

/** Python cannot be interrupted, so a worker that stays silent is given up. */
function watch() {
  clearTimeout(watchdog);
  if (state === "ready" && unanswered.size) watchdog = setTimeout(() => enter({ state: "crashed" }), HUNG_AFTER);
}

function enter(news) {
  state = news.state;
  const failure = FAILURES[state];
  if (failure) {
    worker?.terminate();
    worker = null;
    for (const { reject } of unanswered.values()) reject(new Error(translated(failure)));
    unanswered.clear();
  }
  if (state === "ready") for (const { request } of unanswered.values()) worker.postMessage(request);
  watch();
  for (const listener of listeners) listener({ ...news, failure });
}

function receive({ data }) {
  if (data.state) return enter(data);
  unanswered.get(data.id)?.resolve(data);
  unanswered.delete(data.id);
  watch();
}

/** Starts the worker, unless it runs already or never can. */
export function start() {
  if (worker || state === "unfit") return;
  if (!window.WebAssembly || !window.Worker) return enter({ state: "unfit" });
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = receive;
  worker.onerror = (event) => {
    event.preventDefault();
    enter({ state: state === "ready" ? "crashed" : event.message ? "unfit" : "unfetched" });
  };
  worker.postMessage({ ...site, base: new URL(".", location.href).href });
  enter({ state: "loading", percent: 0 });
}

async function encoded(body) {
  if (body === undefined || typeof body === "string") return ["", new TextEncoder().encode(body)];
  const packed = new Response(body);
  return [packed.headers.get("Content-Type") ?? "", new Uint8Array(await packed.arrayBuffer())];
}

/** The answer's {status, type, body}. It waits while the runtime loads. */
export async function exchange(method, path, contents) {
  const [type, body] = await encoded(contents);
  start();
  if (!worker) throw new Error(translated(FAILURES[state]));
  const request = { id: ++count, method, path, type, body };
  return new Promise((resolve, reject) => {
    unanswered.set(request.id, { request, resolve, reject });
    if (state === "ready") worker.postMessage(request);
    if (unanswered.size === 1) watch();
  });
}
