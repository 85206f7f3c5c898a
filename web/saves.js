// Carries a save slot to a file and back, and warns before unsaved progress is closed.
// The bar shows while the game offers its slots. `flashguard` belongs to plugin.js, `browserFiles` to
// files.js and `canvas` to miniquad's gl.js.
"use strict";

(() => {
  const bar = document.querySelector("#saves");
  const slot = bar.querySelector("select");
  const picker = bar.querySelector("input");
  const question = bar.querySelector("#question");
  /** The slot that the game last highlighted. */
  let highlighted = null;
  /** The import that waits for an answer. */
  let waiting = null;

  /** With `then`, it is a question, and Replace calls that. */
  function say(words, then = null) {
    bar.querySelector("output").textContent = words;
    question.hidden = !then;
    waiting = then;
    // Keys go to the game only while its canvas has the focus.
    (then ? bar.querySelector("#cancel") : canvas).focus();
  }

  addEventListener("flashguard-status", () => {
    const { screen, slot: now } = flashguard.status;
    if (screen !== "slots" && !bar.hidden) say("");
    bar.hidden = screen !== "slots";
    if (now && now !== highlighted) slot.value = now;
    highlighted = now;
  });
  slot.addEventListener("change", () => say(""));

  bar.querySelector("#export").addEventListener("click", () => {
    const { text, error } = flashguard.exportSave(Number(slot.value));
    say(error ? `Not exported: ${error}.` : "");
    if (text) browserFiles.download(`flashguard-slot-${slot.value}.json`, text);
  });

  bar.querySelector("#import").addEventListener("click", () => {
    picker.click();
    say("");
  });

  picker.addEventListener("change", async () => {
    const [number, file] = [Number(slot.value), picker.files[0]];
    if (!file) return;
    const bytes = await browserFiles.bytesOf(file);
    picker.value = "";
    const carryIn = () => {
      const { error } = flashguard.importSave(number, bytes);
      say(error ? `Not imported: ${error}.` : `Slot ${number} now holds ${file.name}.`);
    };
    if (!flashguard.exportSave(number).text) return carryIn();
    say(`Slot ${number} is in use. Replace it with ${file.name}? What it holds is kept as a backup.`, carryIn);
  });
  bar.querySelector("#replace").addEventListener("click", () => waiting?.());
  bar.querySelector("#cancel").addEventListener("click", () => say(""));

  addEventListener("beforeunload", (event) => flashguard.status?.unsaved && event.preventDefault());
})();
