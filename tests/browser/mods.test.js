// A packed mod in the page: from a link, by drop, offline, as a site, and damaged.
/* global Buffer, DataTransfer, DragEvent, File, URL, document, flashguard, localStorage, navigator, process, window */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, follow, host, isFull, reaches, says, status, withPage } from "./page.js";

const { FLASHGUARD, SITE } = process.env;
const NAME = "<img src=x onerror=alert(1)>";
const SMALL = { viewport: { width: 320, height: 180 } };
const run = (...call) =>
  JSON.parse(execFileSync(FLASHGUARD, [...call, "--json"], { cwd: folder, env: { ...process.env, FLASHGUARD_HOME: folder } }));

/** The starter, with so little HP that a fight is short. */
function packed(...options) {
  if (!readdirSync(folder).includes("golem")) run("new", "boss", "golem", "--data", "golem");
  const file = join(folder, "golem/assets/bosses/golem.ron");
  writeFileSync(file, String(readFileSync(file)).replace('"hp": 24000', '"hp": 900'));
  return readFileSync(join(folder, run("pack", "golem", "--name", NAME, ...options).file));
}

const notices = (page, words) => page.waitForFunction((words) => window.flashguard?.status?.notice?.includes(words), words);

const drop = (page, bytes) =>
  page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "mod.zip"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [...bytes]);

test("a mod opens from a link, a bot beats it, the replay verifies on the desktop, and it then opens offline", async () => {
  host.files["golem.zip"] = packed();
  await withPage("?mod=golem.zip&fight=golem&seed=3&bot=expert", async (page) => {
    await reaches(page, "result");
    await page.waitForFunction(() => flashguard.status.summary.startsWith("Victory"));
    // The first press may only finish counting the score.
    for (let tries = 0; tries < 99 && (await status(page)).screen === "result"; tries++) await page.keyboard.press("Tab", { delay: 200 });
    await reaches(page, "review");
    const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("q")]);
    const verified = run("replay", "verify", await download.path());
    assert.equal(verified.checksum, run("sim", "golem", "--seed", "3", "--data", "golem.zip").runs[0].checksum);

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.isUp = false;
    await page.goto(new URL("?mod=golem.zip", page.url()).href);
    await says(page, `Flashguard, with ${NAME} 1.`);
    assert.equal(await page.locator("#summary *").count(), 0);
    await page.goto(new URL("?mod=other.zip&fight=golem", page.url()).href);
    await notices(page, "Cannot open the mod: its host cannot be reached");
    await says(page, "Flashguard. Play.");
  }, { ...SMALL, ignoring: /ERR_|Failed to fetch/ });
});

test("a dropped mod is listed, chosen and remembered, and no damaged zip does any harm", async () => {
  const zip = packed();
  await withPage("", async (page) => {
    await reaches(page, "title");
    let seed = 1;
    const roll = (sides) => (seed = (seed * 48271) % 2147483647) % sides;
    for (let round = 0; round < (isFull ? 60 : 8); round++) {
      const bytes = Buffer.from(zip);
      // The list of files is at the end.
      for (let count = 0; count < 4; count++) bytes[round % 2 ? 2 + roll(zip.length - 2) : zip.length - 1 - roll(300)] = roll(256);
      await drop(page, bytes);
      await page.waitForFunction(() => /Cannot add the mod|is added/.test(flashguard.status.notice));
      await drop(page, [0]);
      await notices(page, "Cannot open it");
    }
    await drop(page, zip);
    await says(page, `${NAME} 1.`);
    await follow(page, [["Enter", `Flashguard, with ${NAME} 1. Play.`]]);
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["flashguard/chosen-mod.txt"]);
    await page.reload();
    await says(page, `Flashguard, with ${NAME} 1. Play.`);
    await page.goto(new URL("?mod=none", page.url()).href);
    await says(page, "Flashguard. Play.");
  }, SMALL);
});

test("a site that `pack` writes opens with its mod", async () => {
  packed("--site", "site", "--web", SITE);
  for (const name of readdirSync(join(folder, "site"))) host.files[name] = readFileSync(join(folder, "site", name));
  await withPage("", async (page) => {
    await says(page, `Flashguard, with ${NAME} 1. Play.`);
    assert.equal(await page.title(), `${NAME} - Flashguard`);
  }, SMALL);
});
