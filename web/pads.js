// The page's half of src/platform/gamepad/web.rs. A gamepad also works the page's own buttons.
/* global Event, KeyboardEvent, dispatchEvent, document, navigator, notices, requestAnimationFrame, wasm_memory, window */
"use strict";

window.padImports = (() => {
  // Places in the standard layout.
  const [A, B, LT, RT, UP, DOWN, LEFT, RIGHT] = [0, 1, 6, 7, 12, 13, 14, 15];
  const KEYS = { [B]: "Escape", [UP]: "ArrowUp", [DOWN]: "ArrowDown", [LEFT]: "ArrowLeft", [RIGHT]: "ArrowRight" };
  /** Where Linux's driver for Xbox pads has each of the first twelve. Its triggers are axes. */
  const XBOX = [0, 1, 2, 3, 4, 5, null, null, 6, 7, 9, 10];
  const LEAN = 0.5;
  let isForbidden = false;

  function pads() {
    try {
      return isForbidden ? [] : [...(navigator.getGamepads?.() ?? [])].slice(0, 8);
    } catch {
      // As in a frame whose page does not allow gamepads.
      isForbidden = true;
      return [];
    }
  }

  const bit = (place, isDown) => Number(Boolean(isDown)) << place;
  const directions = (x, y) => bit(LEFT, x < -LEAN) | bit(RIGHT, x > LEAN) | bit(UP, y < -LEAN) | bit(DOWN, y > LEAN);
  const bits = (buttons) => buttons.reduce((all, button, place) => all | bit(place, button?.pressed), 0);

  /** A d-pad on one axis goes clockwise from up, at -1, in steps of 2/7. At rest it is past 1, or 0 before its first use. */
  function hat(value) {
    if (!value || Math.abs(value) > 1.01) return 0;
    const angle = ((value + 1) * 3.5 * Math.PI) / 4;
    return directions(Math.sin(angle), -Math.cos(angle));
  }

  /** The bits of the buttons that are down, and then both sticks, as the standard layout has them. */
  function reading({ mapping, buttons, axes }) {
    if (mapping === "standard") return [bits(buttons.slice(0, 16)), ...axes.slice(0, 4)];
    if (buttons.length === 11 && axes.length === 8) {
      const [x, y, left, lookX, lookY, right, padX, padY] = axes;
      const triggers = bit(LT, left > LEAN) | bit(RT, right > LEAN);
      return [bits(XBOX.map((place) => buttons[place])) | triggers | directions(padX, padY), x, y, lookX, lookY];
    }
    // Any other axis may be a trigger, which rests at one end. So there is no right stick.
    const dPad = axes.length === 8 ? directions(...axes.slice(-2)) : hat(axes[9]);
    return [bits(buttons.slice(0, 12)) | dPad, ...axes.slice(0, 2)];
  }

  const focusedControl = () => (document.activeElement?.closest("#saves, #notice") ? document.activeElement : null);
  /** Whether the page has the pads. It keeps them until the button that left it is let go. */
  let areLent = false;
  let [wasDown, hasWarned] = [0, false];

  // It has frames of its own, since the game's stop when it crashes.
  function watch() {
    requestAnimationFrame(watch);
    const connected = pads().filter((pad) => pad?.connected);
    const down = connected.map(reading).reduce((all, [buttons, x, y]) => all | buttons | directions(x, y), 0);
    const [fresh, control] = [down & ~wasDown, focusedControl()];
    wasDown = down;
    areLent = Boolean(control) || (areLent && down !== 0);
    if (!fresh) return;
    dispatchEvent(new Event("flashguard-pad"));
    if (!hasWarned && connected.some((pad) => pad.mapping !== "standard")) hasWarned = Boolean(notices.toast("page-unknown-pad"));
    if (fresh & bit(A, true)) control?.click();
    for (const [place, code] of Object.entries(KEYS)) {
      if (fresh & bit(place, true)) control?.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
    }
  }
  watch();

  return {
    flashguard_gamepads(address) {
      const all = new Float32Array(wasm_memory.buffer, address, 48);
      pads().forEach((pad, index) => pad?.connected && all.set([1, ...(areLent ? [] : reading(pad))], 6 * index));
    },
    flashguard_rumble(pad, strength, duration) {
      const effect = { duration, strongMagnitude: strength, weakMagnitude: strength / 2 };
      pads()[pad]?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
    },
  };
})();
