// The page's half of src/platform/page.rs, and the start of the game.
// `importObject`, `canvas`, `wasm_memory` and `wasm_exports` belong to miniquad's gl.js, and
// `audioImports` to audio.js.
"use strict";

(() => {
  const version = 1;
  const notice = document.querySelector("#notice");
  const summary = document.querySelector("#summary");
  const text = (address, length) =>
    new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, address, length));

  /** Bytes that the game is about to fetch with `flashguard_take_bytes`. */
  let ready = new Uint8Array();
  let answer = null;

  /** `kind` counts the variants of `Request`. A failure is an object with `error`. */
  function request(kind, slot, bytes) {
    ready = new Uint8Array(bytes);
    wasm_exports.flashguard_request(kind, slot, ready.length);
    return answer;
  }

  /** What scripts may use. */
  const game = (window.flashguard = {
    status: null,
    verify: (bytes) => request(0, 0, bytes),
    exportSave: (slot) => request(1, slot, []),
    importSave: (slot, bytes) => request(2, slot, bytes),
  });

  function tell(message) {
    notice.textContent = message;
    notice.hidden = false;
  }

  // In the order of `Topic`.
  const receivers = [
    (json) => {
      game.status = JSON.parse(json);
      notice.hidden = true;
      dispatchEvent(new Event("flashguard-status"));
      if (summary.textContent !== game.status.summary) summary.textContent = game.status.summary;
    },
    (panic) => {
      console.error(panic);
      tell(`Flashguard has crashed. Reload the page to start again.\n\n${panic}`);
    },
    (reason) => tell(`Flashguard cannot start: ${reason}`),
    (json) => (answer = JSON.parse(json)),
  ];

  function readGamepads(address) {
    const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad?.connected);
    let buttons = 0;
    let stick = [0, 0];
    for (const pad of pads) {
      pad.buttons.slice(0, 16).forEach((button, bit) => (buttons |= button.pressed << bit));
      const lean = [pad.axes[0] ?? 0, pad.axes[1] ?? 0];
      if (Math.hypot(...lean) > Math.hypot(...stick)) stick = lean;
    }
    new Float32Array(wasm_memory.buffer, address, 4).set([pads.length, buttons, ...stick]);
  }

  const imports = {
    ...audioImports,
    flashguard_gamepads: readGamepads,
    flashguard_seconds: () => performance.now() / 1000,
    flashguard_send: (topic, address, length) => receivers[topic](text(address, length)),
    flashguard_option(address, length) {
      const value = new URLSearchParams(location.search).get(text(address, length));
      ready = new TextEncoder().encode(value ?? "");
      return value === null ? -1 : ready.length;
    },
    flashguard_stored(address, length) {
      try {
        const value = localStorage.getItem(`flashguard/${text(address, length)}`);
        ready = new TextEncoder().encode(value ?? "");
        return value === null ? -1 : ready.length;
      } catch {
        return -2;
      }
    },
    flashguard_store(address, length, value, valueLength) {
      try {
        localStorage.setItem(`flashguard/${text(address, length)}`, text(value, valueLength));
        return true;
      } catch {
        return false;
      }
    },
    flashguard_take_bytes: (address) => new Uint8Array(wasm_memory.buffer).set(ready, address),
  };

  // In place of miniquad's `load`, which needs the host to know wasm's media type, hides failures
  // in the console, and runs on with imports missing.
  async function start() {
    if (!document.createElement("canvas").getContext("webgl")) {
      throw new Error("this browser has no WebGL, or has it switched off");
    }
    const response = await fetch("flashguard.wasm");
    if (!response.ok) throw new Error(`flashguard.wasm could not be fetched (${response.status})`);
    Object.assign(importObject.env, imports);
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), importObject);
    wasm_exports = instance.exports;
    wasm_memory = wasm_exports.memory;
    if (wasm_exports.flashguard_crate_version() !== version) {
      throw new Error("the page is from another release than the game; reload it");
    }
    wasm_exports.main();
    canvas.focus();
  }

  start().catch((error) => tell(`Flashguard cannot start: ${error.message}`));
})();
