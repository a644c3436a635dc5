import { catalogue, type Sentence } from '@fox-geese/text';

const siege = 'geese=no-back,fox-wins-at=8,geese-goal=fortress';
const twenty = 'GGGGGGG.GGGGGGG.2GGG2.2GGG2';

/** House rules as bought sets and rule books give them, to start one's own from. */
export const leaflets: readonly { id: string; title: Sentence; variant: string }[] = [
  ['pegs', 'A peg set with no diagonals', 'board=cross-plain'],
  ['marbles', 'A marble set with all eight directions', 'board=cross-full'],
  ['two-against-20', 'Two foxes against 20 geese', `setup=2f1f2.7.7.${twenty},${siege}`],
  ['two-against-24', 'Two foxes against 24 geese', `setup=7.2f1f2.GG3GG.${twenty},first=geese,${siege}`],
  ['geese-first', 'The geese move first', 'first=geese'],
  ['compulsory', 'Jumps are compulsory', 'capture=compulsory'],
  ['huffing', 'A fox that does not jump is huffed', 'capture=huff'],
  ['enquire-within', 'Enquire Within', 'setup=7.7.7.GG1f1GG.GGGGGGG.2GGG2.2GGG2,fox-wins-at=6'],
  ['strutt', 'Strutt, 1801', 'setup=7.7.G5G.G2f2G.GGGGGGG.2GGG2.2GGG2,fox=orthogonal,geese=straight'],
  ['refskak', 'Icelandic Refskák', 'jumps=single,fox-wins-at=6'],
].map(([id, title, options]) => ({
  id,
  title: catalogue('leaflet', { [id]: title }).sentence(id),
  variant: `house:${options}`,
}));
