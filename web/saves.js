// Carries a save slot to a file and back, and warns before unsaved progress is closed.
// The bar shows while the game offers its slots. `flashguard` belongs to plugin.js, `browserFiles` to
// files.js, `pageWords` to words.js and `canvas` to miniquad's gl.js.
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
  /** Whether it is being worked by keys or by a gamepad. */
  let isSteered = false;

  /** With `then`, it is a question, and Replace calls that. */
  function say(words, then = null, focus = then ? bar.querySelector("#cancel") : canvas) {
    bar.querySelector("output").textContent = words;
    question.hidden = !then;
    waiting = then;
    // Keys go to the game only while its canvas has the focus.
    focus.focus();
  }

  addEventListener("flashguard-status", () => {
    const { screen, slot: now } = flashguard.status;
    if (screen !== "slots" && !bar.hidden) say("");
    bar.hidden = screen !== "slots";
    if (now && now !== highlighted) slot.value = now;
    highlighted = now;
  });
  slot.addEventListener("change", () => say("", null, isSteered ? slot : canvas));

  // The game's Inspect button leads here. pads.js turns a gamepad's buttons into these keys.
  addEventListener("flashguard-saves", () => {
    isSteered = true;
    bar.querySelector("#export").focus();
  });
  bar.addEventListener("pointerdown", () => (isSteered = false));
  bar.addEventListener("keydown", (event) => {
    const controls = [...bar.querySelectorAll("select, button")].filter((control) => control.offsetParent);
    const across = { ArrowLeft: -1, ArrowRight: 1, Tab: event.shiftKey ? -1 : 1 }[event.code];
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.code];
    if (across) controls.at((controls.indexOf(event.target) + across) % controls.length).focus();
    else if (down) {
      slot.selectedIndex = (slot.selectedIndex + down + slot.length) % slot.length;
      say("", null, slot);
    } else if (event.code === "Escape") say("");
    else return;
    event.preventDefault();
  });

  bar.querySelector("#export").addEventListener("click", () => {
    const { text, why } = flashguard.exportSave(Number(slot.value));
    say(why ? pageWords.say("page-not-exported", { why }) : "");
    if (text) browserFiles.download(`flashguard-slot-${slot.value}.json`, text);
  });

  bar.querySelector("#import").addEventListener("click", ({ target }) => {
    if (navigator.userActivation?.isActive === false) return say(pageWords.say("page-import-needs-key"), null, target);
    picker.click();
    say("");
  });

  picker.addEventListener("change", async () => {
    const [number, file] = [Number(slot.value), picker.files[0]];
    if (!file) return;
    const bytes = await browserFiles.bytesOf(file);
    picker.value = "";
    const names = { slot: number, file: file.name };
    const carryIn = () => {
      const { why } = flashguard.importSave(number, bytes);
      say(why ? pageWords.say("page-not-imported", { why }) : pageWords.say("page-imported", names));
    };
    if (!flashguard.exportSave(number).text) return carryIn();
    say(pageWords.say("page-slot-in-use", names), carryIn);
  });
  bar.querySelector("#replace").addEventListener("click", () => waiting?.());
  bar.querySelector("#cancel").addEventListener("click", () => say(""));

  addEventListener("beforeunload", (event) => flashguard.status?.unsaved && event.preventDefault());
})();
