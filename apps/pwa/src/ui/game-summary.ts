import { pieceNoun, type Variant } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { written } from './game-names.ts';

const summaries = catalogue('summary', {
  classic: 'Four geese try to pen one fox on a chessboard.',
  polish: 'Five geese against the fox, on the 10×10 draughts board.',
  'koti-keliya': 'The Sri Lankan game: six against one on a 12×12 board.',
  diamond: 'Four hounds guard one corner of a board turned on its tip.',
  renard: 'Seventeen hens face a fox that pays for every capture it passes up.',
  cross: 'The older game on the cross, where the fox leaps and captures.',
  asalto: 'Two officers hold a fortress against twenty-four soldiers.',
  schapendief: 'Lead sixteen sheep past a thief and his dogs to the grasslands.',
  buffalo: 'A chief and four dogs must stop every one of eleven buffaloes.',
  'two-foxes': 'Twenty hens push past two foxes to fill the top of the cross.',
  'jeu-de-renard': 'Twelve hens on a chessboard, and a fox that jumps them.',
  'hare-and-hounds': 'Three hounds and a hare, on just eleven points.',
  'catch-the-hare': 'From medieval Castile: twelve hunters corner a leaping hare.',
  adugo: 'From Brazil: fourteen dogs hunt a jaguar that has a den.',
  'bagh-chal': 'From Nepal: twenty goats, placed one by one, hem in four tigers.',
  'aadu-puli-attam': 'From south India: fifteen goats hem in three tigers on a triangle.',
  forces: '{foxes, plural, one {{fox, capital, a}} other {# {fox}}} against {flock} {geese}.',
});

/** A game in one sentence. One that has none written is told by its forces. */
export function summaryOf(variant: Variant): string {
  const [foxes, flock] = [variant.pieces.f?.count[1], variant.pieces.G?.count[1]];
  return (
    written('summary', variant) ??
    summaries('forces', {
      foxes,
      flock,
      fox: pieceNoun(variant, 'f', foxes),
      geese: pieceNoun(variant, 'G', flock),
    })
  );
}
