// Takes the graphics away from a page and gives them back, in any browser.
/* global canvas, document, flashguard, gl, requestAnimationFrame, window */
import assert from "node:assert/strict";

/** The next frame, shrunk to 32 by 18 pixels. */
const glimpse = (page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const small = Object.assign(document.createElement("canvas"), { width: 32, height: 18 }).getContext("2d");
    small.imageSmoothingQuality = "high";
    small.drawImage(canvas, 0, 0, 32, 18);
    return [...small.getImageData(0, 0, 32, 18).data];
  });

/** Checks that the game stands still meanwhile. They go in the middle of a frame, as they may on a phone. */
export async function loseGraphics(page) {
  await page.evaluate(() => {
    const loser = (window.loser = gl.getExtension("WEBGL_lose_context"));
    gl.clear = () => {
      delete gl.clear;
      loser.loseContext();
    };
  });
  await page.waitForFunction(() => document.querySelector("#notice:not([hidden])")?.innerText.includes("graphics away"));
  const framesRun = await page.evaluate(async () => {
    let clears = 0;
    gl.clear = () => clears++;
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    delete gl.clear;
    return clears;
  });
  assert.equal(framesRun, 0);
}

/** Returns once the art has been painted again. */
export async function restoreGraphics(page) {
  await page.evaluate(() => {
    window.hasLoaded = false;
    window.addEventListener("flashguard-status", () => (window.hasLoaded ||= flashguard.status.screen === "loading"));
    window.loser.restoreContext();
  });
  await page.waitForFunction(() => window.hasLoaded && flashguard.status.screen !== "loading");
  assert.equal(await page.evaluate(() => document.querySelector("#notice").hidden), true);
}

/** On a screen that hardly moves: it comes back as it was, in its status and its pixels. */
export async function comesBackTheSame(page) {
  const status = () => page.evaluate(() => flashguard.status);
  const [before, pixels] = [await status(), await glimpse(page)];
  assert.ok(new Set(pixels).size > 50, "the picture is blank");
  await loseGraphics(page);
  await restoreGraphics(page);
  assert.deepEqual(await status(), before);
  const difference = (await glimpse(page)).reduce((sum, value, index) => sum + Math.abs(value - pixels[index]), 0) / pixels.length;
  assert.ok(difference < 3, `the picture differs by ${difference} of 255`);
}
