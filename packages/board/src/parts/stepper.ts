import { catalogue, say } from '@fox-geese/text';
import type { TemplateResult } from 'lit';
import type { Wording } from '../stage.ts';
import { iconButton } from './buttons.ts';

const { sentence } = catalogue('board.steps', {
  first: 'First move',
  previous: 'Previous move',
  next: 'Next move',
  last: 'Last move',
});

const stepsFrom = (ply: number, length: number) =>
  [
    { key: 'Home', name: 'first', icon: 'M6 5v14M18 5l-7 7 7 7', to: 0 },
    { key: 'ArrowLeft', name: 'previous', icon: 'M15 5l-7 7 7 7', to: Math.max(0, ply - 1) },
    { key: 'ArrowRight', name: 'next', icon: 'M9 5l7 7-7 7', to: Math.min(length, ply + 1) },
    { key: 'End', name: 'last', icon: 'M18 5v14M6 5l7 7-7 7', to: length },
  ] as const;

/** The four buttons that step through a game of `length` moves. */
export const stepButtons = (
  ply: number,
  length: number,
  seek: (ply: number) => void,
  words: Wording = say,
): TemplateResult[] =>
  stepsFrom(ply, length).map(({ name, icon, to }) =>
    iconButton(words(sentence(name)), icon, () => seek(to), to !== ply),
  );

/** What a key stands for, unless it is used up or belongs to a field or a dialog. Otherwise this uses it up. */
function takeKey<Meaning>(event: KeyboardEvent, meaning: Meaning | undefined): Meaning | undefined {
  const path = event.composedPath() as Element[];
  const isForeign = path
    .slice(0, path.indexOf(event.currentTarget as Element))
    .some((element) => element.matches?.('input, select, textarea, [contenteditable], dialog'));
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (meaning === undefined || isForeign || isShortcut || event.defaultPrevented) return undefined;
  event.preventDefault();
  return meaning;
}

/** Where the left or right arrow, Home or End steps to. */
export const plyForKey = (event: KeyboardEvent, ply: number, length: number): number | undefined =>
  takeKey(event, stepsFrom(ply, length).find(({ key }) => key === event.key)?.to);

/** Which way the up or down arrow goes among variations. */
export const stepForKey = (event: KeyboardEvent): 1 | -1 | undefined =>
  takeKey(event, ({ ArrowUp: -1, ArrowDown: 1 } as const)[event.key as 'ArrowUp']);
