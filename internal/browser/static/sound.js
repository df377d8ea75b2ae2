// Plays a theme's sounds, for those who have turned them on.

import { read, soundKey } from "./storage.js";

/**
 * @typedef {object} Sound
 * @property {OscillatorType} [wave]
 * @property {number[]} [hertz]
 * @property {number} [length] of each note, in milliseconds
 */

/** @type {AudioContext | undefined} */
let audio;

/** @param {Sound} [sound] */
export function playSound(sound) {
  if (!sound?.hertz || !sound.length || read(soundKey) !== "on") return;
  audio ??= new AudioContext();
  const seconds = sound.length / 1000;
  for (const [i, frequency] of sound.hertz.entries()) {
    const start = audio.currentTime + i * seconds;
    const tone = new OscillatorNode(audio, { type: sound.wave ?? "sine", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 1.6 * seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1.6 * seconds);
  }
}
