// Runs the referee's own Python in Pyodide, away from the page's thread.
// The first message says what to load. Each later one is a request, as a server would get it.

const STALLED_AFTER = 30_000;
const GLUE = `
import gc, sys, zipfile
gc.disable()  # loading makes much that stays, and nothing to collect
zipfile.ZipFile("/casino.zip").extractall("/casino")  # our code opens its data as plain files
sys.path[:0] = ["/casino", "/libraries.zip"]
from pyodide.ffi import to_js
from referee.web.direct import respond
respond("GET", "healthz", "", b"")
gc.freeze()
gc.set_threshold(100_000)
gc.enable()
lambda method, path, kind, body: to_js(respond(method, path, kind, body.to_bytes()))
`;

/** A file's bytes. A download can stall at any point, so the clock starts again with each piece. */
async function download(url, size, onPiece) {
  const control = new AbortController();
  let timer;
  const watch = (step) => {
    timer = setTimeout(() => control.abort(), STALLED_AFTER);
    return step.finally(() => clearTimeout(timer));
  };
  const response = await watch(fetch(url, { signal: control.signal }));
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const [reader, bytes] = [response.body.getReader(), new Uint8Array(size)];
  let length = 0;
  for (let piece; (piece = (await watch(reader.read())).value); length += piece.length) {
    bytes.set(piece, length);
    onPiece(piece.length);
  }
  if (length !== size) throw new Error(`${url} is cut short`);
  return bytes;
}

const nameOf = (url) => String(url).split("/").pop();

/** Pyodide's two modules, and the bytes of the other files by their names. */
async function fetchAll({ base, runtime, downloads }) {
  const total = Object.values(downloads).reduce((sum, size) => sum + size);
  let [loaded, percent] = [0, 0];
  const count = (length) => {
    loaded += length;
    const now = Math.floor((100 * loaded) / total);
    if (now > percent) postMessage({ state: "loading", percent: (percent = now) });
  };
  const modules = ["pyodide.js", "pyodide.asm.js"].map((name) => import(new URL(`${runtime}/${name}`, base)));
  const files = Object.entries(downloads).map(async ([path, size]) => [nameOf(path), await download(new URL(path, base), size, count)]);
  const [loader, core, ...named] = await Promise.all([...modules, ...files]);
  return { loader, core, files: Object.fromEntries(named) };
}

async function startPython({ loader, core, files }, { base, lock }) {
  // Pyodide is handed what has come. So it calls no host, whatever type ours gave the files.
  self.fetch = async (url) => new Response(files[nameOf(url)], { headers: { "Content-Type": "application/wasm" } });
  // It would only log that its WebAssembly is refused, and wait for ever.
  const refused = new Promise((resolve, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(reject);
  });
  const options = { indexURL: base, stdLibURL: `${base}stdlib.zip`, packageBaseUrl: base, lockFileContents: lock, createPyodideModule: core.default };
  const python = await Promise.race([loader.loadPyodide(options), refused]);
  for (const name of ["casino.zip", "libraries.zip"]) python.FS.writeFile(`/${name}`, files[name]);
  const respond = python.runPython(GLUE);
  for (const name of Object.keys(files)) delete files[name];
  return respond;
}

function answer(respond, { id, method, path, type, body }) {
  try {
    const [status, kind, bytes] = respond(method, path, type, body);
    postMessage({ id, status, type: kind, body: bytes }, [bytes.buffer]);
  } catch (error) {
    console.error(error);
    postMessage({ state: "crashed" });
  }
}

onmessage = async ({ data: site }) => {
  let failure = "unfetched";
  try {
    const fetched = await fetchAll(site);
    postMessage({ state: "starting" });
    failure = "unfit";
    const respond = await startPython(fetched, site);
    onmessage = ({ data }) => answer(respond, data);
    postMessage({ state: "ready" });
  } catch (error) {
    console.error(error);
    // A module that does not parse is too new for this browser, and no retry will help.
    postMessage({ state: error instanceof SyntaxError ? "unfit" : failure });
  }
};
