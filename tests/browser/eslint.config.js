// ESLint's recommended rules, for every script but those listed. `.ci/run` runs it from the project's root.
import js from "@eslint/js";

const unlinted = [
  "web/{audio,files,offline,plugin,saves,worker}.js",
  "tests/browser/{devices.test,game.test,music.test,page,site.test}.js",
];

export default [{ ignores: ["target/", "tests/fixtures/", ...unlinted] }, js.configs.recommended];
