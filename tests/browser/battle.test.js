// Battles by mouse, by gamepad and by touch.
/* global flashguard, pad */
import assert from "node:assert/strict";
import { test } from "node:test";
import { A, B, DOWN, LEFT, PHONE, UP, Y, fingersOn, frames, plugIn, pressOn } from "./devices.js";
import { inFull, isFull, reaches, says, sim, status, withPage } from "./page.js";

const YARD = "?fight=yard-drill&seed=1";
const BEGIN = "Pick and place your squad: Begin.";

test("clicks alone play a turn of a battle", () =>
  withPage(YARD, async (page) => {
    await says(page, BEGIN);
    for (const [x, y, pointed, next] of [
      [38, 71, BEGIN, "Nadira: choose."],
      [164, 196, "Nadira: move to (3, 6).", "Nadira: choose."],
      [135, 173, "Nadira: Slash at (2, 6).", "Nadira: face West."],
      [360, 75, "Nadira: face North.", "Habiba: choose."],
    ]) {
      await page.mouse.move(x, y);
      await says(page, pointed);
      await page.mouse.click(x, y);
      await says(page, next);
    }
  }));

test("a gamepad alone places the squad, steers the camera and gives every order of a battle", inFull, () =>
  withPage(YARD, async (page) => {
    async function press(...buttons) {
      for (const button of buttons) await pressOn(page, button);
    }
    async function tileInTheMiddle() {
      for (const x of [159, 160]) await page.mouse.move(x, 90);
      await frames(page);
      return (await status(page)).summary;
    }
    await says(page, BEGIN);
    await press(LEFT);
    const before = await tileInTheMiddle();
    await page.evaluate(() => (pad.axes[2] = 1));
    while ((await tileInTheMiddle()) === before);
    await page.evaluate(() => (pad.axes[2] = 0));

    await press(B, DOWN, A, LEFT, A, A);
    await says(page, "Choose a tile for Nadira: (4, 6) Nadira.");
    await press(B, UP, A, Y);
    // Everyone attacks if a foe is in range, and guards if none is. The quick run stops after a round.
    for (let turn = 0; isFull || turn < 3; turn++) {
      await page.waitForFunction(() => /choose\.$|^Victory|^Defeat/.test(flashguard.status.summary));
      if ((await status(page)).screen === "result") break;
      await press(DOWN, A);
      await press(...((await status(page)).summary.includes(" at (") ? [A] : [B, UP, UP, A]));
      await page.waitForFunction(() => /choose\.$|^Victory|^Defeat/.test(flashguard.status.summary));
      if ((await status(page)).screen === "result") break;
      await press(UP, A, A);
    }
    const { hits, tick } = await status(page);
    assert.ok(tick > 10 && (!isFull || hits > 3));
  }, { prepare: plugIn, viewport: { width: 320, height: 180 } }));

test("fingers alone place the squad, drag and pinch the board, and win a battle", inFull, () =>
  withPage(YARD, async (page) => {
    const { touch, tap, follow } = await fingersOn(page);
    async function slide(from, to) {
      await touch("touchStart", ...from);
      await touch("touchMove", ...to);
      await touch("touchEnd");
    }
    await says(page, BEGIN);
    await follow([
      [[350, 270], "Choose a tile for Yaqub: (6, 5)"],
      [[380, 321], "Pick and place"],
      [[380, 305], "Choose a tile for Yaqub: (7, 5)"],
      [[60, 278], "Pick and place"],
      [[50, 95], "Nadira: choose."],
      [[219, 261], "Nadira: move to (3, 6)."],
    ]);
    // After a drag, that tile is 60 to the right. After a pinch about it, the next is 1.5 times as far.
    await slide([[300, 150]], [[360, 150]]);
    await slide([[239, 261, 1], [319, 261, 2]], [[219, 261, 1], [339, 261, 2]]);
    await follow([
      [[327, 237], "Nadira: move to (3, 5)."],
      [[279, 261], "Nadira: move to (3, 6)."],
      [[279, 261], "Nadira: choose."],
      [[225, 215], "Nadira: Slash at (2, 6)."],
      [[225, 215], "Nadira: face West."],
      [[200, 220], "Habiba: choose."],
    ]);
    // Auto and Fast.
    await tap([602, 186]);
    await tap([602, 203]);
    await reaches(page, "result");
    assert.match((await status(page)).summary, /^Victory/);
  }, PHONE));

test("the planner plays a skirmish from its code just as it does on the desktop", inFull, () =>
  withPage("?fight=SH-3&bot=planner", async (page) => {
    await reaches(page, "battle");
    await page.keyboard.press("v");
    await reaches(page, "result");
    const [{ ticks, tiers }] = sim("SH-3", "--bot", "planner");
    const { tick, hits } = await status(page);
    assert.deepEqual([tick, hits], [ticks, Object.values(tiers).reduce((sum, count) => sum + count)]);
  }, { viewport: { width: 320, height: 180 } }));
