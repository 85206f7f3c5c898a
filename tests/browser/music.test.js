// web/audio.js in a real Chromium, without the game: what reaches the speaker is recorded and measured.
import assert from "node:assert/strict";
import { test } from "node:test";
import { host, withPage } from "./page.js";

/** Runs in the page: stands in for the game's memory and the speaker, and lets the page be hidden. */
function prepare() {
  window.wasm_memory = new WebAssembly.Memory({ initial: 1 });
  window.heard = [];
  // It records on the audio thread: a ScriptProcessor drops samples whenever the page is busy.
  const recorder = `registerProcessor("recorder", class extends AudioWorkletProcessor {
    process([[left = new Float32Array(128)]]) {
      this.port.postMessage(left);
      return true;
    }
  })`;
  window.AudioContext = class extends AudioContext {
    #tap = new GainNode(this);
    constructor(options) {
      super(options);
      window.context = this;
      const address = URL.createObjectURL(new Blob([recorder], { type: "text/javascript" }));
      this.audioWorklet.addModule(address).then(() => {
        const node = new AudioWorkletNode(this, "recorder");
        node.port.onmessage = ({ data }) => heard.push(...data);
        this.#tap.connect(node).connect(super.destination);
      });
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
  host.edits["index.html"] = () => `<link rel="icon" href="icon.svg"><script src="audio.js"></script>`;
  const listen = async (page) => {
    const reaches = (state) => page.waitForFunction((state) => window.context?.state === state, state);
    await page.evaluate(() => audioImports.flashguard_audio_gains(1, 0.5));
    assert.equal(await page.evaluate(() => audioImports.flashguard_stream_open()), 0);
    await page.keyboard.press("a");
    await reaches("running");
    await page.waitForFunction(() => heard.length > 0);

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
  };
  await withPage("", listen, { prepare });
});
