// The page around the game: installing, playing offline, a new release, and failures.
import assert from "node:assert/strict";
import { test } from "node:test";
import { host, reaches, withPage } from "./page.js";

test("the site can be installed, plays offline, and picks up a new release", () =>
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

test("a browser with no WebGL is told so", () =>
  withPage("", (page) => page.getByText("this browser has no WebGL").waitFor(), {
    prepare: () => {
      HTMLCanvasElement.prototype.getContext = () => null;
      window.alert = () => {};
    },
  }));

test("losing the graphics is explained on the page", () =>
  withPage("", async (page) => {
    await reaches(page, "title");
    await page.evaluate(() => canvas.dispatchEvent(new Event("webglcontextlost")));
    await page.getByText("Flashguard has crashed. Reload the page").waitFor();
  }));
