import { appChanges } from '../platform/changes.ts';
import { changeSettings, settings } from '../storage/settings.ts';

/** When it starts and how long it lasts, in seconds; its pitch, in hertz, and the pitch that it falls to. */
type Note = [start: number, length: number, pitch: number, fallsTo?: number];

const knock = (start: number, pitch: number): Note[] => [
  [start, 0.09, pitch, pitch / 2],
  [start, 0.025, pitch * 4.3],
];
const tune = (...pitches: number[]): Note[] =>
  pitches.map((pitch, index) => [0.2 + index * 0.13, 0.45, pitch]);

const sounds = {
  move: knock(0, 310),
  capture: [...knock(0, 420), ...knock(0.07, 230)],
  refused: [[0, 0.16, 170, 140]],
  win: tune(523, 659, 784, 1047),
  loss: tune(392, 330, 262),
  draw: tune(440, 440),
} satisfies Record<string, Note[]>;

let context: AudioContext | undefined;

/** Browsers allow sound only after a touch or a key, so call this on one. */
export function wakeSound(): void {
  if (settings().muted || typeof AudioContext === 'undefined') return;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => {});
}

/** Starting sound takes a moment, best spent before the move. A touch unlocks it only as it lifts. */
export function wakeSoundOn(screen: HTMLElement): void {
  for (const type of ['pointerdown', 'pointerup', 'keydown'])
    screen.addEventListener(type, wakeSound, { capture: true });
}

export function toggleSound(): void {
  changeSettings({ muted: !settings().muted });
  wakeSound();
  appChanges.announce();
}

export function playSound(sound: keyof typeof sounds): void {
  if (!context || settings().muted) return;
  for (const [start, length, pitch, fallsTo = pitch] of sounds[sound] as Note[]) {
    const at = context.currentTime + start;
    const voice = new OscillatorNode(context, { type: 'triangle', frequency: pitch });
    const volume = new GainNode(context, { gain: 0 });
    voice.frequency.setValueAtTime(pitch, at).exponentialRampToValueAtTime(fallsTo, at + length);
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.22, at + 0.004);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    voice.connect(volume).connect(context.destination);
    voice.start(at);
    voice.stop(at + length);
  }
}
