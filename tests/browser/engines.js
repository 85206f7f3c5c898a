// Debian's Firefox and WebKit, each behind the few calls of Playwright's page that other-browsers.js makes.
// Playwright drives only builds of its own, so these are given WebDriver's commands. In both, an alert fails
// whichever command comes next. They need an X display, which scripts/test-browsers gives them.
/* global Buffer, fetch */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE = 180_000;
const CAPABILITIES = { timeouts: { script: PATIENCE }, proxy: { proxyType: "direct" } };
/** WebDriver's codes for keys that are not letters. */
const KEYS = { Enter: "\uE006", Escape: "\uE00C", ArrowRight: "\uE014" };

/** With no name lookups, it can reach only the tests' own host. */
const FIREFOX_SETTINGS = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "app.update.enabled": false,
  "webgl.force-enabled": true,
};

async function until(what, check) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(100)) {
    const found = await check();
    if (found) return found;
  }
  throw new Error(`waited too long for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs a program until `cleanUps` are. */
function run(program, options, cleanUps) {
  const child = spawn(program, options, { stdio: "ignore" });
  const ended = once(child, "exit");
  cleanUps.push(() => child.kill() && ended);
}

function pageOf({ navigate, execute, act }) {
  // As the page's own code, which sees the constants of its scripts.
  async function evaluate(work, value) {
    const code = `Promise.resolve((${work})(${JSON.stringify(value)})).then((value) => JSON.stringify(value ?? null))`;
    return JSON.parse(await execute({ script: "return window.eval(arguments[0])", args: [code] }));
  }
  function keys(key, ...types) {
    const actions = types.map((type) => ({ type, value: KEYS[key] ?? key }));
    return act({ actions: [{ type: "key", id: "keys", actions }] });
  }
  return {
    goto: (url) => navigate({ url }),
    evaluate,
    waitForFunction: (check, value) => until(`${check} of ${value}`, () => evaluate(check, value)),
    keyboard: { press: (key) => keys(key, "keyDown", "keyUp"), down: (key) => keys(key, "keyDown"), up: (key) => keys(key, "keyUp") },
  };
}

/** Debian has no geckodriver, so this speaks Marionette, where each message is its length, a colon and JSON. */
async function openFirefox(cleanUps) {
  const [port, profile] = [await freePort(), mkdtempSync(join(tmpdir(), "flashguard-"))];
  cleanUps.push(() => rmSync(profile, { recursive: true, maxRetries: 10 }));
  const settings = Object.entries({ ...FIREFOX_SETTINGS, "marionette.port": port });
  writeFileSync(join(profile, "user.js"), settings.map(([name, value]) => `user_pref("${name}", ${value});\n`).join(""));
  run("firefox-esr", ["--marionette", "--no-remote", "--profile", profile, "--width", "500", "--height", "400"], cleanUps);
  const socket = await until("Firefox to listen", () => {
    const socket = connect(port, "127.0.0.1");
    return once(socket, "connect").then(() => socket, () => null);
  });
  // One character to a byte, which is what a length counts.
  const chunks = socket.setEncoding("latin1")[Symbol.asyncIterator]();
  cleanUps.push(() => socket.destroy());
  let heard = "";
  async function receive() {
    for (;;) {
      const [start, length] = [heard.indexOf(":") + 1, parseInt(heard)];
      if (start > 0 && heard.length >= start + length) {
        const message = Buffer.from(heard.slice(start, start + length), "latin1");
        heard = heard.slice(start + length);
        return JSON.parse(message);
      }
      const { done, value } = await chunks.next();
      if (done) throw new Error("Firefox has gone");
      heard += value;
    }
  }
  const command = (name) => async (body) => {
    const message = JSON.stringify([0, 1, `WebDriver:${name}`, body]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, answer] = await receive();
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return answer?.value;
  };
  await receive();
  await command("NewSession")(CAPABILITIES);
  return pageOf({ navigate: command("Navigate"), execute: command("ExecuteScript"), act: command("PerformActions") });
}

/** Its MiniBrowser fetches nothing by itself. */
async function openWebKit(cleanUps) {
  const port = await freePort();
  run("WebKitWebDriver", [`--port=${port}`], cleanUps);
  const command = (path, method = "POST") => async (body) => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await until("WebKit's driver to listen", () => command("/status", "GET")().catch(() => null));
  const session = `/session/${(await command("/session")({ capabilities: { alwaysMatch: CAPABILITIES } })).sessionId}`;
  cleanUps.push(command(session, "DELETE"));
  // With no window manager it may stay as it is, which is only slower.
  await command(`${session}/window/rect`)({ width: 500, height: 400 });
  return pageOf({ navigate: command(`${session}/url`), execute: command(`${session}/execute/sync`), act: command(`${session}/actions`) });
}

/** Each adds to a list what must be called, last first, to close it. It does so even if it fails to open. */
export const ENGINES = { Firefox: openFirefox, WebKit: openWebKit };
