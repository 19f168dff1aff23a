// Translates what is written in the page's HTML. Each text and each of a few attributes is a sentence.

import { onLanguage, spoken, translated } from "./language.js";

const ATTRIBUTES = ["placeholder", "aria-label", "title"];

function sentencesIn(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data.trim() ? [node] : [];
  if (node.nodeType !== Node.ELEMENT_NODE || node.matches("[translate=no], script, style, noscript")) return [];
  return [...ATTRIBUTES.map((name) => node.getAttributeNode(name)).filter(Boolean), ...[...node.childNodes].flatMap(sentencesIn)];
}

/** Gathered before any screen is drawn, so nothing that a user wrote is among them. */
const sentences = sentencesIn(document.documentElement).map((node) => ({ node, english: node.nodeValue, shown: node.nodeValue }));

onLanguage(() => {
  document.documentElement.lang = spoken().replace(/_/g, "-");
  for (const each of sentences) {
    if (each.node.nodeValue !== each.shown) continue; // a screen has taken it over
    each.node.nodeValue = each.shown = each.english.replace(/\S(.*\S)?/s, (words) => translated(words.replace(/\s+/g, " ")));
  }
});
