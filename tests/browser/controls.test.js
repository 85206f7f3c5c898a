// What the page does for keys and gamepads: their names and layouts, its own buttons, fullscreen and sound.
/* global Buffer, document, flashguard, navigator, pad, window */
import assert from "node:assert/strict";
import { test } from "node:test";
import { A, B, RIGHT, frames, plugIn, pressOn } from "./devices.js";
import { follow, reaches, says, status, withPage } from "./page.js";

const viewport = { width: 320, height: 180 };
const focusIs = (page, id) => page.waitForFunction((id) => document.activeElement.id === id, id);

/** Presses `key` until the summary begins with `words`. */
async function seek(page, key, words) {
  for (let presses = 0, summary; !(summary = (await status(page)).summary).startsWith(words); presses++) {
    assert.ok(presses < 30, `there is no ${words}`);
    await page.keyboard.press(key);
    await page.waitForFunction((before) => flashguard.status.summary !== before, summary);
  }
}

test("fullscreen follows the browser, / and ' can be bound, Esc cancels, and Command lets go of keys", () =>
  withPage("", async (page) => {
    await reaches(page, "title");
    await follow(page, [["ArrowUp", "Flashguard. Settings"]]);
    await page.keyboard.press("Enter");
    await reaches(page, "settings");
    await seek(page, "q", "Music");
    await seek(page, "ArrowUp", "Fullscreen: Off");
    await follow(page, [["Enter", "Fullscreen: On"]]);
    await page.waitForFunction(() => document.fullscreenElement);
    await page.evaluate(() => document.exitFullscreen());
    await says(page, "Fullscreen: Off");

    await seek(page, "q", "Keyboard");
    await seek(page, "ArrowDown", "Left: ←");
    await follow(page, [["Enter", "Press the key for Left"], ["Escape", "Left: ←"]]);
    for (const key of ["/", "'"]) await follow(page, [["Enter", "Press the key"], [key, `Left is now ${key}.`]]);

    // As on macOS, the release of Down never comes. Were it still held, it would go on repeating.
    await page.keyboard.down("ArrowDown");
    await page.keyboard.down("Meta");
    await frames(page);
    const { summary } = await status(page);
    await page.keyboard.down("ArrowUp");
    for (let waits = 0; waits < 12; waits++) await frames(page);
    assert.equal((await status(page)).summary, summary);
  }, { viewport }));

test("keys and a gamepad reach the bar of saves, which speaks the game's language and says plainly what is wrong", () =>
  withPage("?language=en-XA", async (page) => {
    const said = () => page.textContent("#saves output");
    await reaches(page, "title");
    assert.equal(await page.getAttribute("html", "lang"), "en-XA");
    await page.keyboard.press("Enter");
    await reaches(page, "slots");
    assert.doesNotMatch(await page.innerText("#saves"), /Slot|Export|Import|use|\$/);
    await page.keyboard.press("Tab");
    await focusIs(page, "export");
    await page.keyboard.press("Enter");
    assert.match(await said(), /^Nöt.+1/);

    await page.keyboard.press("Tab");
    await focusIs(page, "export");
    await page.keyboard.press("Escape");
    await focusIs(page, "glcanvas");

    const picking = page.waitForEvent("filechooser");
    for (const [button, id] of [[10, "export"], [B, "glcanvas"], [10, "export"], [RIGHT, "import"], [A, "glcanvas"]]) {
      await pressOn(page, button);
      await focusIs(page, id);
    }
    await (await picking).setFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("milk, eggs") });
    await page.waitForFunction(() => document.querySelector("#saves output").textContent);
    assert.match(await said(), /^Nöt/);
    assert.doesNotMatch(await said(), /line|column|expected|save/);
    assert.equal((await status(page)).screen, "slots");
  }, { viewport, prepare: plugIn }));

/** An Xbox pad as Linux's driver has it, in a browser that takes none of its buttons for a gesture. */
function plugInAnOddOne() {
  const buttons = Array.from({ length: 11 }, () => ({ pressed: false }));
  window.pad = { connected: true, mapping: "", buttons, axes: [0, 0, -1, 0, 0, -1, 0, 0] };
  navigator.getGamepads = () => [pad];
  navigator.audioSession = {};
  Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false } });
  window.addEventListener("keydown", () => (navigator.userActivation.hasBeenActive = true), true);
}

test("a gamepad with no standard layout works, and the page says how to get sound", () =>
  withPage("", async (page) => {
    await reaches(page, "title");
    await page.evaluate(() => (pad.axes[7] = 1));
    await page.getByText("does not know the gamepad's layout").waitFor();
    await page.evaluate(() => (pad.axes[7] = 0));
    await page.waitForFunction(() => flashguard.status.summary !== "Flashguard. Play.");
    await page.getByText("For sound, press a key").waitFor();
    await page.keyboard.press("x");
    await page.waitForFunction(() => !document.querySelector("#toast").textContent, null, { timeout: 8000 });
    assert.equal(await page.evaluate(() => navigator.audioSession.type), "playback");
  }, { viewport, prepare: plugInAnOddOne }));
