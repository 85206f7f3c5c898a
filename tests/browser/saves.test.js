// Saves in a real Chromium: two tabs, a storage that is full, and importing over a slot that is in use.
/* global flashguard, localStorage, location, navigator, setTimeout, Storage, window */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath, URL } from "node:url";
import { follow, inFull, reaches, says, status, withPage } from "./page.js";

/** A finished campaign with 20,000 coins. The second has Yard Drill suspended. */
const released = (slot) => fileURLToPath(new URL(`../fixtures/released/dcd8f34/home/slot-${slot}.json`, import.meta.url));
const stored = (page, name = "slot-1.json") =>
  page.evaluate((name) => JSON.parse(localStorage[`flashguard/${name}`] ?? "{}").save, name);
const exported = async (page, slot) => JSON.parse(await page.evaluate((slot) => flashguard.exportSave(slot).text, slot)).save;

async function openTheMap(page) {
  await reaches(page, "title");
  await follow(page, [["Enter", "Choose a save slot. Slot 1"], ["Enter", "Yard Drill"]]);
}

async function startWithASuspendedBattle(page) {
  await reaches(page, "title");
  assert.deepEqual(await page.evaluate((bytes) => flashguard.importSave(1, bytes), [...readFileSync(released(2))]), {});
  await openTheMap(page);
}

async function resumeTheBattle(page) {
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => flashguard.status.summary.endsWith(": choose."));
  assert.equal((await status(page)).tick, 19);
}

test("a battle won in one tab survives changes in another", inFull, () =>
  withPage("", async (page) => {
    await startWithASuspendedBattle(page);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await openTheMap(other);
    await page.bringToFront();
    await resumeTheBattle(page);
    // Fast, and Auto.
    await page.keyboard.press("v", { delay: 400 });
    await page.keyboard.press("f");
    await page.waitForFunction(() => JSON.parse(localStorage["flashguard/slot-1.json"]).save.coins > 20_000, null, { timeout: 400_000 });
    const { coins } = await stored(page);
    await other.bringToFront();
    for (const difficulty of ["Hard", "Easy"]) {
      await other.keyboard.press("c");
      await other.waitForFunction((it) => JSON.parse(localStorage["flashguard/slot-1.json"]).save.difficulty === it, difficulty);
    }
    for (const name of ["slot-1.json", "slot-1.previous.json"]) {
      const save = await stored(other, name);
      assert.deepEqual([save.coins, save.suspended], [coins, {}]);
    }
  }));

function countRequestsToPersist() {
  navigator.storage.persist = async () => (window.askedToPersist = true);
}

test("with storage full a battle warns, and its progress is exported, guarded on leaving and saved later", () =>
  withPage("", async (page) => {
    const leaving = new Promise((asked) => page.once("dialog", asked));
    await startWithASuspendedBattle(page);
    assert.equal(await page.evaluate(() => window.askedToPersist), true);
    await resumeTheBattle(page);
    await page.evaluate(() => {
      window.setItem = Storage.prototype.setItem;
      Storage.prototype.setItem = () => {
        throw new Error("full");
      };
    });
    await page.keyboard.press("f");
    await page.waitForFunction(() => flashguard.status.unsaved);
    assert.match((await status(page)).notice, /^Progress in slot 1 is not saved: the browser's storage/);
    await follow(page, [["p", "Paused."]]);
    const commands = (save) => save.suspended["yard-drill"].log.commands.length;
    const played = commands(await exported(page, 1));
    assert.ok(played > 18 && commands(await stored(page)) === 18);

    await page.evaluate(() => void setTimeout(() => location.reload()));
    assert.equal((await leaving).type(), "beforeunload");
    await (await leaving).dismiss();
    await page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
    await page.waitForFunction(() => !flashguard.status.unsaved);
    assert.equal(commands(await stored(page)), played);
  }, { prepare: countRequestsToPersist }));

test("the bar follows the highlighted slot, and asks before it replaces one", () =>
  withPage("", async (page) => {
    await reaches(page, "title");
    await follow(page, [["Enter", "Choose a save slot. Slot 1"], ["ArrowDown", "Choose a save slot. Slot 2: new"]]);
    assert.equal(await page.inputValue("#saves select"), "2");
    await page.setInputFiles("#saves input", released(1));
    await says(page, "Choose a save slot. Slot 2: 6 fights won");
    for (const [answer, suspended] of [["#cancel", []], ["#replace", ["yard-drill"]]]) {
      await page.setInputFiles("#saves input", released(2));
      await page.getByText("Slot 2 is in use.").waitFor();
      await page.click(answer);
      assert.deepEqual(Object.keys((await stored(page, "slot-2.json")).suspended), suspended);
    }
    assert.deepEqual([(await stored(page, "backups/slot-2-1.json")).coins, await stored(page)], [20_000, undefined]);
  }));
