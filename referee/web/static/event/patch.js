// Draws a screen anew but keeps its elements, so that a refresh costs no typing, focus, open list or tap.
// An element with `data-key` is matched by that, and a field with `data-bound` shows the value that it is drawn with.

import { make } from "../shared/dom.js";

const HANDLERS = ["onclick", "onchange", "oninput", "onsubmit"];

const identity = (node) => `${node.nodeName} ${node.dataset?.key ?? ""}`;

function patchNode(old, fresh) {
  if (!old.attributes) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const { value, checked } = fresh;
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const each of fresh.attributes) if (old.getAttribute(each.name) !== each.value && each.name !== "open") old.setAttribute(each.name, each.value);
  for (const handler of HANDLERS) old[handler] = fresh[handler];
  patchChildren(old, [...fresh.childNodes]);
  if (!old.hasAttribute("data-bound")) return;
  if (old.type === "checkbox") old.checked = checked;
  else if (old.value !== value) old.value = value;
}

function patchChildren(parent, wanted) {
  const spare = new Map();
  for (const node of parent.childNodes) spare.set(identity(node), [...(spare.get(identity(node)) ?? []), node]);
  const nodes = wanted.map((fresh) => {
    const old = spare.get(identity(fresh))?.shift();
    if (old) patchNode(old, fresh);
    return old ?? fresh;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

export const patch = (element, ...children) => patchChildren(element, [...make("div", children).childNodes]);
