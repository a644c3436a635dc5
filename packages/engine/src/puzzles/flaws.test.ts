import { copyGame, Game, pick, seededRandom } from '@fox-geese/rules';
import { expect, it } from 'vitest';
import { contrast, PlayedLine } from './flaws.ts';

function flawOf(position, wrong, better) {
  const game = new Game('bagh-chal', { position });
  const [one, other] = [wrong, better].map((text) => {
    const [first, ...rest] = text.split(' ');
    const line = new PlayedLine(game, first);
    for (const move of rest) line.play(move);
    return line;
  });
  return contrast(one, other, game.turn, one.moves.length)[0];
}

const HANGING = 'f3f/5/5/5/fG2f g';

it('blames a move for a goat that the better move saves', () => {
  expect(flawOf(HANGING, '@a3 a1xc1', '@c1 a1-a2')).toEqual({ kind: 'falls', piece: 'G', square: 'b1' });
});

it.each([
  ['only changes which goat falls', '@c1 a1-b2 @e3 a5-a4 @b3 b2xb4'],
  ['leaves the same goat to be taken', '@c5 a1-a2'],
])('does not blame it for that goat if the better move %s', (_, better) => {
  expect(flawOf(HANGING, '@a3 a1xc1', better).kind).not.toBe('falls');
});

it('says which goat the tigers could have won', () => {
  expect(flawOf('f3f/5/5/5/fG2f f', 'a5-a4 @c1', 'a1xc1 @a1')).toEqual({
    kind: 'spared',
    piece: 'G',
    square: 'b1',
    better: 'a1xc1',
  });
});

it('names a tiger that stands there, and a point that is empty, in any pair of lines', () => {
  const random = seededRandom(1);
  const kinds = new Set();
  const quiet = (game) => game.moves().filter((move) => !move.includes('x'));
  for (let count = 0; count < 300; count++) {
    const game = new Game('bagh-chal');
    while (game.history.length < 25 + (count % 8) && quiet(game).length > 0)
      game.play(pick(quiet(game), random));
    if (game.moves().length < 2) continue;
    const [wrong, better] = game
      .moves()
      .slice(0, 2)
      .map((move) => new PlayedLine(game, move));
    for (const line of [wrong, better])
      while (line.moves.length < 8 && quiet(line.game).length > 0) line.play(pick(quiet(line.game), random));
    const [flaw, plies] = contrast(wrong, better, game.turn, 4);
    const shown = copyGame(wrong.game, game.history.length + Math.min(plies, 8));
    const at = (square) => shown.pieces().find(({ point }) => point === square)?.letter;
    kinds.add(flaw.kind);
    if (flaw.from) expect([at(flaw.from), at(flaw.square)]).toEqual(['f', undefined]);
    if (flaw.kind !== 'shutIn') continue;
    const tigersTurn = new Game('bagh-chal', { position: shown.position.replace(' g', ' f') });
    expect(at(flaw.square)).toBe('f');
    expect(tigersTurn.moves().filter((move) => move.startsWith(flaw.square))).toEqual([]);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['cutOff', 'shutIn', 'gap']));
});
