/** Quiet sounds, made on the spot: plucked strings on a five-note scale, and the rustle of a card. */

// Semitones above D.
const SCALE = [0, 2, 5, 7, 9, 12, 14, 17, 19];
const LOWEST_HZ = 293.66;

/**
 * Lets a source ring from `after` seconds on, dying away.
 *
 * @param {AudioScheduledSourceNode} source
 * @param {{ after: number, seconds: number, volume: number, filter: BiquadFilterOptions }} shape
 */
function ring(source, { after, seconds, volume, filter }) {
  const { context } = source;
  const [start, level] = [context.currentTime + after, new GainNode(context, { gain: 0 })];
  level.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.006);
  level.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  source.connect(new BiquadFilterNode(context, filter)).connect(level).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/**
 * @param {AudioContext} context
 * @param {number[]} steps Of the scale.
 * @param {number} apart Seconds.
 */
export function pluck(context, steps, apart) {
  steps.forEach((step, index) => {
    const frequency = LOWEST_HZ * 2 ** (SCALE[step] / 12);
    const string = new OscillatorNode(context, { type: "triangle", frequency });
    ring(string, { after: index * apart, seconds: 0.5, volume: 0.09, filter: { frequency: 2200 } });
  });
}

/** @param {AudioContext} context */
export function rustle(context, cards = 1) {
  const buffer = context.createBuffer(1, context.sampleRate / 10, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  for (let card = 0; card < cards; card++) {
    const shape = { after: card * 0.07, seconds: 0.09, volume: 0.12 };
    const filter = { type: /** @type {const} */ ("bandpass"), frequency: 2600 };
    ring(new AudioBufferSourceNode(context, { buffer }), { ...shape, filter });
  }
}
