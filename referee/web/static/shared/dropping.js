// Takes the files and folders that are dropped on the page.

import { _ } from "./language.js";
import { complain, formOf } from "./server.js";

/** A hidden folder is only named, since an event's holds its secrets and thousands of versions. */
const standIn = (folder) => new File([], `${folder.fullPath.replace(/^\//, "")}/…`);

/** Every file in a dropped folder, named by its path. The referee says which of them hold games. */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return [new File([file], entry.fullPath.replace(/^\//, ""))];
  }
  const reader = entry.createReader();
  const files = [];
  for (let batch; (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
    for (const inner of batch) files.push(...(inner.isDirectory && inner.name.startsWith(".") ? [standIn(inner)] : await filesIn(inner)));
  }
  return files.sort((one, other) => one.name.localeCompare(other.name, [], { numeric: true }));
}

/** As much of each file as would be sent, in a form that can be stored, and sent again after the file has changed. */
export function copiesOf(files) {
  const copy = async (file) => {
    try {
      return { name: file.name, bytes: await file.arrayBuffer() };
    } catch {
      throw new Error(_("{name} could not be read, so nothing was added.", file));
    }
  };
  return Promise.all(formOf(files).getAll("file").map(copy));
}

export const fileOf = ({ name, bytes }) => new File([bytes], name);

/** Calls back with the files and the element that they fell on. */
export function startDropping(receive) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  document.ondragover = (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  };
  document.ondragleave = () => document.body.classList.remove("dropping");
  document.ondrop = async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.remove("dropping");
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const found = items.map((item) => (item.webkitGetAsEntry()?.isDirectory ? filesIn(item.webkitGetAsEntry()) : item.getAsFile()));
    const files = (await Promise.all(found).catch(() => null))?.flat();
    if (files?.length) receive(files, event.target);
    else complain(files ? _("That folder is empty.") : _("That folder could not be read."));
  };
}
