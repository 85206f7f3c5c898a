// The page's half of src/platform/page.rs, and the start of the game.
// `importObject`, `canvas`, `wasm_memory` and `wasm_exports` belong to miniquad's gl.js, and
// `audioImports` to audio.js, `browserFiles` to files.js, and `modFiles` to mods.js.
"use strict";

(() => {
  const version = 2;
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

  let hasFailed = false;

  /** The first failure is the cause, so it is the one that stays. */
  function tell(message) {
    if (!hasFailed) notice.textContent = message;
    notice.hidden = false;
    hasFailed = true;
  }

  const crash = (cause) => tell(`Flashguard has crashed. Reload the page to start again.\n\n${cause}`);
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash(error.message));
  canvas.addEventListener("webglcontextlost", () => crash("The browser took its graphics away."));

  // The game has the keys without a click, and none of them scrolls the page.
  addEventListener("keydown", (event) => {
    if (/^(Arrow|Page|Home|End|Space)/.test(event.code) && !event.target.closest("#saves")) event.preventDefault();
    if (event.target !== document.body) return;
    canvas.focus();
    canvas.onkeydown?.(event);
  });

  // In the order of `Topic`.
  const receivers = [
    (json) => {
      game.status = JSON.parse(json);
      if (!hasFailed) notice.hidden = true;
      dispatchEvent(new Event("flashguard-status"));
      const words = game.status.notice ?? game.status.summary;
      if (summary.textContent !== words) summary.textContent = words;
    },
    (panic) => {
      console.error(panic);
      crash(panic);
    },
    (reason) => tell(`Flashguard cannot start: ${reason}`),
    (json) => (answer = JSON.parse(json)),
    browserFiles.remove,
    browserFiles.pick,
  ];

  const gamepads = () => [...(navigator.getGamepads?.() ?? [])].slice(0, 8);
  const bytes = (address, length) => new Uint8Array(wasm_memory.buffer, address, length).slice();

  /** Has `some` ready, and returns their length, or -1 if there are none. */
  function offer(some) {
    ready = some ?? new Uint8Array();
    return some ? some.length : -1;
  }

  function readGamepads(address) {
    gamepads().forEach((pad, index) => {
      if (!pad?.connected) return;
      const buttons = pad.buttons.slice(0, 16).reduce((bits, button, bit) => bits | (button.pressed << bit), 0);
      new Float32Array(wasm_memory.buffer, address, 48).set([1, buttons, ...pad.axes.slice(0, 4)], 6 * index);
    });
  }

  const imports = {
    ...audioImports,
    flashguard_gamepads: readGamepads,
    flashguard_seconds: () => performance.now() / 1000,
    flashguard_send: (topic, address, length) => receivers[topic](text(address, length)),
    flashguard_rumble(pad, strength, duration) {
      const effect = { duration, strongMagnitude: strength, weakMagnitude: strength / 2 };
      gamepads()[pad]?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
    },
    flashguard_option(address, length) {
      const options = new URLSearchParams(location.search);
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) options.set("reduced-motion", "");
      if (modFiles.link.address !== undefined) options.set("mod", modFiles.link.address);
      options.set("system-languages", navigator.languages.join());
      options.set("mod-trouble", modFiles.link.trouble ?? "");
      const value = options.get(text(address, length));
      return offer(value === null ? null : new TextEncoder().encode(value));
    },
    flashguard_stored(address, length) {
      try {
        return offer(browserFiles.read(text(address, length)));
      } catch {
        return -2;
      }
    },
    flashguard_store(address, length, value, valueLength) {
      try {
        browserFiles.write(text(address, length), bytes(value, valueLength));
        return true;
      } catch {
        return false;
      }
    },
    flashguard_download: (name, length, file, count) => browserFiles.download(text(name, length), bytes(file, count)),
    flashguard_picked: () => offer(browserFiles.takePicked()),
    flashguard_linked_mod: () => offer(modFiles.link.bytes),
    flashguard_compose: (address, length) => offer(new TextEncoder().encode(text(address, length).normalize())),
    // In place of miniquad's, which throws if the browser refuses or has already left fullscreen.
    sapp_set_fullscreen(isWanted) {
      if (isWanted) document.documentElement.requestFullscreen?.().catch(() => {});
      else if (document.fullscreenElement) document.exitFullscreen();
    },
    flashguard_take_bytes: (address) => new Uint8Array(wasm_memory.buffer).set(ready, address),
  };

  async function fetched(name) {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`${name} could not be fetched (${response.status})`);
    return response;
  }

  /** The bar's `max` is the file's own size, which a host that compresses it would not tell. */
  async function download(name) {
    const [bar, reader, chunks] = [notice.querySelector("progress"), (await fetched(name)).body.getReader(), []];
    for (let read; !(read = await reader.read()).done; ) {
      chunks.push(read.value);
      bar.value += read.value.length;
    }
    return new Blob(chunks).arrayBuffer();
  }

  /** The other half is unpack/unpack.rs. */
  async function unpackedGame() {
    const unpacker = fetched("unpack.wasm").then((response) => response.arrayBuffer());
    const [packed, code] = await Promise.all([download("flashguard.wasm.lzma"), unpacker]);
    const { memory, bytes, unpack } = (await WebAssembly.instantiate(code)).instance.exports;
    const view = (length) => {
      // The call may grow the memory, which replaces its buffer.
      const address = bytes(length);
      return new Uint8Array(memory.buffer, address, length);
    };
    view(packed.byteLength).set(new Uint8Array(packed));
    const length = unpack();
    if (length === 0) throw new Error("the download is damaged; reload the page");
    return view(length);
  }

  // In place of miniquad's `load`, which needs the host to know wasm's media type, hides failures
  // in the console, and runs on with imports missing.
  async function start() {
    if (!document.createElement("canvas").getContext("webgl")) {
      throw new Error("this browser has no WebGL, or has it switched off");
    }
    const [wasm] = await Promise.all([unpackedGame(), modFiles.ready]);
    Object.assign(importObject.env, imports);
    const { instance } = await WebAssembly.instantiate(wasm, importObject);
    wasm_exports = instance.exports;
    wasm_memory = wasm_exports.memory;
    if (wasm_exports.flashguard_crate_version() !== version) {
      throw new Error("the page is from another release than the game; reload it");
    }
    wasm_exports.main();
    // In place of miniquad's, which copies a file of any size into the game's memory.
    window.ondrop = (event) => {
      event.preventDefault();
      browserFiles.take(event.dataTransfer.files[0]);
    };
    canvas.focus();
  }

  start().catch((error) => tell(`Flashguard cannot start: ${error.message}`));
})();
