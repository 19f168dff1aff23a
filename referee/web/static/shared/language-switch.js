// The switch between languages. It shows the code of the one spoken, and opens a list of them all.

import { formOver } from "./forms.js";
import { choose, chosen, isLacking, languages } from "./language-choice.js";
import { _, spoken } from "./language.js";
import { make } from "./patch.js";

export function languageSwitch() {
  const named = Object.entries(languages()).map(([code, name]) => [code, name, { lang: code.replace(/_/g, "-"), translate: "no" }]);
  const form = formOver({ language: chosen() }, ({ language }) => choose(language || null));
  return make(
    "div.language",
    { hidden: named.length < 2 },
    make("span", { "aria-hidden": "true", translate: "no" }, spoken().slice(0, 2).toUpperCase() + (isLacking() ? "…" : "")),
    // Translators: the page's language is left to the browser.
    form.menu("language", [["", _("Automatic")], ...named], { name: null, "aria-label": _("Language") }),
  );
}
