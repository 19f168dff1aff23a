import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["referee/web/static/**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: { "no-unused-vars": ["error", { ignoreRestSiblings: true }] },
  },
  { files: ["referee/club/publish/*.js"], languageOptions: { ecmaVersion: 2020, sourceType: "script", globals: globals.browser } },
  { files: ["referee/web/offline/inside/*.mjs"], languageOptions: { globals: globals.node } },
];
