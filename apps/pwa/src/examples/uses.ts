import { board, tag } from '../ui/snippet.ts';
import { t } from './messages.ts';

const record = (): string => `
[Variant "classic"]
1. d8-c7 c1-d2 2. c7-d6 a1-b2
3. d6-e5 b2-c3 4. e5-f4 g1-f2
5. f4-e3 f2-g3 {${t('replay.comment')}}
6. e3-f2 g3-h4 7. f2-g1`;

const HENS = { variant: 'renard:jumps=multi', position: '7/3f3/G2G2G/G3G1G/GGGGG1G/2GGG2/2GGG2 f' };
const PENNED = { position: '5G2/f7/1G1G4/8/1G6/8/8/8 g' };

/** Each one's markup is both shown and run, so that the two cannot differ. Its key also names its words. */
export const uses = () => ({
  'two-players': board({ variant: 'schapendief', controls: true }),
  computer: board({ variant: 'classic', computer: 'geese', level: '3', controls: true }),
  kiosk: board({
    variant: 'bagh-chal',
    computer: 'fox',
    trays: true,
    choices: 'level side',
    'idle-reset': '90',
  }),
  diagram: board({
    ...HENS,
    arrows: 'd6xd4xf4:hint',
    marks: 'd5 e4',
    label: t('diagram.label'),
    readonly: true,
  }),
  replay: board({ variant: 'classic' }, tag('fox-geese-replay', { record: record() })),
  puzzle: board(PENNED, tag('fox-geese-puzzle', { solution: 'd6-c7 a7-b8 b6-a7' })),
  editor: board({ variant: 'asalto' }, tag('fox-geese-editor')),
  theme: board({ variant: 'diamond', class: 'winter', 'no-coordinates': true }),
});
