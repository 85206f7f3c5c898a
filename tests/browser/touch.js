// A phone that can be turned, and fingers that find the game's controls by name.
/* global flashguard, innerHeight, window */
import { frames } from "./devices.js";

export const LYING = { width: 844, height: 390 };
export const UPRIGHT = { width: 390, height: 844 };

/** Software GL pays for every pixel, so the tests draw half of one for each CSS pixel. */
export const phone = (viewport, deviceScaleFactor = 0.5) => ({ viewport, deviceScaleFactor, hasTouch: true, isMobile: true });

export async function handsOn(page) {
  const session = await page.context().newCDPSession(page);
  const isUpright = () => page.viewportSize().height > page.viewportSize().width;

  /** In CSS pixels: a touch control, a target of the tray, or a point of the 640 by 360 view. */
  async function find(place) {
    if (typeof place !== "string") {
      const { width, height } = page.viewportSize();
      const scale = Math.min(width / 640, height / 360);
      return { x: width / 2 + (place[0] - 320) * scale, y: place[1] * scale };
    }
    const found = await page.waitForFunction((name) => {
      const pixel = window.flashguard?.status?.places?.[name];
      return pixel && { x: pixel[0] / window.devicePixelRatio, y: pixel[1] / window.devicePixelRatio };
    }, place);
    return found.jsonValue();
  }

  /** Each point may have the `id` of its finger. */
  async function touch(type, ...touchPoints) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await frames(page);
  }

  async function drag(from, ...onward) {
    await touch("touchStart", from);
    for (const point of onward) await touch("touchMove", point);
    await touch("touchEnd");
  }

  const tap = async (place) => drag(await find(place));

  /** A button is tapped by its name in the tray, or where it is in a lying picture. */
  const choose = (name, inPicture) => tap(isUpright() ? name : inPicture);

  async function turn() {
    const size = isUpright() ? LYING : UPRIGHT;
    await page.setViewportSize(size);
    await page.waitForFunction((height) => innerHeight === height && flashguard.status, size.height);
    await frames(page);
    await frames(page);
  }

  let stickPlace;
  /** Where the stick was first seen. */
  const stick = async () => (stickPlace ??= await find("Stick"));

  return { stick, find, touch, drag, tap, choose, turn, isUpright };
}
