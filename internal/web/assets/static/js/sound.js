/** Every sound is synthesised here, on one of three channels with its own volume. The telling ones are also felt. */
import { vibrate } from "./haptics.js";
import { settings } from "./page.js";

/** @typedef {"clock" | "tiles" | "results"} Channel */

/** @type {AudioContext | undefined} */
let audio;

function open() {
  if (!settings.sound.muted) audio ??= new AudioContext();
}

// Opening the device takes several frames, which would otherwise be lost from the first tile's flip.
setTimeout(open);

// WebKit starts audio only from inside a tap or a key press, and stops it again for a call or a locked screen.
for (const gesture of ["click", "keydown", "touchend"]) addEventListener(gesture, wake, { capture: true });

function wake() {
  open();
  if (audio && audio.state !== "running") audio.resume();
}

/**
 * Returns a gain that swells and dies away, or nothing if the channel is silent.
 * A browser keeps audio suspended until the player has touched the page; what falls before then is dropped.
 * @param {Channel} channel
 * @param {{ after?: number, length: number, level: number, attack?: number }} shape in seconds
 */
function envelope(channel, { after = 0, length, level, attack = 0.005 }) {
  const volume = settings.sound.muted ? 0 : (settings.sound[channel] / 100) ** 2;
  open();
  if (volume === 0 || audio?.state !== "running") return undefined;
  const start = audio.currentTime + after;
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume * level, start + attack);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + length);
  gain.connect(audio.destination);
  return { context: audio, gain, start, end: start + length };
}

/**
 * @param {Channel} channel
 * @param {number} pitch in hertz
 * @param {{ after?: number, length: number, level: number, wave?: OscillatorType }} shape
 */
function tone(channel, pitch, shape) {
  const voice = envelope(channel, shape);
  if (!voice) return;
  const source = new OscillatorNode(voice.context, { frequency: pitch, type: shape.wave ?? "sine" });
  source.connect(voice.gain);
  source.start(voice.start);
  source.stop(voice.end);
}

/**
 * Noise through a band that glides between two pitches.
 * @param {Channel} channel
 * @param {number} from
 * @param {number} to
 * @param {{ after?: number, length: number, level: number, attack?: number }} shape
 */
function hiss(channel, from, to, shape) {
  const voice = envelope(channel, shape);
  if (!voice) return;
  const { sampleRate } = voice.context;
  const buffer = new AudioBuffer({ length: Math.ceil(sampleRate * shape.length), sampleRate });
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  const band = new BiquadFilterNode(voice.context, { type: "bandpass", Q: 1.5 });
  band.frequency.setValueAtTime(from, voice.start);
  band.frequency.exponentialRampToValueAtTime(to, voice.end);
  const source = new AudioBufferSourceNode(voice.context, { buffer });
  source.connect(band).connect(voice.gain);
  source.start(voice.start);
}

/** @param {number[]} steps semitones above C5, played in turn */
function phrase(steps) {
  steps.forEach((step, i) => {
    const pitch = 523.25 * 2 ** (step / 12);
    const length = i === steps.length - 1 ? 0.9 : 0.35;
    tone("results", pitch, { after: 0.35 + i * 0.11, length, level: 0.3, wave: "triangle" });
    tone("results", pitch * 2, { after: 0.35 + i * 0.11, length: length / 2, level: 0.08 });
  });
}

/** @param {boolean} urgent */
export function tick(urgent) {
  if (urgent) vibrate(20);
  tone("clock", urgent ? 1320 : 880, { length: urgent ? 0.16 : 0.05, level: urgent ? 0.5 : 0.25 });
}

export function stinger() {
  vibrate(200);
  hiss("clock", 400, 5000, { length: 0.5, level: 0.9, attack: 0.22 });
  for (const pitch of [110, 165, 262]) tone("clock", pitch, { after: 0.22, length: 1, level: 0.4, wave: "triangle" });
}

/** @param {number} [after] seconds from now */
export function flip(after = 0) {
  hiss("tiles", 2600, 900, { after, length: 0.09, level: 0.7 });
}

export function buzz() {
  vibrate(90);
  for (const pitch of [311, 392]) tone("results", pitch, { length: 0.45, level: 0.16, wave: "square" });
}

/** @param {number} points each scoring band has its own phrase, longer for more */
export function chime(points) {
  if (points > 0) vibrate(30, 60, 30);
  if (points >= 18) phrase([0, 4, 7, 12, 7, 12, 16, 19, 24]);
  else if (points >= 10) phrase([0, 4, 7, 12]);
  else if (points >= 7) phrase([2, 6, 9]);
  else if (points >= 5) phrase([0, 5]);
  else if (points > 0) phrase([0]);
  else phrase([-8, -12]);
}
