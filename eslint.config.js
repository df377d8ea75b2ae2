import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".tools/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  { files: ["internal/browser/static/**", "internal/console/static/**", "internal/journey/static/**", "internal/pages/audit/**", "internal/artwork/**"], languageOptions: { globals: globals.browser } },
  { files: ["bench/**"], languageOptions: { globals: globals.node } },
  { files: ["internal/browser/static/site/*worker.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
];
