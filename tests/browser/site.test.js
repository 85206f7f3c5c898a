// The page around the game: installing, playing offline, a new release, and failures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { host, inFull, reaches, status, withPage } from "./page.js";

test("the site can be installed, plays offline, and picks up a new release", inFull, () =>
  withPage("", async (page) => {
    await reaches(page, "title");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const { installabilityErrors } = await (await page.context().newCDPSession(page)).send("Page.getInstallabilityErrors");
    // The test's browser is a private one, which is no fault of the site's.
    assert.deepEqual(installabilityErrors.filter((it) => it.errorId !== "in-incognito"), []);

    host.isUp = false;
    await page.reload();
    await reaches(page, "title");

    host.isUp = true;
    host.edits["worker.js"] = (text) => text.replace('RELEASE = "', 'RELEASE = "next');
    host.edits["index.html"] = (text) => text.replace("<title>", "<title>New ");
    await page.reload();
    await page.waitForFunction(() => document.title === "New Flashguard" && window.flashguard?.status?.screen === "title");
    await page.waitForFunction(async () => (await caches.keys()).length === 1);
  }));

test("on a host that redirects index.html, later visits work, online and offline", () => {
  host.redirectsIndex = true;
  return withPage("", async (page) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const folder = page.url();
    for (const [isUp, file] of [[true, ""], [false, ""], [false, "index.html"]]) {
      host.isUp = isUp;
      assert.ok((await page.goto(folder + file)).fromServiceWorker());
      await reaches(page, "title");
    }
  });
});

test("a visitor whose old worker cached a redirect recovers once the new one is published", inFull, () => {
  const oldWorker = readFileSync(new URL("../fixtures/worker-dcd8f34.js", import.meta.url), "utf8");
  host.redirectsIndex = true;
  host.edits["worker.js"] = (text) => oldWorker.replace("@FILES@", text.match(/FILES = "(.*?)"/)[1]);
  return withPage("", async (page) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.evaluate(() => localStorage.setItem("progress", "kept"));
    const address = page.url();
    await assert.rejects(page.goto(address), /ERR_FAILED/);

    // No script of ours runs now, but the browser looks for a new worker after every visit.
    delete host.edits["worker.js"];
    const opens = () => page.goto(address).then(() => true, () => false);
    for (let visits = 1; !(await opens()); visits++) {
      assert.ok(visits < 40, "the site still fails to open");
      await page.waitForTimeout(3000);
    }
    await reaches(page, "title");
    assert.equal(await page.evaluate(() => localStorage.getItem("progress")), "kept");
  });
});

test("a first visit starts gentle only if the browser prefers reduced motion", async () => {
  for (const [reducedMotion, comfort] of [["reduce", [0, 30]], ["no-preference", [100, 100]]]) {
    const check = async (page) => {
      await reaches(page, "title");
      for (let summary; !(summary = (await status(page)).summary).includes("Settings"); ) {
        await page.keyboard.press("ArrowDown");
        await page.waitForFunction((before) => window.flashguard.status.summary !== before, summary);
      }
      await page.keyboard.press("Enter");
      await reaches(page, "settings");
      // Any change stores all of the settings.
      await page.keyboard.press("ArrowLeft");
      const stored = await page.waitForFunction(() => localStorage.getItem("flashguard/settings.json"));
      const { shake, flash } = JSON.parse(await stored.jsonValue());
      assert.deepEqual([shake, flash], comfort);
    };
    await withPage("", check, { reducedMotion });
  }
});

test("a browser with no WebGL is told so", () =>
  withPage("", (page) => page.getByText("this browser has no WebGL").waitFor(), {
    prepare: () => {
      HTMLCanvasElement.prototype.getContext = () => null;
    },
  }));

test("before the game has loaded, the page speaks the browser's language", async () => {
  host.edits["languages.js"] = (text) => `${text}pageFiles["xx-YY"] = "page-not-fetched =\\n  Nix { $file }\\npage-reload = Noch";`;
  host.files["flashguard.wasm.lzma"] = null;
  await withPage("", async (page) => {
    await page.getByText("Flashguard cannot start: Nix flashguard.wasm.lzma").waitFor();
    await page.getByRole("button", { name: "Noch" }).waitFor();
    assert.equal(await page.getAttribute("html", "lang"), "xx-YY");
  }, { locale: "xx", ignoring: /404/ });
});
