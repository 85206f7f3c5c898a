// Lost graphics, a turned screen and a crash.
/* global DOMException, WebGLRenderingContext, flashguard, gl, navigator, window */
import assert from "node:assert/strict";
import { test } from "node:test";
import { A, plugIn, pressOn } from "./devices.js";
import { comesBackTheSame, loseGraphics, restoreGraphics } from "./graphics.js";
import { follow, inFull, reaches, says, status, withPage } from "./page.js";

const SMALL = { viewport: { width: 320, height: 180 } };

/** Like WebKit it has no depth textures, and like some frames it forbids gamepads. An alert fails the test. */
function strictBrowser() {
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    return name === "WEBGL_depth_texture" ? null : getExtension.call(this, name);
  };
  navigator.getGamepads = () => {
    throw new DOMException("gamepads are not allowed", "SecurityError");
  };
  window.alert = window.console.error;
}

async function playsOnAfterALoss(page) {
  await reaches(page, "fight");
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => flashguard.status.tick > 0);
  await loseGraphics(page);
  const { tick } = await status(page);
  // Unseen, this must not resume the fight.
  await page.keyboard.press("Escape");
  await restoreGraphics(page);
  const paused = await status(page);
  // A status gives the tick once a second.
  assert.ok(paused.screen === "pause" && paused.tick >= tick && paused.tick < tick + 60, JSON.stringify(paused));
  await comesBackTheSame(page);
  await page.keyboard.press("Enter");
  await page.waitForFunction((tick) => flashguard.status.screen === "fight" && flashguard.status.tick > tick, paused.tick);
}

test("a fight comes back paused from lost graphics, and pauses when the screen is turned", () =>
  withPage("?fight=tannur&seed=1", async (page) => {
    await playsOnAfterALoss(page);
    await page.setViewportSize({ width: 180, height: 320 });
    await reaches(page, "pause");
  }, { ...SMALL, prepare: strictBrowser }));

test("so does a stage", inFull, () => withPage("?fight=bakers-row&seed=1", playsOnAfterALoss, SMALL));

test("so does a battle", inFull, () =>
  withPage("?fight=yard-drill&seed=1", async (page) => {
    await says(page, "Pick and place your squad: Begin.");
    await loseGraphics(page);
    await restoreGraphics(page);
    await says(page, "Paused.");
    await comesBackTheSame(page);
    await follow(page, [["Escape", "Pick and place your squad: Begin."], ["Enter", "Nadira: choose."]]);
  }, SMALL));

test("so do the menus", inFull, () =>
  withPage("", async (page) => {
    await reaches(page, "title");
    await loseGraphics(page);
    await restoreGraphics(page);
    await follow(page, [["ArrowUp", "Flashguard. Settings"], ["Enter", ""]]);
    await reaches(page, "settings");
    await comesBackTheSame(page);
  }, SMALL));

test("a crash says so, and offers a Reload button that a gamepad can press", () =>
  withPage("", async (page) => {
    await reaches(page, "title");
    await page.evaluate(() => {
      gl.clear = () => {
        throw new Error("a broken driver");
      };
    });
    await page.getByText(/Flashguard has crashed.+a broken driver/s).waitFor();
    await page.getByRole("button", { name: "Reload" }).waitFor();
    await Promise.all([page.waitForEvent("load"), pressOn(page, A).catch(() => {})]);
  }, { ...SMALL, prepare: plugIn, ignoring: /a broken driver/ }));
