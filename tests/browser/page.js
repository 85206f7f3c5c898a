// Serves the site and opens it in a real Chromium. scripts/test builds the site and the binary.
// Software GL is slow, so every wait is on what the game reports, never on time.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";

const { CHROMIUM, FLASHGUARD, SITE } = process.env;
const FOLDER = "/some/folder/";
// Wasm is left out: the site must work on a host that does not know it.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

const usualHost = () => ({ isUp: true, redirectsIndex: false, edits: {}, files: {} });

/** A test may take the host down, have it redirect `index.html` to the folder, change a file's text, or add a file. */
export const host = usualHost();

const server = createServer((request, response) => {
  if (!host.isUp) return request.socket.destroy();
  const path = new URL(request.url, "http://host").pathname.replace(FOLDER, "");
  if (host.redirectsIndex && path === "index.html") return response.writeHead(308, { location: FOLDER }).end();
  const name = path || "index.html";
  try {
    const body = host.files[name] ?? readFileSync(join(SITE, name));
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(host.edits[name]?.(String(body)) ?? body);
  } catch {
    response.writeHead(404).end();
  }
});
export const folder = mkdtempSync(join(tmpdir(), "flashguard-"));
let browser;

before(async () => {
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  browser = await chromium.launch({ executablePath: CHROMIUM, args });
});

after(async () => {
  await browser?.close();
  server.close();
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
    await page.goto(`http://127.0.0.1:${server.address().port}${FOLDER}${query}`);
    await use(page);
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
