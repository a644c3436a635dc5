import { expect, test, vi } from 'vitest';
import { ComputerPlayer, computerTurn } from './computer.ts';
import { applyCommand, newMatch, stampOf } from './index.ts';

const players = { fox: { kind: 'here' }, geese: { kind: 'computer', level: 0 } } as const;
const matchAfter = (...moves: string[]) => newMatch({ id: 'a', variant: 'classic', moves, players });

test('the computer thinks once about a turn, and its answer names that turn', async () => {
  const chooseMove = vi.fn(async () => 'a1-b2');
  const computer = new ComputerPlayer({ chooseMove });
  const match = matchAfter('d8-c7');
  const answers = await Promise.all([
    computer.attend(computerTurn(match)),
    computer.attend(computerTurn(match)),
  ]);
  expect(answers).toEqual([{ type: 'choose', move: 'a1-b2', at: stampOf(match) }, undefined]);
  expect(chooseMove).toHaveBeenCalledExactlyOnceWith(
    expect.anything(),
    expect.objectContaining({ level: 0 }),
  );
});

test('a turn that has passed is cancelled, and gets no answer', async () => {
  const signals: AbortSignal[] = [];
  const computer = new ComputerPlayer({
    async chooseMove(_, { signal }) {
      signals.push(signal);
      return 'a1-b2';
    },
  });
  const answer = computer.attend(computerTurn(matchAfter('d8-c7')));
  expect(computer.thinking).toBe(true);
  computer.attend(computerTurn(matchAfter()));
  expect([await answer, signals[0].aborted, computer.thinking]).toEqual([undefined, true, false]);
});

test('an illegal move is a failure, which is tried again only after a stop', async () => {
  const computer = new ComputerPlayer({
    chooseMove: vi.fn().mockResolvedValueOnce('a1-a8').mockResolvedValue('a1-b2'),
  });
  const turn = computerTurn(matchAfter('d8-c7'));
  expect(await computer.attend(turn)).toEqual({ type: 'failed', error: computer.failure });
  expect(await computer.attend(turn)).toBeUndefined();
  computer.stop();
  expect(await computer.attend(turn)).toMatchObject({ move: 'a1-b2' });
});

test.each([
  [async () => ({ winner: 'draw', score: 0 }), 'accept'],
  [async () => ({ winner: 'geese', score: 1 }), 'decline'],
  [async (game) => ({ score: game.turn === 'geese' ? -0.2 : 0.2 }), 'accept'],
  [async () => ({ score: 0 }), 'decline'],
  [undefined, 'decline'],
])("it answers the offer of a draw, even on the person's turn: %#", async (analyse, type) => {
  const { match } = applyCommand(matchAfter(), { type: 'offer', kind: 'draw', side: 'fox' }, 0);
  const computer = new ComputerPlayer({ chooseMove: vi.fn(), analyse });
  expect(await computer.attend(computerTurn(match))).toMatchObject({ type, kind: 'draw', side: 'geese' });
});
