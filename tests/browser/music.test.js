// web/audio.js in a real Chromium, without the game: what reaches the speaker is recorded and measured.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";

const { CHROMIUM, SITE } = process.env;

/** Runs in the page: stands in for the game's memory and the speaker, and lets the page be hidden. */
function prepare() {
  window.wasm_memory = new WebAssembly.Memory({ initial: 1 });
  window.heard = [];
  window.AudioContext = class extends AudioContext {
    #tap = this.createScriptProcessor(16384, 2, 2);
    constructor(options) {
      super(options);
      window.context = this;
      this.#tap.onaudioprocess = (event) => heard.push(...event.inputBuffer.getChannelData(0));
      this.#tap.connect(super.destination);
    }
    get destination() {
      return this.#tap;
    }
  };
  window.hide = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

/** Runs in the page: a second of a 100 Hz tone, in blocks that end at awkward places. */
function pushTone() {
  const stream = audioImports.flashguard_stream_open();
  for (let first = 0; first < 32_000; first += 3232) {
    const frames = new Float32Array(wasm_memory.buffer, 0, 2 * 3232);
    frames.forEach((_, at) => (frames[at] = Math.cos(((first + (at >> 1)) * Math.PI) / 160)));
    audioImports.flashguard_stream_push(stream, 0, 3232);
  }
}

test("a stream waits for a gesture, joins and ends without a click, and stops while hidden", async () => {
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  try {
    const page = await browser.newPage();
    const reaches = (state) => page.waitForFunction((state) => window.context?.state === state, state);
    await page.evaluate(prepare);
    await page.addScriptTag({ path: join(SITE, "audio.js") });
    await page.evaluate(() => audioImports.flashguard_audio_gains(1, 0.5));
    assert.equal(await page.evaluate(() => audioImports.flashguard_stream_open()), 0);
    await page.keyboard.press("a");
    await reaches("running");

    await page.evaluate(pushTone);
    await page.waitForFunction(() => heard.some((it) => it > 0.4) && Math.max(...heard.slice(-320)) < 1e-3);
    const heard = await page.evaluate(() => heard);
    // The tone itself moves by 0.01 a sample, and its slope by 0.0002.
    const kinks = heard.slice(2).map((sample, at) => Math.abs(sample - 2 * heard[at + 1] + heard[at]));
    assert.deepEqual(kinks.filter((kink) => kink > 0.01), []);
    const crests = heard.filter((it, at) => Math.abs(it - 0.5) < 0.01 && it > heard[at - 1] && it >= heard[at + 1]);
    assert.ok(crests.length >= 95, `${crests.length} of 100 cycles came at the music's gain`);

    await page.evaluate(() => hide(true));
    await reaches("suspended");
    await page.evaluate(() => hide(false));
    await reaches("running");
  } finally {
    await browser.close();
  }
});
