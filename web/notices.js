// What the page says in place of the game, or over it.
/* global canvas, clearTimeout, document, location, pageWords, setTimeout, window */
"use strict";

window.notices = (() => {
  /** In milliseconds. A button that came at once would take a press that was meant for the fight. */
  const [BEFORE_RELOAD, PATIENCE, TOAST] = [1000, 5000, 10_000];
  const [cover, toast, reload] = ["#notice", "#toast", "#reload"].map((id) => document.querySelector(id));
  let [hasFailed, offering, fading] = [false, 0, 0];

  reload.addEventListener("click", () => location.reload());

  function show(words, delay) {
    cover.querySelector("p").textContent = words;
    [cover.hidden, cover.querySelector("progress").hidden] = [false, true];
    clearTimeout(offering);
    offering = setTimeout(() => {
      reload.hidden = false;
      reload.focus();
    }, delay);
  }

  /** The first failure is the cause, so it is the one that stays. */
  function fail(words) {
    if (!hasFailed) show(words, BEFORE_RELOAD);
    hasFailed = true;
  }

  return {
    hasFailed: () => hasFailed,
    isCovering: () => !cover.hidden,
    refuse: (reason) => fail(pageWords.say("page-cannot-start", { reason })),
    crash: (cause) => fail(`${pageWords.say("page-crashed")}\n\n${cause}`),
    /** For trouble that should pass. */
    wait: (id) => hasFailed || show(pageWords.say(id), PATIENCE),
    uncover() {
      if (hasFailed || cover.hidden) return;
      clearTimeout(offering);
      cover.hidden = reload.hidden = true;
      canvas.focus();
    },
    /** Returns a function that takes it away early. */
    toast(id) {
      const words = (toast.textContent = pageWords.say(id));
      const clear = () => toast.textContent === words && (toast.textContent = "");
      clearTimeout(fading);
      fading = setTimeout(clear, TOAST);
      return clear;
    },
  };
})();
