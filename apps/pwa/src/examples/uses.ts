import { board, tag } from '../ui/snippet.ts';

import { t } from './messages.ts';
import type { Purpose } from './snippet-builder.ts';
import winterStyles from './winter.css?raw';

export interface Use {
  /** Also names its title and its text in the catalogue. */
  id: Purpose | 'kiosk' | 'theme' | 'mirror';
  /** Both shown and run, so that the two cannot differ. */
  markup: string;
  /** The style sheet that goes with it. */
  styles?: string;
}

const record = (): string => `
[Variant "classic"]
1. d8-c7 c1-d2 2. c7-d6 a1-b2
3. d6-e5 b2-c3 4. e5-f4 g1-f2
5. f4-e3 f2-g3 {${t('replay.comment')}}
6. e3-f2 g3-h4 7. f2-g1`;

export const uses = (): Use[] => [
  { id: 'two-players', markup: board({ variant: 'schapendief', controls: true }) },
  { id: 'computer', markup: board({ variant: 'classic', computer: 'geese', level: '3', controls: true }) },
  {
    id: 'kiosk',
    markup: board({
      variant: 'bagh-chal',
      computer: 'fox',
      trays: true,
      choices: 'level side',
      'idle-reset': '90',
    }),
  },
  {
    id: 'diagram',
    markup: board({
      variant: 'renard:jumps=multi',
      position: '7/3f3/G2G2G/G3G1G/GGGGG1G/2GGG2/2GGG2 f',
      arrows: 'd6xd4xf4:hint',
      marks: 'd5 e4',
      label: t('diagram.label'),
      readonly: true,
    }),
  },
  { id: 'replay', markup: board({ variant: 'classic' }, tag('fox-geese-replay', { record: record() })) },
  {
    id: 'puzzle',
    markup: board(
      { position: '5G2/f7/1G1G4/8/1G6/8/8/8 g' },
      tag('fox-geese-puzzle', { solution: 'd6-c7 a7-b8 b6-a7' }),
    ),
  },
  { id: 'editor', markup: board({ variant: 'asalto' }, tag('fox-geese-editor')) },
  {
    id: 'theme',
    markup: board({ variant: 'diamond', class: 'winter', 'no-coordinates': true }),
    styles: winterStyles.trim(),
  },
];

export const mirrorUse = (url: string): Use => ({
  id: 'mirror',
  markup: board({}, tag('fox-geese-mirror', { url })),
});
