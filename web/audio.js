// The page's half of src/platform/audio/web.rs. plugin.js hands these calls to the game.
"use strict";

const audioImports = (() => {
  // `SAMPLE_RATE` in src/app/sound. At any other rate each block of a stream would be resampled on
  // its own, and the joins would click.
  const sampleRate = 32000;
  // The level up to which the mix is left untouched, as in src/platform/audio/desktop.rs.
  const knee = 0.7;
  // In seconds: how far ahead a block must be booked to start on time, and how long a stream takes
  // to fade when it is about to run dry.
  const notice = 0.08;
  const edge = 0.03;

  let context = null;
  /** The faders of the effects and of the music. */
  let buses = [];
  let gains = [1, 1];
  let lastNumber = 0;
  /** Takes away the advice on how to get sound, once that has been given. */
  let hideAdvice = null;
  const clips = new Map();
  const voices = new Map();
  const streams = new Map();

  /** Rounds off whatever passes the knee, so that a pile of sounds does not crackle. */
  function softCeiling() {
    const loudest = 8;
    const curve = Float32Array.from({ length: 4097 }, (_, index) => {
      const sample = (index / 2048 - 1) * loudest;
      const excess = (Math.abs(sample) - knee) / (1 - knee);
      return excess > 0 ? Math.sign(sample) * (knee + ((1 - knee) * excess) / (1 + excess)) : sample;
    });
    const input = new GainNode(context, { gain: 1 / loudest });
    input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
    return input;
  }

  // A browser keeps a page silent until a gesture, and warns if a context is made before one.
  function wake() {
    if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
    if (!context) {
      // Otherwise an iPhone takes it for a ringtone, which the ringer switch mutes.
      if (navigator.audioSession) navigator.audioSession.type = "playback";
      context = new AudioContext({ latencyHint: "interactive", sampleRate });
      context.addEventListener("statechange", () => isAudible() && hideAdvice?.());
      const ceiling = softCeiling();
      buses = gains.map((gain) => new GainNode(context, { gain }));
      for (const bus of buses) bus.connect(ceiling);
    }
    context.resume();
  }

  // From the start, so that a key pressed while the game downloads counts too.
  if (window.AudioContext) {
    for (const gesture of ["keydown", "pointerdown", "pointerup"]) addEventListener(gesture, wake, true);
    // Only some browsers count a gamepad's button as a gesture.
    addEventListener("flashguard-pad", () => {
      if (isAudible()) return;
      wake();
      setTimeout(() => isAudible() || (hideAdvice ??= notices.toast("page-sound-locked")), 1000);
    });
    // A suspended context's clock stops, so the music goes on from where it was.
    document.addEventListener("visibilitychange", () =>
      document.hidden ? context?.suspend() : context?.resume(),
    );
  }

  const isAudible = () => context?.state === "running" && !document.hidden;

  function keep(map, value) {
    map.set(++lastNumber, value);
    return lastNumber;
  }

  function copyFrames(address, length, sampleRate) {
    const frames = new Float32Array(wasm_memory.buffer, address, length * 2);
    const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
    for (const side of [0, 1]) {
      const samples = buffer.getChannelData(side);
      for (let frame = 0; frame < length; frame++) samples[frame] = frames[frame * 2 + side];
    }
    return buffer;
  }

  function fadeOut(fader, seconds) {
    const now = context.currentTime;
    fader.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + seconds);
  }

  /** The earliest frame, on the context's clock, at which a block can still start. */
  const earliestFrame = () => Math.ceil((context.currentTime + notice) * sampleRate);

  return {
    flashguard_audio_open: () => Boolean(window.AudioContext),
    flashguard_audio_gains(...latest) {
      gains = latest;
      buses.forEach((bus, index) => bus.gain.setTargetAtTime(gains[index], context.currentTime, 0.01));
    },

    flashguard_audio_load: (address, length, rate) => keep(clips, copyFrames(address, length, rate)),
    flashguard_audio_forget: (clip) => clips.delete(clip),
    flashguard_audio_play(clip, pan, playbackRate) {
      // Not `isAudible`: the first gesture's own sound comes while the context is still starting.
      if (!context || document.hidden || (!isAudible() && voices.size > 0)) return 0;
      const source = new AudioBufferSourceNode(context, { buffer: clips.get(clip), playbackRate });
      const fader = new GainNode(context);
      source.connect(fader).connect(new StereoPannerNode(context, { pan })).connect(buses[0]);
      const voice = keep(voices, { source, fader });
      source.onended = () => voices.delete(voice);
      source.start();
      return voice;
    },
    flashguard_audio_stop(voice, seconds) {
      if (!voices.has(voice)) return;
      const { source, fader } = voices.get(voice);
      fadeOut(fader, seconds);
      source.stop(context.currentTime + seconds);
    },

    flashguard_stream_open() {
      if (!isAudible()) return 0;
      const [gate, fader] = [new GainNode(context, { gain: 0 }), new GainNode(context)];
      gate.connect(fader).connect(buses[1]);
      return keep(streams, { gate, fader, endFrame: 0 });
    },
    flashguard_stream_queued: (stream) => Math.max(0, streams.get(stream).endFrame - earliestFrame()),
    flashguard_stream_push(number, address, length) {
      const stream = streams.get(number);
      const startFrame = Math.max(stream.endFrame, earliestFrame());
      const start = startFrame / sampleRate;
      // The gate is always booked to close at the end of the last block, in case no other comes.
      const { gain } = stream.gate;
      if (startFrame === stream.endFrame) gain.cancelScheduledValues(start - 1.5 * edge);
      else gain.setTargetAtTime(1, start, edge / 8);
      stream.endFrame = startFrame + length;
      gain.setTargetAtTime(0, stream.endFrame / sampleRate - edge, edge / 8);
      const source = new AudioBufferSourceNode(context, { buffer: copyFrames(address, length, sampleRate) });
      source.connect(stream.gate);
      source.start(start);
    },
    flashguard_stream_stop(stream, seconds) {
      fadeOut(streams.get(stream).fader, seconds);
      streams.delete(stream);
    },
  };
})();
