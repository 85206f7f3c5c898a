// Opens the site in a real Chromium. scripts/test builds the site and the binary.
// Software GL is slow, so every wait is on what the game reports, never on time.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { address, host, usualHost } from "./host.js";

const { CHROMIUM, FLASHGUARD } = process.env;

export const isFull = "FLASHGUARD_FULL" in process.env;
/** For a test that is too long for any but the full run. */
export const inFull = { skip: !isFull };

export { host };
export const folder = mkdtempSync(join(tmpdir(), "flashguard-"));
let browser;

before(async () => {
  const offline = ["--disable-background-networking", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...offline];
  browser = await chromium.launch({ executablePath: CHROMIUM, args });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/**
 * Opens the game, and fails the test if the console shows an error or a warning of the game's.
 * `prepare` runs in the page before the game does. `ignoring` matches messages that the test causes.
 * Other options are the browser's.
 */
export async function withPage(query, use, { prepare, ignoring, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 480, height: 270 }, ...options });
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => {
    const isOfTheTest = /GL Driver Message|CONTEXT_LOST/.test(message.text()) || ignoring?.test(message.text());
    if (["error", "warning"].includes(message.type()) && !isOfTheTest) complaints.push(message.text());
  });
  try {
    if (prepare) await page.addInitScript(prepare);
    await page.goto(address + query);
    await use(page);
  } catch (error) {
    console.log("The game's last status:", await page.evaluate(() => JSON.stringify(window.flashguard?.status)).catch(String));
    throw error;
  } finally {
    await context.close();
    Object.assign(host, usualHost());
    assert.deepEqual(complaints, []);
  }
}

export const status = (page) => page.evaluate(() => flashguard.status);
export const reaches = (page, screen) =>
  page.waitForFunction((screen) => window.flashguard?.status?.screen === screen, screen);
export const says = (page, words) =>
  page.waitForFunction((words) => window.flashguard?.status?.summary.startsWith(words), words);

/** Presses each key, and waits for the summary to begin with its words. */
export async function follow(page, steps) {
  for (const [key, words] of steps) {
    await page.keyboard.press(key);
    await says(page, words);
  }
}

export const sim = (...call) => JSON.parse(execFileSync(FLASHGUARD, ["sim", ...call, "--json"])).runs;

/** The outcome of a run on the desktop, and the file that its replay is in. */
export function record(...call) {
  const file = join(folder, `${call.join("")}.replay`);
  return { outcome: sim(...call, "--record", file)[0], file };
}
