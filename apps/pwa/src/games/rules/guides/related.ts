/** Games that share a board, a goal or a history. Each game in a group links to the others. */
const groups = [
  ['classic', 'polish', 'koti-keliya', 'diamond'],
  ['classic', 'cross'],
  ['classic', 'jeu-de-renard'],
  ['schapendief', 'buffalo', 'asalto'],
  ['diamond', 'hare-and-hounds'],
  ['cross', 'renard', 'asalto', 'two-foxes'],
  ['renard', 'jeu-de-renard'],
  ['cross', 'catch-the-hare'],
  ['catch-the-hare', 'adugo', 'bagh-chal'],
  ['bagh-chal', 'aadu-puli-attam'],
];

export const relatedTo = (game: string): string[] =>
  [...new Set(groups.filter((group) => group.includes(game)).flat())].filter((other) => other !== game);
