// From the title to a result with nothing but a gamepad, and with nothing but fingers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { A, B, LB, PHONE, RIGHT, X, fingersOn, plugIn, pressOn } from "./devices.js";
import { inFull, reaches, says, status, withPage } from "./page.js";

/** From a stage, as if it had been crossed, to the title. */
async function skipTheStage(page) {
  await says(page, "Crossing Bakers' Row.");
  await page.evaluate(() => {
    const file = JSON.parse(localStorage["flashguard/slot-1.json"]);
    file.save.travels.crossed = ["bakers-row"];
    localStorage["flashguard/slot-1.json"] = JSON.stringify(file);
  });
  await page.reload();
  await reaches(page, "title");
}

test("a gamepad alone plays from the title to the review, and unplugging it pauses", inFull, () =>
  withPage("?seed=1", async (page) => {
    const press = (button) => pressOn(page, button);
    async function visit(steps) {
      for (const [button, screen] of steps) {
        await press(button);
        await reaches(page, screen);
      }
    }
    await reaches(page, "title");
    await visit([[A, "slots"], [A, "map"], [LB, "map"], [RIGHT, "map"], [A, "story"], [B, "fight"]]);
    await skipTheStage(page);
    await visit([[A, "slots"], [A, "map"], [RIGHT, "map"], [A, "story"], [B, "fight"], [A, "fight"]]);
    await page.evaluate(() => (pad.connected = false));
    await reaches(page, "pause");
    await page.evaluate(() => (pad.connected = true));
    await press(A);
    await reaches(page, "fight");
    await page.evaluate(() => (pad.axes[0] = 0.9));
    while ((await status(page)).hits === 0) await press(X);
    await reaches(page, "result");
    assert.match(await page.textContent("#summary"), /^Defeat\. .+ hurt most/);
    assert.ok(await page.evaluate(() => pad.rumbles > 0));
    await press(10);
    await reaches(page, "review");
  }, { prepare: plugIn, viewport: { width: 320, height: 180 } }));

test("fingers alone play from the title to the result on a phone", inFull, () =>
  withPage("?seed=1", async (page) => {
    const { touch, tap, follow } = await fingersOn(page);
    const toTheMap = [[[440, 168], "Choose a save slot"], [[440, 204], "Tutorial"]];
    await reaches(page, "title");
    // Hard, the first boss, and Set out.
    await follow([...toTheMap, [[238, 20], "Tutorial"], [[80, 205], "Bakers' Row: not yet won"], [[574, 302], ""]]);
    await reaches(page, "story");
    await tap([590, 20]);
    await skipTheStage(page);
    // The first boss, Fight, Skip, and past the entrance.
    await follow([...toTheMap, [[80, 205], "Tannur: not yet won"], [[574, 290], ""]]);
    await reaches(page, "story");
    await tap([590, 20]);
    await reaches(page, "fight");
    await tap([320, 150]);
    await tap([-25, 28]);
    await reaches(page, "pause");
    await tap([320, 100]);
    await reaches(page, "fight");
    // One thumb holds the stick while the other taps Attack.
    const [stick, attack] = [[10, 324, 1], [664, 320, 2]];
    await touch("touchStart", stick);
    while ((await status(page)).hits === 0) {
      await touch("touchStart", stick, attack);
      await touch("touchEnd", attack);
    }
    await reaches(page, "result");
  }, PHONE));
