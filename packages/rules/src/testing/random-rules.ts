import { house } from '../house/house.ts';
import { makeSetup, makeVariant, parseVariant, pick } from '../index.ts';

/** Any answers and any set-up, which may well be refused. */
export function randomRules(random: () => number): string {
  const options = Object.fromEntries(house.options.map(({ id, choices }) => [id, pick(choices, random).id]));
  const { board } = parseVariant(`house:board=${options.board},jumps=none`);
  const crowding = random() ** 2;
  const pieces = new Map<number, 'f' | 'G'>(
    board.squares.filter(() => random() < crowding).map((square) => [square, 'G']),
  );
  for (let foxes = pick([1, 2, 3, 4], random); foxes > 0; foxes--)
    pieces.set(pick(board.squares, random), 'f');
  const [setup] = makeSetup({ board }, { pieces, turn: 'fox', fields: new Map() }).split(' ');
  return makeVariant(house, {
    ...options,
    setup: setup.replaceAll('/', '.'),
    'fox-wins-at': pick(['0', '2', '6'], random),
  });
}
