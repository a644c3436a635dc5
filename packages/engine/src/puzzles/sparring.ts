// Two quick, human-looking players for any game. They end games several times as soon as the evaluation would.

import {
  FOX_SIDE,
  fromOf,
  kindOf,
  type Move,
  memoised,
  movesOf,
  PLACE,
  type Position,
  type Random,
  resultOf,
  sides,
  toOf,
  victimCount,
} from '@fox-geese/rules';
import { Territory } from '../evaluation/territory.ts';

const WINNING = 1000;
const PIECE = 30;
/** A fox with this many points to walk to is not cramped at all. */
const AMPLE_ROOM = 20;

const territoryOf = memoised((variant: Position['variant']) => new Territory(variant));

/** How many points the fox side stands on or could walk to if nothing else moved. */
function roomOf(position: Position): number {
  const territory = territoryOf(position.variant);
  territory.survey(position);
  return Math.min(AMPLE_ROOM, position.sideCounts[FOX_SIDE] + territory.room);
}

/** How good a move looks at a glance: take, leave nothing to be taken, cramp the other side, and press on. */
function appealOf(position: Position, move: Move): number {
  const mover = position.turn;
  const { depths } = position.variant;
  const to = depths[toOf(move)];
  const from = kindOf(move) === PLACE ? to : depths[fromOf(move)];
  let appeal = PIECE * victimCount(move);
  position.make(move);
  const replies = movesOf(position);
  const winner = resultOf(position, replies.length)?.winner;
  if (winner) appeal += winner === sides[mover] ? WINNING : -WINNING;
  else if (position.turn !== mover) {
    if (replies.some(victimCount)) appeal -= PIECE;
    if (mover === FOX_SIDE) appeal -= 4 * Math.max(...replies.map((reply) => depths[toOf(reply)]));
    else appeal += 3 * (to - from) - from / 2 - Math.min(8, replies.length) - roomOf(position);
  }
  position.unmake();
  return appeal;
}

/** The most appealing of the moves, each misjudged by up to `sloppiness`, where a piece is worth 30. */
export function sparringMove(position: Position, moves: Move[], sloppiness: number, random: Random): Move {
  const appeals = moves.map((move) => appealOf(position, move) + random() * sloppiness);
  return moves[appeals.indexOf(Math.max(...appeals))];
}
