// Draws cards and the table.

import { _, pgettext } from "./language.js";
import { make } from "./patch.js";

const SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };
export const SCANDINAVIAN_RANKS = { A: "E", J: "Kn", Q: "D" };

function nameOf(code) {
  const ranks = { A: pgettext("rank", "ace"), J: pgettext("rank", "jack"), Q: pgettext("rank", "queen"), K: pgettext("rank", "king") };
  const rank = ranks[code.slice(0, -1)] ?? code.slice(0, -1);
  // Translators: a card's name, for a screen reader. The rank is a number, or ace, jack, queen or king.
  const names = { S: _("{rank} of spades", { rank }), H: _("{rank} of hearts", { rank }), D: _("{rank} of diamonds", { rank }), C: _("{rank} of clubs", { rank }) };
  return names[code.slice(-1)] ?? _("{rank} of an unknown suit", { rank });
}

export function face(code, alphabet) {
  const rank = code.slice(0, -1);
  const symbol = SYMBOLS[code.slice(-1)] ?? "?";
  return {
    rank: (alphabet === "scandinavian" && SCANDINAVIAN_RANKS[rank]) || rank,
    symbol: `${symbol}\ufe0e`, // as a letter, not as an emoji
    colour: "HD".includes(code.slice(-1)) ? "red" : "black",
    name: nameOf(code),
  };
}

export function cardText(code, alphabet) {
  const { rank, symbol } = face(code, alphabet);
  return rank + symbol;
}

/** `onpick` makes the card a button. */
export function drawCard(code, { alphabet, lit = [], picked = lit, onpick } = {}) {
  if (code === "??") return make("span.card.back", { role: "img", "aria-label": _("a card not known") });
  const { rank, symbol, colour, name } = face(code, alphabet);
  const isLit = lit.includes(code);
  const behaviour = onpick
    ? { type: "button", "aria-pressed": String(picked.includes(code)), onclick: () => onpick(code) }
    : { role: "img" };
  return make(
    `${onpick ? "button" : "span"}.card.${colour}.${isLit ? "lit" : ""}`,
    { key: code, "aria-label": name, "data-card": code, ...behaviour },
    make("span.corner", rank, make("small", symbol)),
    make("span.pip", symbol),
  );
}

export const drawCards = (codes, look) => codes.map((code) => drawCard(code, look));

export function drawTable(table, names, look) {
  const builds = table.builds.map((build) => {
    const owner = build.owner === null ? _("no owner") : names[build.owner];
    return make(
      "div.build",
      make("div.stack", drawCards(build.cards, look)),
      make("span.label", make("b", build.value), build.multiple && `${pgettext("build", "multiple")} · `, owner),
    );
  });
  return [drawCards(table.loose, look), builds];
}
