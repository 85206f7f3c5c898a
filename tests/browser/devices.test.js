// From the title to a result with nothing but a gamepad, and with nothing but fingers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { reaches, says, status, withPage } from "./page.js";

/** A pad that the test works through `window.pad`. Hard makes for a quick defeat. */
function plugIn() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const playEffect = async () => pad.rumbles++;
  window.pad = { connected: true, buttons, axes: [0, 0], rumbles: 0, vibrationActuator: { playEffect } };
  navigator.getGamepads = () => [null, pad];
}

const frames = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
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

const [A, B, X, LB, RIGHT] = [0, 1, 2, 4, 15];

test("a gamepad alone plays from the title to the review, and unplugging it pauses", () =>
  withPage("?seed=1", async (page) => {
    async function press(button) {
      for (const pressed of [true, false]) {
        await page.evaluate(([button, pressed]) => (pad.buttons[button].pressed = pressed), [button, pressed]);
        await frames(page);
      }
    }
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

const PHONE = { width: 667, height: 320 };

test("fingers alone play from the title to the result on a phone", () =>
  withPage("?seed=1", async (page) => {
    const scale = PHONE.height / 360;
    const inView = ([x, y]) => ({ x: PHONE.width / 2 + (x - 320) * scale, y: y * scale });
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
    async function follow(steps) {
      for (const [place, words] of steps) {
        await tap(place);
        await says(page, words);
      }
    }
    const toTheMap = [[[440, 204], "Choose a save slot"], [[440, 204], "Tutorial"]];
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
    await tap([250, 20]);
    await reaches(page, "pause");
    await tap([320, 100]);
    await reaches(page, "fight");
    // One thumb holds the stick while the other taps Attack.
    const [stick, attack] = [[104, 276, 1], [542, 308, 2]];
    await touch("touchStart", stick);
    while ((await status(page)).hits === 0) {
      await touch("touchStart", stick, attack);
      await touch("touchEnd", attack);
    }
    await reaches(page, "result");
  }, { viewport: PHONE, hasTouch: true, isMobile: true, deviceScaleFactor: 1.25 }));
