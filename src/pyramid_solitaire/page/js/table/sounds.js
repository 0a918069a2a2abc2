/** Quiet sounds, made on the spot: plucked strings on a five-note scale, and the rustle of a card. */

/** @import { View } from "../host/protocol.js" */

// Semitones above D.
const SCALE = [0, 2, 5, 7, 9, 12, 14, 17, 19];
const LOWEST_HZ = 293.66;

/** @type {AudioContext | undefined} */
let started;

function startAudio() {
  started ??= new AudioContext();
  void started.resume();
  return started;
}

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
function pluck(context, steps, apart) {
  steps.forEach((step, index) => {
    const frequency = LOWEST_HZ * 2 ** (SCALE[step] / 12);
    const string = new OscillatorNode(context, { type: "triangle", frequency });
    ring(string, { after: index * apart, seconds: 0.5, volume: 0.09, filter: { frequency: 2200 } });
  });
}

/** @param {AudioContext} context */
function rustle(context, cards = 1) {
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

/**
 * @param {View} view
 * @param {View | undefined} previous
 */
export function soundChange({ board, game_id: game, settings }, previous) {
  if (!settings.sounds || !previous || !document.hasFocus()) return;
  const audio = startAudio();
  const steps = board.made - previous.board.made;
  if (!previous.settings.sounds) pluck(audio, [3, 5], 0.07);
  else if (game !== previous.game_id) rustle(audio, 9);
  else if (steps === 0) return;
  else if (steps < 0) rustle(audio);
  else if (board.status === "won") pluck(audio, [0, 2, 3, 5, 7, 8], 0.11);
  else if (board.status !== previous.board.status) pluck(audio, [3, 1, 0], 0.18);
  else if (board.bonuses.length) pluck(audio, [3, 5, 7], 0.08);
  else if (board.score > previous.board.score) pluck(audio, [3, 5], 0.05);
  else rustle(audio, board.last_move === "redeal" ? 4 : 1);
}

/** Safari starts sound only during a press, and a move's answer comes after that. */
export function wakeSounds() {
  addEventListener("pointerup", ({ target }) => {
    const isOn = document.querySelector("#sounds[aria-checked=true]");
    if (isOn || (target instanceof Element && target.closest("#sounds"))) startAudio();
  });
}
