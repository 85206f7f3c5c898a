// Storage, downloads and the file picker, for src/platform/page.rs. `modFiles` belongs to mods.js.
"use strict";

const browserFiles = (() => {
  const PREFIX = "flashguard/";
  /** No replay, save or mod comes near this. Reading one byte more lets the game say that a file is too large. */
  const MOST_BYTES = 16 << 20;
  // localStorage holds text, so each byte of a replay is kept as one character.
  const isBinary = (name) => name.endsWith(".replay");
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  const bytesOf = (file) => file.slice(0, MOST_BYTES + 1).arrayBuffer();
  let picked = null;

  /** A folder cannot be read, and comes to the game as an empty file. */
  async function take(file) {
    if (file) picked = await bytesOf(file).catch(() => new ArrayBuffer());
  }

  picker.addEventListener("change", async () => {
    await take(picker.files[0]);
    picker.value = "";
  });

  let hasAskedToPersist = false;

  /** Otherwise a browser that is short of room may clear the saves. It asks once there is something to lose. */
  function askToPersist() {
    if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    hasAskedToPersist = true;
  }

  return {
    /** A name that ends in a slash gives the names under it, one to a line. */
    read(name) {
      if (modFiles.keeps(name) && !name.endsWith("/")) return modFiles.read(name);
      const key = PREFIX + name;
      const keys = () => (modFiles.keeps(name) ? modFiles.names().map((it) => PREFIX + it) : Object.keys(localStorage));
      const under = () => keys().filter((it) => it.startsWith(key));
      const value = name.endsWith("/")
        ? under().map((it) => it.slice(key.length)).join("\n")
        : localStorage.getItem(key);
      if (value === null) return null;
      return isBinary(name) ? Uint8Array.from(value, (it) => it.charCodeAt(0)) : new TextEncoder().encode(value);
    },
    write(name, bytes) {
      askToPersist();
      if (modFiles.keeps(name)) return modFiles.write(name, bytes);
      const asCharacters = () => Array.from(bytes, (it) => String.fromCharCode(it)).join("");
      localStorage.setItem(PREFIX + name, isBinary(name) ? asCharacters() : new TextDecoder().decode(bytes));
    },
    remove(name) {
      if (modFiles.keeps(name)) return modFiles.remove(name);
      try {
        localStorage.removeItem(PREFIX + name);
      } catch {
        // Storage that is blocked holds nothing.
      }
    },
    download(name, contents) {
      const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    bytesOf,
    take,
    pick: () => picker.click(),
    takePicked() {
      const bytes = picked && new Uint8Array(picked);
      picked = null;
      return bytes;
    },
  };
})();
