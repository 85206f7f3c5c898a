// Debian's Firefox and WebKit, each behind the few calls of Playwright's page that other-browsers.js makes.
// They need an X display. scripts/test-browsers gives them one.
/* global fetch, process */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { firefox } from "playwright-core";

const PATIENCE = 180_000;
const viewport = { width: 480, height: 270 };

/** With no name lookups and no proxy, it can reach only the tests' own host. */
const OFFLINE = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,",
  "datareporting.policy.dataSubmissionEnabled": false,
  "app.update.enabled": false,
};

async function openFirefox() {
  const firefoxUserPrefs = { ...OFFLINE, "webgl.force-enabled": true };
  // That channel speaks WebDriver BiDi, so it needs no build of Playwright's own.
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX, headless: false, firefoxUserPrefs });
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(PATIENCE);
  return { page, close: () => browser.close() };
}

async function until(check) {
  for (const deadline = Date.now() + PATIENCE; !(await check()); await sleep(100)) {
    if (Date.now() > deadline) throw new Error(`waited too long for ${check.what ?? check}`);
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebDriver's codes for keys that are not letters. */
const KEYS = { Enter: "\uE006", Escape: "\uE00C", ArrowUp: "\uE013", ArrowRight: "\uE014" };

/** Its MiniBrowser fetches nothing by itself. An alert fails whichever call comes next. */
async function openWebKit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  async function call(path, body, method = body ? "POST" : "GET") {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  let session;
  try {
    await until(() => call("/status").catch(() => false));
    const alwaysMatch = { timeouts: { script: PATIENCE }, proxy: { proxyType: "direct" } };
    session = `/session/${(await call("/session", { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    driver.kill();
    throw error;
  }
  const evaluate = (work, value = null) => call(`${session}/execute/sync`, { script: `return (${work})(arguments[0])`, args: [value] });
  const keys = (key, ...types) => {
    const actions = types.map((type) => ({ type, value: KEYS[key] ?? key }));
    return call(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
  };
  const page = {
    goto: (url) => call(`${session}/url`, { url }),
    evaluate,
    waitForFunction: (check, value) => until(Object.assign(() => evaluate(check, value), { what: check })),
    keyboard: { press: (key) => keys(key, "keyDown", "keyUp"), down: (key) => keys(key, "keyDown"), up: (key) => keys(key, "keyUp") },
  };
  return { page, close: () => call(session, undefined, "DELETE").finally(() => driver.kill()) };
}

export const ENGINES = { Firefox: openFirefox, WebKit: openWebKit };
