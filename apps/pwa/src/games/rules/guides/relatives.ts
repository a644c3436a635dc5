// Where the relatives come from. Their rules are told from their descriptions.
import type { WrittenGuide } from '../guide.ts';

const ludii = (source: string): string => `${source}, as given by the Ludii portal`;

export const relatives: Record<string, WrittenGuide> = {
  'two-foxes': {
    history: [
      'El Zorro was recorded on La Palma, in the Canary Islands. Its goal is that of Asalto, but the hens are fewer and the foxes need not jump.',
      'Two rulings are ours, since the source lets play go on to no end: the foxes win at eight hens, who cannot fill nine points, and lose if they have no move.',
    ],
    sources: ludii('Espinel Cejas and González García (1994)'),
  },
  'jeu-de-renard': {
    history: [
      'Mallet described this French game in 1668. It needs only a draughts set: twelve men of one colour, and one of the other.',
      'That hens with no move lose is our ruling, since the source does not say.',
    ],
    sources: ludii('Mallet (1668)'),
  },
  'hare-and-hounds': {
    history: [
      'In France this was the Jeu Militaire, or Military Game. Lucas wrote about it in 1887. It has the smallest board of all the games here.',
      'That a stalled game goes to the hare is our ruling. Without it the hounds could shuffle sideways for ever.',
    ],
    sources: ludii('Lucas (1887)'),
  },
  'catch-the-hare': {
    history: [
      'Cercar la Liebre is in the book of games that was made for Alfonso X of Castile in 1283. It is one of the earliest hunt games whose rules are known, and it shares its board with the game of alquerque.',
    ],
    sources: ludii('Alfonso X (1283)'),
  },
  adugo: {
    history: [
      'The Bororo and other peoples of Brazil play this game. The triangle at the top is the jaguar’s den. Along its top line, a7, c7 and e7 are neighbours, although they are drawn far apart.',
    ],
    sources: ludii('Lima (2004)'),
  },
  'bagh-chal': {
    history: [
      'Bagh Chal comes from Nepal. Its board is that of Catch the Hare, but its goats start off the board.',
    ],
    sources: ludii('Murray (1951)'),
  },
  'aadu-puli-attam': {
    history: [
      'This game of goats and tigers comes from south India, where it is also called Pulijudam and Puli Meka. It plays as Bagh Chal does, on a triangle crossed by a rectangle. No jump passes through the apex.',
    ],
    sources: 'classic-board-games.com and aruguatalu.com',
  },
};
