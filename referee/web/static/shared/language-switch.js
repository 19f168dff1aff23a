// The switch between languages. It shows the code of the one spoken, and opens a list of them all.

import { fill, make } from "./dom.js";
import { choose, chosen, isLacking, languages, onChoice } from "./language-choice.js";
import { _, spoken } from "./language.js";
import { whenChanged } from "./state.js";

export function languageSwitch() {
  const code = make("span", { "aria-hidden": "true", translate: "no" });
  const list = make("select", { onchange: () => choose(list.value || null) });
  const element = make("div.language", code, list);
  const drawChoices = whenChanged((listed) => {
    const named = Object.entries(JSON.parse(listed)).map(([value, name]) => make("option", { value, lang: value.replace(/_/g, "-"), translate: "no" }, name));
    // Translators: the page's language is left to the browser.
    fill(list, make("option", { value: "" }, _("Automatic")), named);
    element.hidden = named.length < 2;
    list.setAttribute("aria-label", _("Language"));
  });
  function draw() {
    drawChoices(JSON.stringify(languages()));
    list.value = chosen() ?? "";
    code.textContent = spoken().slice(0, 2).toUpperCase() + (isLacking() ? "…" : "");
  }
  onChoice(draw);
  draw();
  return element;
}
