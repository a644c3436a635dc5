// The small tasks that first lessons are made of, and how answers to them are judged.
import { copyGame, type Game, lastMoveDetail, makeSquare, moveDetails, type Side } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import type { Judge } from '../drill/judges.ts';

/** What the learner's last move must do. */
export type Feat =
  /** Any move that the rules allow. */
  | 'move'
  | 'win'
  | 'exit'
  | { takes: number }
  /** One of some squares, with spaces between. */
  | { lands: string };

export interface Exercise {
  id: string;
  words: Sentence;
  /** The start of the game by default. The side to move is the learner's. */
  position?: string;
  feat: Feat;
  /** The other side makes the first of these that is legal, or else any quiet move. The learner has one move more. */
  replies?: string;
}

function isDone(feat: Feat, game: Game, side: Side): boolean {
  const last = lastMoveDetail(game);
  if (!last) return false;
  if (feat === 'move') return true;
  if (feat === 'win') return game.result?.winner === side;
  if (feat === 'exit') return last.kind === 'exit';
  if ('takes' in feat) return last.captures.length >= feat.takes;
  return last.path.slice(-1).some((square) => feat.lands.split(' ').includes(makeSquare(square)));
}

/** Accepts every move from which the feat can still be done in time. The other side plays along. */
export function exerciseJudge({ feat, replies }: Exercise, side: Side): Judge {
  const script = replies?.split(' ') ?? [];

  function reply(game: Game): string {
    const legal = moveDetails(game);
    const scripted = script.find((move) => legal.some(({ text }) => text === move));
    return scripted ?? (legal.find(({ captures }) => captures.length === 0) ?? legal[0]).text;
  }

  function works(game: Game, move: string, left: number): boolean {
    const after = copyGame(game);
    after.play(move);
    if (isDone(feat, after, side)) return true;
    if (left <= 1) return false;
    while (!after.result && after.turn !== side) after.play(reply(after));
    return after.moves().some((next) => works(after, next, left - 1));
  }

  return {
    playsOn: (game) => !isDone(feat, game, side),
    async mark(game) {
      const left = script.length + 1 - Math.floor(game.history.length / 2);
      const right = game.moves().filter((move) => works(game, move, left));
      return { right, slower: game.moves().filter((move) => !right.includes(move)), demand: { goal: 'win' } };
    },
    reply: async (game) => reply(game),
  };
}
