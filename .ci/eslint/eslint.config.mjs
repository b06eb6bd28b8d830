// ESLint's recommended rules, on all the JavaScript. Paths are from the repository's root.
import js from "@eslint/js";
import globals from "globals";

const RUN_BY_NODE = ["py/**/*.mjs", ".ci/**/*.mjs"];

export default [
  { ignores: [".venv/", "dist/", "site/"] },
  js.configs.recommended,
  // As in the Python, `_` names what is not used.
  { rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_$", caughtErrorsIgnorePattern: "^_$" }] } },
  { files: RUN_BY_NODE, languageOptions: { globals: globals.node } },
  { ignores: RUN_BY_NODE, languageOptions: { globals: globals.browser } },
];
