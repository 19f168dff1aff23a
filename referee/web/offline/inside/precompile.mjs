// Runs precompile.py in the runtime that lies in the given folder, beside the archives.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const ARCHIVES = ["casino.zip", "libraries.zip", "stdlib.zip"];
const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const python = await loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0" } });
for (const name of ARCHIVES) python.FS.writeFile(name, readFileSync(join(folder, name)));
python.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
for (const name of ARCHIVES) writeFileSync(join(folder, `${name}.out`), python.FS.readFile(`${name}.out`));
