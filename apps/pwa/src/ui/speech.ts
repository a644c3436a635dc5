import { catalogue } from '@fox-geese/text';
import { locale } from '../platform/language.ts';
import { toast } from './dialog.ts';

const t = catalogue('speech', {
  tapToHear: 'This browser speaks only after a tap.',
  turnOnVoice: 'Turn on the voice',
});

/** iOS drops speech that no tap has allowed, and does not say so. It is taken as dropped if it has not begun by then. */
const BEGIN_MS = 1200;

export const canSpeak = 'speechSynthesis' in window;

let allowed = false;
let patience: ReturnType<typeof setTimeout> | undefined;
/** What the browser would not say, and how to take away the request for a tap. */
let waiting: { text: string; dismiss(): void } | undefined;

function utter(text: string): SpeechSynthesisUtterance {
  // Written so, "a1" is read as a letter and a number, and not as a word.
  const spelled = text.replace(/\b([a-l])(\d+)\b/g, (_, file, rank) => `${file.toUpperCase()} ${rank}`);
  const utterance = new SpeechSynthesisUtterance(spelled);
  utterance.lang = locale();
  // Speech must not fall behind the game.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
  return utterance;
}

/** Speaking within a tap, even nothing, allows speech until the page is reloaded. */
function allow(): void {
  if (allowed) return;
  allowed = true;
  utter(waiting?.text ?? '');
  stopAsking();
}

function stopAsking(): void {
  clearTimeout(patience);
  waiting?.dismiss();
  waiting = undefined;
}

/** Lets any tap allow speech, until `signal` aborts. Call it as a screen that speaks opens. */
export function expectSpeech(signal: AbortSignal): void {
  if (!canSpeak) return;
  addEventListener('click', allow, { signal, capture: true });
  signal.addEventListener('abort', stopAsking);
}

/** Stops whatever is being said, or is waiting to be. */
export function hush(): void {
  if (!canSpeak) return;
  stopAsking();
  speechSynthesis.cancel();
}

/** Says it aloud or, if the browser will not until it is tapped, asks for that. */
export function speak(text: string): void {
  if (!canSpeak) return;
  const utterance = utter(text);
  if (allowed) return;
  stopAsking();
  patience = setTimeout(() => {
    const action = { label: t('turnOnVoice'), run: allow };
    waiting = { text, dismiss: toast(t('tapToHear'), { sticky: true, action }) };
  }, BEGIN_MS);
  utterance.onstart = () => {
    allowed = true;
    stopAsking();
  };
  // No tap helps a device that has no voice.
  utterance.onerror = ({ error }) => /unavailable|failed/.test(error) && stopAsking();
}
