// The web build in a real Chromium: keys, clicks, saves and replays.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { follow, reaches, record, says, sim, status, withPage } from "./page.js";

const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

async function enter(page, ...screens) {
  for (const screen of screens) {
    await page.keyboard.press("Enter");
    await reaches(page, screen);
  }
}

test("a save is imported, survives reloads with its changes, and is exported", () =>
  withPage("", async (page) => {
    await reaches(page, "title");
    await enter(page, "slots");
    await page.setInputFiles("#saves input", fixture("save-v1.json"));
    await says(page, "Choose a save slot. Slot 1: 2 fights won");
    const leads = (hero) => JSON.parse(localStorage["flashguard/slot-1.json"]).save.order[0] === hero;
    // The second change of order can only undo the first if the first was read back.
    for (const expected of ["idris", "nadira"]) {
      await page.reload();
      await reaches(page, "title");
      await enter(page, "slots", "map");
      assert.equal((await status(page)).summary, "Barq: not yet won.");
      await page.keyboard.press("q");
      await page.waitForFunction(leads, expected);
      await page.keyboard.press("ArrowLeft");
      await page.waitForFunction(() => flashguard.status.summary.startsWith("Yard Drill"));
      await page.keyboard.press("ArrowLeft");
      await page.waitForFunction(() => flashguard.status.summary === "Tannur: best rank S.");
    }
    await page.keyboard.press("Escape");
    await reaches(page, "title");
    await enter(page, "slots");
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export")]);
    assert.equal(JSON.parse(readFileSync(await download.path())).save.records.fights.tannur.Normal.total, 9650);
  }));

test("keys work with no click, a blur pauses, and a rebinding survives a reload", () =>
  withPage("?fight=tannur&seed=1", async (page) => {
    await reaches(page, "fight");
    await page.evaluate(() => canvas.blur());
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => flashguard.status.tick > 0);
    await page.evaluate(() => {
      document.hasFocus = () => false;
      dispatchEvent(new Event("blur"));
      delete document.hasFocus;
      dispatchEvent(new Event("focus"));
    });
    await reaches(page, "pause");
    await page.mouse.click(240, 131);
    await says(page, "Language");
    await page.mouse.click(240, 15);
    await says(page, "Keyboard: QWERTY.");
    await page.mouse.click(240, 104);
    await says(page, "Press the key for Attack");
    await follow(page, [["c", "C is already Guard."], ["c", "Attack is now C. Guard is X."]]);

    await page.reload();
    await reaches(page, "fight");
    await page.keyboard.press("Enter");
    await page.keyboard.down("ArrowRight");
    for (let now; (now = await status(page)).hits === 0; ) {
      assert.equal(now.screen, "fight");
      await page.keyboard.press("c", { delay: 50 });
    }
    assert.equal(await page.evaluate(() => scrollX + scrollY), 0);
  }));

test("a rank S replay of every boss, a loss and a battle give the desktop's results", () =>
  withPage("", async (page) => {
    await reaches(page, "title");
    const verify = (bytes) => page.evaluate((bytes) => flashguard.verify(bytes), [...bytes]);
    const seeds = Array.from({ length: 30 }, (_, index) => String(index + 1));
    const best = (boss) => [boss, "--seed", seeds.find((seed) => sim(boss, "--seed", seed)[0].rank === "S")];
    const bosses = ["tannur", "barq", "tinnin", "anqa", "shamsa", "kusuf"].map(best);
    for (const call of [...bosses, ["kusuf", "--bot", "novice"], ["last-shadow"], ["SH-7", "--bot", "planner"], ["drowned-quay"]]) {
      const { outcome, file } = record(...call);
      assert.deepEqual(await verify(readFileSync(file)), outcome);
      assert.match((await verify(readFileSync(file).subarray(0, 99))).error, /damaged/);
    }
  }));

test("a replay file is opened, kept through a reload, and saved again", () =>
  withPage("", async (page) => {
    // Listening takes a moment to begin, and a picker that opens before then is missed.
    const picking = page.waitForEvent("filechooser");
    const { outcome, file } = record("tannur");
    const toRecords = ["Quick fight", "Practice", "Skirmish", "Records"].map((item) => ["ArrowDown", `Flashguard. ${item}`]);
    await reaches(page, "title");
    await follow(page, [...toRecords, ["Enter", "Win a fight"]]);
    await page.keyboard.press("v");
    await (await picking).setFiles(file);
    await reaches(page, "review");
    await page.reload();
    await reaches(page, "title");
    await follow(page, [...toRecords, ["Enter", `Opened: Tannur, rank ${outcome.rank}. by the bot expert`]]);
    const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("q")]);
    assert.deepEqual(readFileSync(await download.path()), readFileSync(file));
  }));

test("a wrong address is explained on the page", () =>
  withPage("?fight=tanur", (page) =>
    page.getByText("there is no fight `tanur`; did you mean `tannur`?").waitFor(),
  ));
