// A fight, a stage and a battle by touch alone, lying and upright, through a rotation and lost graphics.
/* global flashguard, localStorage, process */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { loseGraphics, restoreGraphics } from "./graphics.js";
import { folder, host, inFull, isFull, reaches, says, status, withPage } from "./page.js";
import { LYING, UPRIGHT, handsOn, phone } from "./touch.js";

const run = (...call) =>
  JSON.parse(execFileSync(process.env.FLASHGUARD, [...call, "--json"], { cwd: folder, env: { ...process.env, FLASHGUARD_HOME: folder } }));
let zip;

/** The starters, cut down to a feeble boss, a short stage, and a battle against one foe who is already in reach. */
before(() => {
  for (const [kind, id, name, from, to] of [
    ["boss", "feeble", "assets/bosses/feeble.ron", '"hp": 24000', '"hp": 100'],
    ["stage", "short", "levels/short.tmx", 'type="exit" x="1626"', 'type="exit" x="300"'],
    ["battle", "tiny", "levels/tiny.ron", /troops: \[.*?\n {8}\],/s, 'troops: [(unit: "zill", loadout: (level: 1, job: ("zill-job", 1)), at: (4, 4), facing: North)],'],
  ]) {
    run("new", kind, id, "--data", "small");
    const file = join(folder, "small", name);
    const text = String(readFileSync(file));
    assert.notEqual(text.replace(from, to), text, name);
    writeFileSync(file, text.replace(from, to));
  }
  zip = readFileSync(join(folder, run("pack", "small").file));
});

function play(id, size, use) {
  host.files["small.zip"] = zip;
  return withPage(`?mod=small.zip&fight=${id}&seed=1`, async (page) => {
    await use(page, await handsOn(page));
    await reaches(page, "result");
    assert.match((await status(page)).summary, /^Victory/);
  }, phone(size));
}

/** It is turned, loses its graphics and is turned back. Each of the two must leave the fight paused. */
async function interrupt(page, hands) {
  const resume = async () => {
    await hands.choose("Resume", [320, 100]);
    await reaches(page, "fight");
  };
  await hands.turn();
  await reaches(page, "pause");
  await resume();
  await loseGraphics(page);
  await restoreGraphics(page);
  await reaches(page, "pause");
  const { tick } = await status(page);
  await hands.turn();
  assert.equal((await status(page)).tick, tick);
}

/** The thumb lands on the stick while the fight is still paused, and the other finger resumes it. */
async function runRight(page, hands) {
  const [centre, resume] = [await hands.stick(), await hands.find(hands.isUpright() ? "Resume" : [320, 100])];
  const thumb = { x: centre.x + 28, y: centre.y, id: 1 };
  await hands.touch("touchStart", thumb);
  await hands.touch("touchStart", thumb, { ...resume, id: 2 });
  await hands.touch("touchEnd", { ...resume, id: 2 });
  await reaches(page, "fight");
  return thumb;
}

const MISSIONS = {
  fight: (size) =>
    play("feeble", size, async (page, hands) => {
      await reaches(page, "fight");
      await hands.stick();
      await hands.tap([320, 150]);
      await interrupt(page, hands);
      const [thumb, attack] = [await runRight(page, hands), { ...(await hands.find("Attack")), id: 2 }];
      while ((await status(page)).screen === "fight") {
        await hands.touch("touchStart", thumb, attack);
        await hands.touch("touchEnd", attack);
      }
    }),
  stage: (size) =>
    play("short", size, async (page, hands) => {
      await reaches(page, "fight");
      await hands.stick();
      await interrupt(page, hands);
      await runRight(page, hands);
    }),
  battle: (size) =>
    play("tiny", size, async (page, hands) => {
      await says(page, "Pick and place your squad: Begin.");
      await hands.choose("Begin", [50, 95]);
      await page.waitForFunction(() => flashguard.status.summary.endsWith("choose."));
      const { summary } = await status(page);
      await hands.turn();
      await loseGraphics(page);
      await restoreGraphics(page);
      await hands.turn();
      await reaches(page, "pause");
      await hands.choose("Resume", [320, 150]);
      await says(page, summary);
      await hands.choose("Fast", [602, 203]);
      await hands.choose("Auto", [602, 186]);
    }),
};

for (const [name, mission] of Object.entries(MISSIONS)) {
  for (const [way, size] of Object.entries({ lying: LYING, upright: UPRIGHT })) {
    const skip = !isFull && !(name === "stage" && way === "upright");
    test(`fingers alone finish a ${name} on a phone that is ${way}, through a rotation and lost graphics`, { skip }, () => mission(size));
  }
}

test("upright, a name changes no setting, a slider follows a drag, and moved controls are kept", () =>
  withPage("", async (page) => {
    const { find, tap, drag, turn } = await handsOn(page);
    const stored = () => page.evaluate(() => JSON.parse(localStorage["flashguard/settings.json"]));
    await tap("Settings");
    const row = await find("Game speed");
    await drag(row, ...[20, 120, 120, 120].map((rise) => ({ ...row, y: row.y - rise })));
    await tap("Guard stays up");
    await says(page, "Guard stays up: Off.");
    const slider = await find("Damage taken: 100%");
    await drag(slider, { ...slider, x: slider.x - 20 }, { ...slider, x: 20 });
    await says(page, "Damage taken: 0%.");

    await tap("Touch controls");
    const [jump, goal] = [await find("Jump"), { x: 200, y: 340 }];
    await drag(jump, goal);
    await tap("Larger");
    const moved = await find("Jump");
    assert.ok(Math.hypot(moved.x - goal.x, moved.y - goal.y) < 6);
    const { toggles, touch } = await stored();
    assert.deepEqual([toggles.guard, touch.lying, touch.upright.map(({ control, size }) => [control, size])], [false, [], [["Jump", 120]]]);
    if (isFull) {
      await turn();
      assert.ok((await find("Jump")).x > 700);
      await page.reload();
      await reaches(page, "title");
      await turn();
      for (const name of ["Settings", "Touch controls"]) await tap(name);
      assert.deepEqual(await find("Jump"), moved);
    }
    await tap("Reset");
    assert.deepEqual([await find("Jump"), (await stored()).touch], [jump, undefined]);
  }, phone(UPRIGHT)));

test("lying, a thumb that lands during the entrance runs, and a tap on a plate opens its fighter", inFull, () =>
  play("feeble", LYING, async (page, hands) => {
    const centre = await hands.stick();
    const [thumb, plate] = [{ x: centre.x + 28, y: centre.y, id: 1 }, { ...(await hands.find([100, 30])), id: 2 }];
    const attack = { ...(await hands.find("Attack")), id: 2 };
    await hands.touch("touchStart", thumb);
    await hands.touch("touchStart", thumb, plate);
    await hands.touch("touchEnd", plate);
    await reaches(page, "combatant");
    await page.keyboard.press("Escape");
    await reaches(page, "fight");
    while ((await status(page)).screen === "fight") {
      await hands.touch("touchStart", thumb, attack);
      await hands.touch("touchEnd", attack);
    }
  }));
