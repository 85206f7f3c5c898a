// Keeps the game for playing offline, and moves to a new release when no play would be lost.
"use strict";

(() => {
  // Only a secure page has a service worker. Without one the game still runs.
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let isStale = false;
  let hasWorker = Boolean(workers.controller);

  function refresh() {
    if (isStale && (!flashguard.status || (flashguard.status.screen === "title" && !flashguard.status.unsaved))) location.reload();
  }

  workers.addEventListener("controllerchange", () => {
    isStale = hasWorker;
    hasWorker = true;
    refresh();
  });
  addEventListener("flashguard-status", refresh);
  // Not before the game is up, so that its download does not compete with the worker's.
  const register = () => workers.register("worker.js").then((registration) => registration.update()).catch(() => {});
  if (hasWorker) register();
  else addEventListener("flashguard-status", register, { once: true });
})();
