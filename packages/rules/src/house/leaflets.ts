import { catalogue, type Sentence } from '@fox-geese/text';

const titles = catalogue('leaflet', {
  pegs: 'A peg set with no diagonals',
  marbles: 'A marble set with all eight directions',
  'two-against-20': 'Two foxes against 20 geese',
  'two-against-24': 'Two foxes against 24 geese',
  'geese-first': 'The geese move first',
  compulsory: 'Jumps are compulsory',
  huffing: 'A fox that does not jump is huffed',
  'enquire-within': 'Enquire Within',
  strutt: 'Strutt, 1801',
  refskak: 'Icelandic Refskák',
});

const options: Record<Parameters<typeof titles>[0], string> = {
  pegs: 'board=cross-plain',
  marbles: 'board=cross-full',
  'two-against-20':
    'setup=2f1f2.7.7.GGGGGGG.GGGGGGG.2GGG2.2GGG2,geese=no-back,fox-wins-at=8,geese-goal=fortress',
  'two-against-24':
    'setup=7.2f1f2.GG3GG.GGGGGGG.GGGGGGG.2GGG2.2GGG2,first=geese,geese=no-back,fox-wins-at=8,geese-goal=fortress',
  'geese-first': 'first=geese',
  compulsory: 'capture=compulsory',
  huffing: 'capture=huff',
  'enquire-within': 'setup=7.7.7.GG1f1GG.GGGGGGG.2GGG2.2GGG2,fox-wins-at=6',
  strutt: 'setup=7.7.G5G.G2f2G.GGGGGGG.2GGG2.2GGG2,fox=orthogonal,geese=straight',
  refskak: 'jumps=single,fox-wins-at=6',
};

/** House rules as bought sets and rule books give them, to start one's own from. */
export const leaflets: { id: string; title: Sentence; variant: string }[] = Object.entries(options).map(
  ([id, text]) => ({
    id,
    title: titles.sentence(id as keyof typeof options),
    variant: `house:${text}`,
  }),
);
