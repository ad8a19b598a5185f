// Run from the project's root, since ESLint looks at nothing above its working directory.

import js from "@eslint/js";
import typescript from "typescript-eslint";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  ...typescript.configs.strictTypeChecked,
  {
    languageOptions: {
      parserOptions: { project: ["./tsconfig.json", "./tsconfig.node.json"], tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      // The type checker knows the browser's globals.
      "no-undef": "off",
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "Build nodes, so that text stays text." })),
      ],
    },
  },
  { files: ["browser/*.test.js"], ...typescript.configs.disableTypeChecked },
];
