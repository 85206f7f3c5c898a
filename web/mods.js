// The mods that the player has added, and the one that the page's address names.
// They are in IndexedDB, so that a large one cannot take the room that saves need in localStorage.
// The game reads without waiting, so all are held in memory too.
/* global AbortSignal, Blob, URL, URLSearchParams, document, fetch, indexedDB, location, notices, window */
"use strict";

window.modFiles = (() => {
  /** Reading one byte more lets the game say that a file is too large. */
  const MOST_BYTES = 16 << 20;
  const PATIENCE = 60_000;
  const held = new Map();
  let database = null;

  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = request.oncomplete = () => resolve(request.result);
      request.onerror = request.onabort = () => reject(request.error);
    });

  async function load() {
    const opening = indexedDB.open("flashguard-mods");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    database = await done(opening);
    const files = database.transaction("files").objectStore("files");
    const [names, contents] = await Promise.all([done(files.getAllKeys()), done(files.getAll())]);
    names.forEach((name, index) => held.set(name, contents[index]));
  }

  async function change(how) {
    try {
      const transaction = database.transaction("files", "readwrite");
      how(transaction.objectStore("files"));
      await done(transaction);
    } catch {
      notices.toast("page-mods-not-kept");
    }
  }

  async function download(address) {
    const response = await fetch(address, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });
    if (!response.ok) throw Object.assign(new Error(), { status: response.status });
    const [reader, chunks] = [response.body.getReader(), []];
    for (let length = 0, read; length <= MOST_BYTES && !(read = await reader.read()).done; length += read.value.length) {
      chunks.push(read.value);
    }
    reader.cancel();
    return new Uint8Array(await new Blob(chunks).slice(0, MOST_BYTES + 1).arrayBuffer());
  }

  /** `address` is whole, or "none". With it comes either `bytes` or `trouble`, which src/platform/launch.rs puts into words. */
  const link = {};

  async function follow() {
    link.address = new URLSearchParams(location.search).get("mod") ?? document.querySelector("meta[name=flashguard-mod]")?.content;
    if (link.address === undefined || link.address === "none") return;
    try {
      link.address = new URL(link.address, location.href).href;
      link.bytes = await download(link.address);
    } catch (error) {
      link.trouble = error.status ?? (error instanceof TypeError ? "unreachable" : "slow");
    }
  }

  return {
    // With no database the game still runs, and `change` says what is lost.
    ready: Promise.all([load().catch(() => {}), follow()]),
    link,
    keeps: (name) => name.startsWith("installed-mods/"),
    names: () => [...held.keys()],
    read: (name) => held.get(name) ?? null,
    write(name, bytes) {
      held.set(name, bytes);
      change((files) => files.put(bytes, name));
    },
    remove(name) {
      held.delete(name);
      change((files) => files.delete(name));
    },
  };
})();
