import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "tests/solutions/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "max-len": ["error", 120] } },
  { files: ["cli/explain/**"], languageOptions: { globals: globals.browser } },
  { files: ["cli/fix/**"], languageOptions: { globals: globals.node } },
  // Tests run in Node, and send functions to the browser.
  { files: ["tests/**", "bench/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
