import js from "@eslint/js";
import globals from "globals";

const tests = ["**/tests/**", "**/*.test.{js,mjs}"];

export default [
  { ignores: ["**/target/", "host/inspector/page/vendor/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["host/inspector/**/*.{js,mjs}"], languageOptions: { globals: globals.browser } },
  { files: tests.map((pattern) => [pattern, "**/*.{js,mjs}"]), languageOptions: { globals: globals.node } },
];
