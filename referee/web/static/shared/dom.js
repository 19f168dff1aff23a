// The pieces that every screen is made of.

import { _ } from "./language.js";
import { make } from "./patch.js";
import { state, update } from "./state.js";

/** button("#undo.small", "Undo", undo). One that is `data-repeats` takes quick taps one after another. */
export const button = (spec, label, onclick, more = {}) => make(`button${spec}`, { type: "button", onclick, ...more }, label);

/** `receive` gets the files that are chosen, even the same one twice. */
export function fileButton(spec, label, receive, more) {
  function onchange({ target }) {
    const files = [...target.files];
    target.value = "";
    if (files.length) receive(files);
  }
  return make(`label.button${spec}`, label, make("input.unseen", { type: "file", onchange, ...more }));
}

export const labelled = (label, field, kind = "") => make(`label.${kind}`, { key: field.name }, label, field);

/** A text in which no line ends inside a score. */
export const unbroken = (text) => text.split(/(\d+(?:-\d+)+)/).map((piece, at) => (at % 2 ? make("span.unbroken", piece) : piece));

export const notice = (text, action) => make("div.notice-bar", make("span", text), action);

/** It is hidden when it is empty. While it waits for an answer it stays as high as it was. */
export const panel = (spec, content, isWaiting, more) => make(spec, { hidden: !content, keepsHeight: isWaiting, ...more }, content);

export const openDialog = (name, more) => update({ dialog: { name, ...more } });
export const closeDialog = () => update({ dialog: null });
/** What was given to `openDialog`, if this is the one that is open. */
export const opened = (name) => (state.dialog?.name === name ? state.dialog : null);

/** It is open for as long as it is drawn. `onclose` is for the Escape key. */
export const dialog = (spec, title, onclose, ...content) => make(`dialog${spec}`, { "aria-label": title, onclose, effect: [(it) => it.showModal()] }, content);

export const reveal = (selector) => document.querySelector(selector)?.scrollIntoView({ block: "nearest" });

/** `Array.findLastIndex` needs Safari 15.4 and Chrome 97. */
export const lastIndexWhere = (items, test) => items.map((item) => Boolean(test(item))).lastIndexOf(true);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function placeOf({ deal, move, line }) {
  return [deal != null && _("deal {deal}", { deal }), move != null && _("move {move}", { move }), line != null && _("line {line}", { line })].filter(Boolean).join(", ");
}
