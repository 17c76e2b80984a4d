import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".*/", "build/", "labutils-lessons/", "_site/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, jupyterapp: "readonly" } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
