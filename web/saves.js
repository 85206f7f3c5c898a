// Carries a save slot to a file and back. The bar shows while the game offers its slots.
"use strict";

(() => {
  const bar = document.querySelector("#saves");
  const slot = bar.querySelector("select");
  const picker = bar.querySelector("input");
  const say = (words) => (bar.querySelector("output").textContent = words);

  addEventListener("flashguard-status", () => (bar.hidden = flashguard.status.screen !== "slots"));
  // Keys go to the game only while its canvas has the focus.
  slot.addEventListener("change", () => canvas.focus());

  bar.querySelector("#export").addEventListener("click", () => {
    const { text, error } = flashguard.exportSave(Number(slot.value));
    say(error ?? "");
    if (text) shelf.download(`flashguard-slot-${slot.value}.json`, text);
    canvas.focus();
  });

  bar.querySelector("#import").addEventListener("click", () => {
    picker.click();
    canvas.focus();
  });

  picker.addEventListener("change", async () => {
    const { error } = flashguard.importSave(Number(slot.value), await picker.files[0].arrayBuffer());
    picker.value = "";
    if (error) say(`Not imported: ${error}.`);
    else location.reload();
  });
})();
