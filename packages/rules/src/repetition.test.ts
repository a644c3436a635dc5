import { expect, it } from 'vitest';
import { Game, pick, seededRandom } from './index.ts';

const FORBIDDEN = 'bagh-chal:repetition=forbidden';
const position = 'fGGGG/GGGGG/GG1GG/1GGG1/fGGff g taken=2';
const there = ['b3-c3', 'a1-a2', 'c3-b3'];

it('refuses the move that brings a position back, and says why', () => {
  expect(new Game('bagh-chal', { position, moves: there }).moves()).toContain('a2-a1');
  const game = new Game(FORBIDDEN, { position, moves: there });
  expect(game.moves()).not.toContain('a2-a1');
  expect(() => game.play('a2-a1')).toThrow('bring back a position');
  game.undo();
  expect(game.moves()).toContain('c3-b3');
});

it('allows just the moves that lead to a new position, and a side with none loses', () => {
  const random = seededRandom(1);
  let stuckByTheRule = 0;
  for (let count = 0; count < 60; count++) {
    const game = new Game(FORBIDDEN, { position: 'fGGGG/GGGGG/GGGGG/1GGGG/fGGff f' });
    const seen = new Set();
    while (!game.result || game.result.reason === 'no-move') {
      seen.add(game.position);
      const plain = new Game('bagh-chal', { position: game.position });
      const fresh = plain.moves().filter((move) => {
        plain.play(move);
        const isNew = !seen.has(plain.position);
        plain.undo();
        return isNew;
      });
      expect(game.moves()).toEqual(fresh);
      if (fresh.length === 0) {
        expect(game.result.winner).not.toBe(game.turn);
        stuckByTheRule += Number(!plain.result);
        break;
      }
      game.play(pick(fresh, random));
    }
  }
  expect(stuckByTheRule).toBeGreaterThan(0);
});
