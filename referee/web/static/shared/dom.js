// Small helpers for the page. Whatever a user wrote goes in as text, never as markup.

import { _ } from "./language.js";

export const byId = (id) => document.getElementById(id);

const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** An element: make("p.quiet", {onclick}, "text", child). */
export function make(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  if (children[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(children.shift())) {
      if (name.startsWith("on")) element[name] = value;
      else if (value !== false && value != null) element.setAttribute(name, value);
    }
  }
  element.append(...nodes(children));
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/** Fills a panel, or hides it. While it waits for an answer it is empty but keeps its height, so that nothing below it moves. */
export function drawPanel(panel, content, isWaiting) {
  panel.style.minHeight = isWaiting ? `${panel.getBoundingClientRect().height}px` : "";
  if (!isWaiting) panel.hidden = !content;
  fill(panel, content);
}

/** Writes only a new value, since any writing costs a field its caret and its own undo. */
export function setValue(field, value) {
  if (field.value !== value) field.value = value;
}

/** What a form holds, by its fields' names. A tick is true or false. */
export function valuesIn(form) {
  const fields = [...form.elements].filter(({ name, type, checked }) => name && (type !== "radio" || checked));
  return Object.fromEntries(fields.map(({ name, type, checked, value }) => [name, type === "checkbox" ? checked : value]));
}

/** Only new words are written, or a screen reader would say them at each repeat. */
export function say(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

export const button = (label, onclick, more = {}) => make("button.small", { type: "button", onclick, ...more }, label);

/** `Array.findLastIndex` needs Safari 15.4 and Chrome 97. */
export const lastIndexWhere = (items, test) => items.map((item) => Boolean(test(item))).lastIndexOf(true);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function placeOf({ deal, move, line }) {
  return [deal != null && _("deal {deal}", { deal }), move != null && _("move {move}", { move }), line != null && _("line {line}", { line })].filter(Boolean).join(", ");
}

const TYPES = { json: "application/json", html: "text/html", csv: "text/csv" };

/** Some Android browsers add .txt to the name of a file that has no type, or that is typed as plain text. */
export function download(name, contents) {
  const type = TYPES[name.split(".").pop()] ?? "application/octet-stream";
  const url = URL.createObjectURL(new Blob([contents], { type }));
  make("a", { href: url, download: name.replace(/[^\p{L}\p{N}.]+/gu, "-").slice(-90) }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Calls back with the files that are chosen, even the same one twice. */
export function onFiles(input, receive) {
  input.onchange = () => {
    const files = [...input.files];
    input.value = "";
    if (files.length) receive(files);
  };
}
