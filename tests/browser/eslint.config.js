import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type check finds any name in the page's script that is not defined, and running the tests any in theirs.
  { rules: { "no-undef": "off", "no-var": "error", "prefer-const": "error", eqeqeq: "error" } },
  // Tablets stay in schools for years, so the script keeps to what Safari 14 can read.
  { files: ["assets/page/*.js"], languageOptions: { ecmaVersion: 2021, sourceType: "script" } },
];
