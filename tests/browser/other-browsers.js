// The main path in Firefox and in WebKit. scripts/test-browsers runs it.
/* global URL, flashguard, window */
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { ENGINES } from "./engines.js";
import { comesBackTheSame, loseGraphics, restoreGraphics } from "./graphics.js";
import { address } from "./host.js";

const released = (name) => new URL(`../fixtures/released/dcd8f34/${name}`, import.meta.url);

for (const [name, open] of Object.entries(ENGINES)) {
  describe(name, () => {
    const cleanUps = [];
    let page;
    before(async () => (page = await open(cleanUps)));
    after(async () => {
      for (const cleanUp of cleanUps.reverse()) await Promise.allSettled([cleanUp()]);
    });
    const status = () => page.evaluate(() => flashguard.status);
    const reaches = (screen) => page.waitForFunction((screen) => window.flashguard?.status?.screen === screen, screen);
    const says = (words) => page.waitForFunction((words) => window.flashguard?.status?.summary.startsWith(words), words);

    test("the released replays give the outcomes and checksums that were recorded", async () => {
      await page.goto(address);
      await reaches("title");
      const outcomes = JSON.parse(readFileSync(released("outcomes.json")));
      assert.deepEqual(Object.keys(outcomes).sort(), readdirSync(released("replays")).sort());
      for (const [file, outcome] of Object.entries(outcomes)) {
        const bytes = [...readFileSync(released(`replays/${file}`))];
        assert.deepEqual(await page.evaluate((bytes) => flashguard.verify(bytes), bytes), outcome, file);
      }
    });

    test("a save is imported, is there after a reload, and opens its map", async () => {
      await page.goto(address);
      await reaches("title");
      assert.deepEqual(await page.evaluate((bytes) => flashguard.importSave(1, bytes), [...readFileSync(released("home/slot-1.json"))]), {});
      await page.goto(address);
      await reaches("title");
      await page.keyboard.press("Enter");
      await says("Choose a save slot. Slot 1: 6 fights won");
      await page.keyboard.press("Enter");
      await reaches("map");
    });

    test("keys play a fight to its result, through a loss of the graphics", async () => {
      await page.goto(`${address}?fight=tannur&seed=1`);
      await reaches("fight");
      await page.keyboard.press("Enter");
      await page.waitForFunction(() => flashguard.status.tick > 0);
      await loseGraphics(page);
      await restoreGraphics(page);
      await reaches("pause");
      await comesBackTheSame(page);
      await page.keyboard.press("Enter");
      await reaches("fight");
      await page.keyboard.down("ArrowRight");
      for (let now; (now = await status()).hits === 0; ) {
        assert.equal(now.screen, "fight");
        await page.keyboard.press("x");
      }
      await reaches("result");
      await page.keyboard.up("ArrowRight");
      assert.match((await status()).summary, /^Defeat\./);
    });

    test("a battle begins", async () => {
      await page.goto(`${address}?fight=yard-drill&seed=1`);
      await says("Pick and place your squad: Begin.");
      await page.keyboard.press("Enter");
      await says("Nadira: choose.");
    });
  });
}
