// Which keys reach the game, and under what names. `canvas` and `into_sapp_keycode` belong to miniquad's gl.js.
/* global addEventListener, canvas, document, notices, window */
"use strict";

(() => {
  // gl.js has the first two wrong, and knows the others by names that browsers have dropped.
  const MENDED = { Quote: 39, Slash: 47, MetaLeft: 343, MetaRight: 347 };
  const usual = window.into_sapp_keycode;
  window.into_sapp_keycode = (code) => MENDED[code] ?? usual(code);

  /** The key that last went down on a button of the page's. It may still be repeating when the game has the keys back. */
  let pagesKey = null;

  function route(event) {
    if (event.target.closest("#saves, #notice")) return void (pagesKey = event.code);
    if (!event.repeat && event.code === pagesKey) pagesKey = null;
    // A shortcut is the browser's, and macOS never reports the release of a key under Command.
    const isShortcut = event.metaKey && !event.code.startsWith("Meta");
    if (isShortcut || event.code === pagesKey || notices.isCovering()) return event.stopPropagation();
    // The game has the keys without a click, and none of them scrolls the page.
    if (/^(Arrow|Page|Home|End|Space)/.test(event.code)) event.preventDefault();
    if (event.target !== document.body) return;
    canvas.focus();
    canvas.onkeydown?.(event);
  }

  addEventListener("keydown", route, true);
  // The focus may have moved while the key was down.
  addEventListener("keyup", (event) => event.target !== canvas && canvas.onkeyup?.(event));
})();
