import { catalogue } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { tool } from './controls.ts';

const t = catalogue('stepper', {
  first: 'First move',
  previous: 'Previous move',
  next: 'Next move',
  last: 'Last move',
});

/** The four buttons that step through a game of `length` moves, for a `.toolbar`. */
export function stepButtons(ply: number, length: number, seek: (ply: number) => void): TemplateResult {
  const back = { bare: true, disabled: ply === 0 };
  const on = { bare: true, disabled: ply === length };
  return html`${tool('first', t('first'), () => seek(0), back)}
    ${tool('previous', t('previous'), () => seek(ply - 1), back)}
    ${tool('next', t('next'), () => seek(ply + 1), on)}
    ${tool('last', t('last'), () => seek(length), on)}`;
}

/** What a key stands for, unless it belongs to a field, a dialog or the board. The key is then used up. */
function takeKey<T>(event: KeyboardEvent, meanings: Record<string, T>): T | undefined {
  const taken = (event.target as Element).closest?.('input, textarea, select, dialog');
  if (taken || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  if (event.key in meanings) event.preventDefault();
  return meanings[event.key];
}

/** Where the left or right arrow, Home or End steps to. */
export function plyForKey(event: KeyboardEvent, ply: number, length: number): number | undefined {
  return takeKey(event, {
    ArrowLeft: Math.max(0, ply - 1),
    ArrowRight: Math.min(length, ply + 1),
    Home: 0,
    End: length,
  });
}

/** Which way the up or down arrow goes among variations. */
export const stepForKey = (event: KeyboardEvent): 1 | -1 | undefined =>
  takeKey<1 | -1>(event, { ArrowUp: -1, ArrowDown: 1 });
