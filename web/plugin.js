// The page's half of src/platform/page.rs, and the start of the game.
// `importObject`, `canvas`, `wasm_memory` and `wasm_exports` belong to miniquad's gl.js, and each other
// name that is not the browser's to one of the scripts that index.html loads before this one.
"use strict";

(() => {
  const version = 4;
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

  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && notices.crash(error.message));

  // In the order of `Topic`.
  const receivers = [
    (json) => {
      game.status = JSON.parse(json);
      if (!graphics.isLost()) notices.uncover();
      dispatchEvent(new Event("flashguard-status"));
      const words = game.status.notice ?? game.status.summary;
      if (summary.textContent !== words) summary.textContent = words;
    },
    (panic) => {
      console.error(panic);
      notices.crash(panic);
    },
    notices.refuse,
    (json) => (answer = JSON.parse(json)),
    browserFiles.remove,
    browserFiles.pick,
    (json) => pageWords.use(...JSON.parse(json)),
    () => dispatchEvent(new Event("flashguard-saves")),
  ];

  const bytes = (address, length) => new Uint8Array(wasm_memory.buffer, address, length).slice();

  /** Has `some` ready, and returns their length, or -1 if there are none. */
  function offer(some) {
    ready = some ?? new Uint8Array();
    return some ? some.length : -1;
  }

  /** What the game has asked for, until the browser answers. */
  let askedFullscreen;

  /** Until this time the game has nothing new to show, unless the player touches something. */
  let restsUntil = 0;
  const isPadInUse = (pad) => pad?.buttons.some((it) => it.pressed) || pad?.axes.slice(0, 2).some((it) => Math.abs(it) > 0.5);
  const isResting = () => performance.now() < restsUntil && !Array.from(navigator.getGamepads?.() ?? []).some(isPadInUse);

  const imports = {
    ...audioImports,
    ...padImports,
    flashguard_seconds: () => performance.now() / 1000,
    flashguard_rest: (seconds) => (restsUntil = performance.now() + seconds * 1000),
    flashguard_send: (topic, address, length) => receivers[topic](text(address, length)),
    flashguard_option(address, length) {
      const options = new URLSearchParams(location.search);
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) options.set("reduced-motion", "");
      if (matchMedia("(pointer: coarse)").matches) options.set("touch-screen", "");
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
      const asking = isWanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
      askedFullscreen = asking && isWanted;
      asking?.catch(() => {}).then(() => (askedFullscreen = undefined));
    },
    flashguard_is_fullscreen: () => askedFullscreen ?? Boolean(document.fullscreenElement),
    flashguard_take_bytes: (address) => new Uint8Array(wasm_memory.buffer).set(ready, address),
  };

  async function fetched(name) {
    const response = await fetch(name).catch(() => null);
    if (!response?.ok) throw new Error(pageWords.say("page-not-fetched", { file: name }));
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
    if (length === 0) throw new Error(pageWords.say("page-damaged"));
    return view(length);
  }

  /** The game's exports, for gl.js to call. The game stands still while it cannot be seen, and for good once it has crashed. */
  function guarded(exports) {
    const guard = (call) => (...values) => {
      try {
        return notices.hasFailed() ? undefined : call(...values);
      } catch (error) {
        console.error(error);
        notices.crash(error.message);
      }
    };
    const events = Object.entries(exports).filter(([name]) => /^(key_|mouse_|raw_mouse_|touch$|resize$|focus$)/.test(name));
    const frame = guard(() => graphics.isLost() || isResting() || exports.frame());
    const waking = (call) => guard((...values) => ((restsUntil = 0), call(...values)));
    return { ...exports, ...Object.fromEntries(events.map(([name, call]) => [name, waking(call)])), frame };
  }

  // In place of miniquad's `load`, which needs the host to know wasm's media type, hides failures
  // in the console, and runs on with imports missing.
  async function start() {
    if (!graphics.isAvailable()) throw new Error(pageWords.say("page-no-webgl"));
    const [wasm] = await Promise.all([unpackedGame(), modFiles.ready]);
    Object.assign(importObject.env, imports);
    const { instance } = await WebAssembly.instantiate(wasm, importObject);
    wasm_exports = guarded(instance.exports);
    wasm_memory = wasm_exports.memory;
    if (wasm_exports.flashguard_crate_version() !== version) {
      throw new Error(pageWords.say("page-stale"));
    }
    wasm_exports.main();
    // In place of miniquad's, which copies a file of any size into the game's memory.
    window.ondrop = (event) => {
      event.preventDefault();
      browserFiles.take(event.dataTransfer.files[0]);
    };
    canvas.focus();
  }

  start().catch((error) => notices.refuse(error.message));
})();
