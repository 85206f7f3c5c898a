// The web build in a real Chromium. Run by scripts/test, which builds the site and the binary.
// Software GL is slow, so every wait is on what the game reports, never on time.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const { CHROMIUM, FLASHGUARD, SITE } = process.env;
const FOLDER = "/some/folder/";
// Wasm is left out: the site must work on a host that does not know it.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

const server = createServer((request, response) => {
  const name = new URL(request.url, "http://host").pathname.replace(FOLDER, "") || "index.html";
  try {
    const body = readFileSync(join(SITE, name));
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body);
  } catch {
    response.writeHead(404).end();
  }
});
let browser;

before(async () => {
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  browser = await chromium.launch({ executablePath: CHROMIUM, args });
});

after(async () => {
  await browser?.close();
  server.close();
});

/** Opens the game, and fails the test if the console shows an error or a warning of the game's. */
async function withPage(query, use) {
  const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
  page.setDefaultTimeout(240_000);
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => {
    const isSoftwareGl = message.text().includes("GL Driver Message");
    if (["error", "warning"].includes(message.type()) && !isSoftwareGl) {
      complaints.push(message.text());
    }
  });
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}${FOLDER}${query}`);
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(complaints, []);
  }
}

const status = (page) => page.evaluate(() => flashguard.status);
const reaches = (page, screen) =>
  page.waitForFunction((screen) => flashguard.status?.screen === screen, screen);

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
    const reloaded = page.waitForEvent("load");
    await page.setInputFiles("#saves input", fileURLToPath(new URL("../fixtures/save-v1.json", import.meta.url)));
    await reloaded;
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

test("real keys go from the title through a fight to the result and a retry", () =>
  withPage("?seed=1", async (page) => {
    await reaches(page, "title");
    await enter(page, "slots", "map");
    await page.keyboard.press("ArrowRight");
    await page.waitForFunction(() => flashguard.status.summary === "Tannur: not yet won.");
    await enter(page, "story");
    await page.keyboard.press("Escape");
    await reaches(page, "fight");
    await page.waitForFunction(() => flashguard.status.tick > 0);
    await page.keyboard.press("Escape");
    await reaches(page, "pause");
    await page.keyboard.press("Escape");
    await reaches(page, "fight");

    await page.keyboard.down("ArrowRight");
    for (let now; (now = await status(page)).hits === 0; ) {
      assert.equal(now.screen, "fight");
      await page.keyboard.press("x", { delay: 50 });
    }
    await page.keyboard.up("ArrowRight");
    await reaches(page, "result");
    assert.match(await page.textContent("#summary"), /^Defeat\. .+ hurt most/);

    await page.keyboard.press("r");
    await reaches(page, "fight");
    assert.equal((await status(page)).hits, 0);
  }));
test("clicks alone play a turn of a battle", () =>
  withPage("?fight=yard-drill&seed=1", async (page) => {
    const says = (summary) => page.waitForFunction((summary) => flashguard.status?.summary === summary, summary);
    await says("Nadira: choose.");
    for (const [x, y, pointed, next] of [
      [172, 189, "Nadira: move to (3, 6).", "Nadira: choose."],
      [150, 169, "Nadira: Slash at (2, 6).", "Nadira: face West."],
      [210, 169, "Nadira: face North.", "Habiba: choose."],
    ]) {
      await page.mouse.move(x, y);
      await says(pointed);
      await page.mouse.click(x, y);
      await says(next);
    }
  }));

test("a replay recorded on the desktop gives the same checksums in the browser", () =>
  withPage("", async (page) => {
    await reaches(page, "title");
    const verify = (bytes) => page.evaluate((bytes) => flashguard.verify(bytes), [...bytes]);
    const folder = mkdtempSync(join(tmpdir(), "flashguard-"));
    const file = join(folder, "run.replay");
    try {
      for (const [fight, bot] of [["tannur", "expert"], ["kusuf", "novice"], ["tannur", "pogo"], ["last-shadow", "auto"]]) {
        const call = ["sim", fight, "--bot", bot, "--record", file, "--json"];
        const [outcome] = JSON.parse(execFileSync(FLASHGUARD, call)).runs;
        assert.deepEqual(await verify(readFileSync(file)), outcome);
      }
      assert.match((await verify(readFileSync(file).subarray(0, 99))).error, /damaged/);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }));

test("a wrong address is explained on the page", () =>
  withPage("?fight=tanur", (page) =>
    page.getByText("there is no fight `tanur`; did you mean `tannur`?").waitFor(),
  ));
