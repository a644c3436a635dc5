// Two copies of a match meet when one comes by link, in a file, from a server or from another tab.

import { opponent, type Side, sharedLength, sides, type Winner } from '@fox-geese/rules';
import { bySide, endedByChoice, takebackPly } from './match.ts';
import { continues, gameOf, moversOf } from './played.ts';
import type { Match, Offer, Player } from './schema.ts';

/** What another copy is to ours, the closest first. The last two have lost something that ours has. */
export const relations = ['same', 'newer', 'older', 'taken-back', 'apart'] as const;
export type Relation = (typeof relations)[number];

export interface Merged<Copy extends Match> {
  relation: Relation;
  /** Our copy with whatever is newer in theirs or, where they differ, as it would be if it followed theirs. */
  match: Copy;
}

const timesWithdrawn = ({ withdrawn = [] }: Match, winner: Winner): number =>
  withdrawn.filter((one) => one === winner).length;

/** A copy without any ending that `other` has since taken back. */
function unlessWithdrawn(copy: Match, other: Match): Match {
  const winner = endedByChoice(copy) && copy.outcome?.winner;
  return winner && timesWithdrawn(other, winner) > timesWithdrawn(copy, winner)
    ? { ...copy, outcome: null }
    : copy;
}

/** Whether `copy` has all the moves of `other`, and its result. */
const holds = (copy: Match, other: Match): boolean =>
  continues(copy, other) && (!other.outcome || copy.outcome?.winner === other.outcome.winner);

/** A resignation stands, though the winner's move crossed with it. */
function crossed(resigned: Match, played: Match): boolean {
  const { outcome, moves } = resigned;
  if (outcome?.reason !== 'resignation' || played.outcome || !continues(played, resigned)) return false;
  return !moversOf(played).includes(opponent(outcome.winner as Side), moves.length);
}

/** The epoch also counts an ending that the moves do not give. */
const takebacksIn = (match: Match): number => match.epoch - Number(!!match.outcome && !gameOf(match).result);

function wasTakenBack(ours: Match, theirs: Match): boolean {
  if (ours.outcome || takebacksIn(theirs) <= takebacksIn(ours)) return false;
  const shared = sharedLength(ours.moves, theirs.moves);
  return sides.some((side) => shared >= (takebackPly(ours, side) ?? Number.POSITIVE_INFINITY));
}

/** The copy whose game counts, and whether that loses anything of ours. */
function lead(ours: Match, theirs: Match): [Relation, Match] {
  const isDistant = sides.some((side) => ours.players[side].kind === 'elsewhere');
  if (holds(theirs, ours)) return holds(ours, theirs) ? ['same', ours] : ['newer', theirs];
  if (wasTakenBack(ours, theirs)) return ['taken-back', theirs];
  if (holds(ours, theirs)) return ['older', ours];
  if (!isDistant) return ['apart', theirs];
  if (crossed(theirs, ours)) return ['newer', { ...ours, outcome: theirs.outcome }];
  if (crossed(ours, theirs)) return ['older', ours];
  // A game has one result, though the clock of a restored server runs out.
  return ours.outcome && continues(ours, theirs) ? ['older', ours] : ['apart', theirs];
}

/** Of two offers in one position. An answer comes after its question. */
function laterOffer(ours: Offer | null, theirs: Offer | null): Offer | null {
  if (!ours || !theirs) return ours ?? theirs;
  const isSame = ours.kind === theirs.kind && ours.by === theirs.by;
  return isSame === (ours.status === 'open') ? theirs : ours;
}

const isPlayedHere = ({ players }: Match): boolean => sides.some((side) => players[side].kind === 'here');

/** Who sits at this device is for it alone to say, and so is their name. */
function mergePlayer(ours: Player, theirs: Player, isNewer: boolean): Player {
  if (ours.kind === 'computer' || theirs.kind === 'computer' || !theirs.name) return ours;
  return !ours.name || (isNewer && ours.kind === 'elsewhere') ? { ...ours, name: theirs.name } : ours;
}

export function mergeMatch<Copy extends Match>(ours: Copy, theirs: Match): Merged<Copy> {
  const [relation, game] = lead(unlessWithdrawn(ours, theirs), unlessWithdrawn(theirs, ours));
  if (relation === 'older') return { relation, match: ours };

  const { moves, outcome, clock, chosen } = game;
  const isLevel = relation === 'same';
  const known = isPlayedHere(ours) ? ours.players : theirs.players;
  const players = bySide((side) => mergePlayer(known[side], theirs.players[side], !isLevel));
  const offer = isLevel ? laterOffer(ours.offer, theirs.offer) : game.offer;
  const withdrawn = ([...sides, 'draw'] as const).flatMap((winner) =>
    Array<Winner>(Math.max(timesWithdrawn(ours, winner), timesWithdrawn(theirs, winner))).fill(winner),
  );
  const match: Copy = {
    ...ours,
    moves,
    outcome,
    clock,
    chosen,
    players,
    offer: outcome && offer?.kind !== 'rematch' ? null : offer,
    withdrawn: withdrawn.length > 0 ? withdrawn : undefined,
    epoch: Math.max(ours.epoch, theirs.epoch),
  };
  const news = ({ outcome, offer, players, withdrawn }: Match): string =>
    JSON.stringify([outcome, offer, players.fox, players.geese, withdrawn?.length]);
  return { relation: isLevel && news(match) !== news(ours) ? 'newer' : relation, match };
}
