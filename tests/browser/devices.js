// A gamepad and fingers, for the tests to play with.
/* global window, navigator, pad, requestAnimationFrame */
import { says } from "./page.js";

export const [A, B, X, Y, LB, UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3, 4, 12, 13, 14, 15];

/** A pad that the test works through `window.pad`. */
export function plugIn() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const playEffect = async () => pad.rumbles++;
  window.pad = { connected: true, mapping: "standard", buttons, axes: [0, 0, 0, 0], rumbles: 0, vibrationActuator: { playEffect } };
  navigator.getGamepads = () => [null, pad];
}

export const frames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** It is held for two frames exactly, however slow they are, since a longer press would repeat in a menu. */
export const pressOn = (page, button, which) =>
  page.evaluate(async ([button, which]) => {
    for (const pressed of [true, false]) {
      for (const each of which?.map((nth) => window.pads[nth]) ?? [pad]) each.buttons[button].pressed = pressed;
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    }
  }, [button, which]);

export const PHONE = { viewport: { width: 667, height: 320 }, hasTouch: true, isMobile: true, deviceScaleFactor: 1.25 };

/** On a `PHONE`. A place is a point of the game's view, which is 640 by 360, and perhaps a finger's number. */
export async function fingersOn(page) {
  const { width, height } = PHONE.viewport;
  const inView = ([x, y]) => ({ x: width / 2 + ((x - 320) * height) / 360, y: (y * height) / 360 });
  const session = await page.context().newCDPSession(page);
  async function touch(type, ...places) {
    const touchPoints = places.map(([x, y, id = 0]) => ({ ...inView([x, y]), id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await frames(page);
  }
  async function tap(place) {
    await touch("touchStart", place);
    await touch("touchEnd");
  }
  /** Taps each place, and waits for the summary to begin with its words. */
  async function follow(steps) {
    for (const [place, words] of steps) {
      await tap(place);
      await says(page, words);
    }
  }
  return { touch, tap, follow };
}
