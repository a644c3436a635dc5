import { grid, ranksOf } from '../board.ts';
import { EXIT, kindOf, PLACE } from '../move.ts';
import { DOG, FOX, FOX_SIDE, GEESE_SIDE, GOOSE, SHEPHERD } from '../piece.ts';
import type { Position } from '../position.ts';
import { type GameDefinition, type Goal, option, type Placement, startOption } from '../rules.ts';
import { anyDirection, fileOf, forward, sideways, squareAt } from '../square.ts';
import { allHold } from './shared.ts';

const board = grid(9, 6);
const lastRank = ranksOf(board, 6);
const fold = ranksOf(board, 1, 2).filter((square) => fileOf(square) !== 4);
const DOGS = 3;
const SHEPHERD_PRICE = 5;
const dogPlacements: Placement[] = [3, 4, 5].map((rank) => ({
  piece: DOG,
  squares: ranksOf(board, rank),
  text: `on rank ${rank}`,
}));

const ahead: Goal = { winner: 'geese', text: 'The shepherd is ahead in counters' };
const behind: Goal = { winner: 'fox', text: 'The thief is ahead in counters' };
const level: Goal = { winner: 'draw', text: 'The counters are level' };
const byCounters = ({ counter }: Position): Goal => (counter > 0 ? ahead : counter < 0 ? behind : level);

/** Dogs can be captured, so a missing one is taken as unplaced only while all else stands as it began. */
function dogsToPlace(position: Position): number {
  const { cells, counts, turn } = position;
  const untouched =
    turn === FOX_SIDE &&
    cells[squareAt(4, 0)] === SHEPHERD &&
    cells[squareAt(4, 5)] === FOX &&
    allHold(position, fold, GOOSE);
  return untouched ? DOGS - counts[DOG] : 0;
}

export const schapendief: GameDefinition = {
  id: 'schapendief',
  name: 'De Schapendief',
  aliases: ['The Sheep Thief'],
  options: [
    startOption('dogs'),
    option('rules', 'Captures', [
      ['horn', 'The thief takes sheep, the shepherd takes dogs'],
      ['plain', 'The thief takes only the shepherd'],
    ]),
  ],
  rules: ({ start, rules }) => ({
    board,
    start: start === 'free' ? '4f4/9/9/9/GGGG1GGGG/GGGGSGGGG f' : '4f4/5d3/4d4/3d5/GGGG1GGGG/GGGGSGGGG g',
    sides: { fox: { name: 'thief', plural: false }, geese: { name: 'shepherd', plural: false } },
    pieces: {
      f: {
        name: 'thief',
        plural: 'thieves',
        count: [1, 1],
        slide: { directions: anyDirection, captures: rules === 'horn' ? [GOOSE, SHEPHERD] : [SHEPHERD] },
      },
      d: {
        name: 'dog',
        plural: 'dogs',
        count: [0, DOGS],
        slide: { directions: sideways, range: [2, 2], captures: [GOOSE] },
      },
      G: {
        name: 'sheep',
        plural: 'sheep',
        count: [0, fold.length],
        slide: { directions: forward },
        exits: lastRank,
      },
      S: {
        name: 'shepherd',
        plural: 'shepherds',
        count: [0, 1],
        slide: { directions: anyDirection, captures: rules === 'horn' ? [DOG] : [] },
        exits: lastRank,
      },
    },
    counter: {
      name: 'score',
      range: [-fold.length - SHEPHERD_PRICE, fold.length],
      label: "Shepherd's score",
    },
    passes: ['fox', 'geese'],
    ...(start === 'free' && {
      phase: { name: 'unplaced', range: [0, DOGS], implied: dogsToPlace },
      placement: ({ phase }) => (phase ? dogPlacements[DOGS - phase] : undefined),
    }),
    after(position, move, removed) {
      const kind = kindOf(move);
      if (kind === PLACE) position.turn = --position.phase ? FOX_SIDE : GEESE_SIDE;
      else if (removed === GOOSE) position.counter += kind === EXIT ? 1 : -1;
      else if (removed === SHEPHERD && kind !== EXIT) position.counter -= SHEPHERD_PRICE;
    },
    goal: (position) => (position.sideCounts[GEESE_SIDE] === 0 ? byCounters(position) : undefined),
    stalled: byCounters,
  }),
};
