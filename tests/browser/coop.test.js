// Two players, with a gamepad each or at one keyboard.
/* global window, navigator, flashguard, pads, localStorage */
import assert from "node:assert/strict";
import { test } from "node:test";
import { A, DOWN, X, frames, pressOn } from "./devices.js";
import { follow, isFull, reaches, says, status, withPage } from "./page.js";

const START = 9;

function plugInTwo() {
  window.pads = [0, 1].map(() => {
    const pad = { connected: true, mapping: "standard", buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0, 0, 0], rumbles: 0 };
    return Object.assign(pad, { vibrationActuator: { playEffect: async () => pad.rumbles++ } });
  });
  navigator.getGamepads = () => pads;
}

test("two pads play a fight, and one that drops out pauses it and has its hero back", () =>
  withPage("?seed=1", async (page) => {
    const press = (which, button) => pressOn(page, button, which);
    await reaches(page, "title");
    await press([0], DOWN);
    await says(page, "Flashguard. Quick fight.");
    await press([1], START);
    await page.waitForFunction(() => flashguard.status.notice?.startsWith("Player 2 has joined"));
    await press([0], A);
    await says(page, "Fighting Tannur. Two players.");
    await press([0], A);

    await page.evaluate(() => (pads[1].connected = false));
    await reaches(page, "pause");
    await page.evaluate(() => (pads[1].connected = true));
    await press([1], START);
    await says(page, "Fighting Tannur. Two players.");
    await page.evaluate(() => pads.forEach((pad) => (pad.axes[0] = 0.9)));
    while ((await status(page)).hits < 12 && (await status(page)).screen === "fight") await press([0, 1], X);
    await page.waitForFunction(() => pads.every((pad) => pad.rumbles > 0));
    if (!isFull) return;
    page.setDefaultTimeout(400_000);
    await reaches(page, "result");
    assert.match((await status(page)).summary, /P1: [1-9].* P2: [1-9]/);
  }, { prepare: plugInTwo, viewport: { width: 320, height: 180 } }));

test("two share the keyboard, and a key that one of them changes is kept and works", () =>
  withPage("?fight=tannur&seed=1", async (page) => {
    await page.waitForFunction(() => window.flashguard?.status?.tick > 0);
    await page.keyboard.press("Escape");
    await reaches(page, "pause");
    await page.keyboard.press("F2");
    await page.waitForFunction(() => flashguard.status.notice?.startsWith("Two share the keyboard"));
    async function press(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
        await frames(page);
      }
    }
    await press("ArrowUp", "ArrowUp", "Enter");
    await reaches(page, "settings");
    await press("q", "q", "v", ...Array(5).fill("ArrowDown"));
    await says(page, "Attack: ,");
    await follow(page, [["Enter", "Press the key for Attack"], ["b", "Attack is now B."]]);
    const stored = await page.evaluate(() => localStorage.getItem("flashguard/settings-2.json"));
    assert.equal(JSON.parse(stored).shared_keys[1].Attack, "B");
    await press("Escape", "Escape");
    await says(page, "Fighting Tannur. Two players.");
    await page.keyboard.down("ArrowRight");
    while ((await status(page)).hits === 0 && (await status(page)).screen === "fight") await press("b");
    assert.ok((await status(page)).hits > 0);
  }, { viewport: { width: 320, height: 180 } }));
