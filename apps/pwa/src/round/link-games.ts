// Games by link. Each end keeps its own copy of the match, and a link is a picture of the sender's.

import { bySide, computerOf, continues, gameOf, type Players } from '@fox-geese/match';
import { opponent, type Side, sides } from '@fox-geese/rules';
import { saveGame } from '../storage/games.ts';
import { gamesIn, readLibrary } from '../storage/library.ts';
import type { SharedGame } from '../storage/link.ts';
import { closestCopy, diverges, type Meeting } from '../storage/merge.ts';
import {
  forkOf,
  isOpen,
  isRecord,
  matchIdOf,
  newSavedGame,
  nextGameId,
  ownSide,
  type SavedGame,
} from '../storage/saved-game.ts';
import { settings } from '../storage/settings.ts';
import { person } from './choices.ts';
import { givenName } from './players.ts';
import type { Round } from './round.ts';

/** Whether a link can add moves to it. The computer's games and records are only ever shown. */
const takesLinks = (saved: SavedGame): boolean => !isRecord(saved) && !computerOf(saved);

/** The side that whoever gets a link to this game is to play. */
function receiversSide(saved: SavedGame): Side | undefined {
  if (!takesLinks(saved)) return undefined;
  const own = ownSide(saved);
  return own ? opponent(own) : isOpen(saved) ? gameOf(saved).turn : undefined;
}

export function sharedGame(saved: SavedGame): SharedGame {
  const { variant, position, moves, outcome, offer, pair, withdrawn } = saved;
  const names = bySide((side) => givenName(saved, side));
  const match = { id: matchIdOf(saved), side: receiversSide(saved), names, offer, pair, withdrawn };
  return { variant, position, moves, outcome, match };
}

/** With the person here on `own`, if that is given, under their remembered name unless they have one. */
function playersWith(own: Side | undefined, game: SavedGame): Players {
  const nameOf = (side: Side): string => givenName(game, side) || (side === own ? settings().name : '');
  return own ? bySide((side) => person(nameOf(side), side === own)) : game.players;
}

/** The link to send now. In a game that had no sides yet, its receiver has the next move. */
export function passOn(round: Pick<Round, 'match' | 'keep'>): SharedGame {
  const { match } = round;
  const side = ownSide(match) ? undefined : receiversSide(match);
  round.keep?.({ unsent: false, players: playersWith(side && opponent(side), match) });
  return sharedGame(round.match);
}

/** A link gives a side in a game that is over only to someone who played the game before it. */
function gameOfLink(link: SharedGame, library: SavedGame[]): SavedGame {
  const { match, annotations: _, ...game } = link;
  const isPlayer = library.some((saved) => ownSide(saved) && nextGameId(saved) === match?.id);
  const own = game.outcome && !isPlayer ? undefined : (match?.side ?? 'both');
  const players = bySide((side) => person(match?.names[side], own === side || own === 'both'));
  const orientation = own === 'both' ? gameOf(link).turn : undefined;
  return newSavedGame({ ...match, ...game, mode: 'link', unsent: false, players, orientation });
}

/** Our copy once it has taken what the link brings. Sides are taken only once. */
function followed({ ours, match }: Meeting, theirs: SavedGame): SavedGame {
  const hasNews = ours.unsent && match.moves.length > theirs.moves.length;
  return {
    ...match,
    mode: 'link',
    linkId: matchIdOf(theirs) === matchIdOf(ours) || !ownSide(theirs) ? ours.linkId : theirs.id,
    players: playersWith(ownSide(match) ?? ownSide(theirs), match),
    epoch: ours.epoch + 1,
    unsent: Boolean(hasNews),
    clock: null,
    byHand: false,
  };
}

/** The first release's links name no match, and its games have no sides. Those are known by their moves alone. */
function unnamedCopy(link: SharedGame, theirs: SavedGame, library: SavedGame[]): Meeting | undefined {
  const { length } = link.moves;
  const isUnnamed = ({ players, linkId, moves }: SavedGame): boolean =>
    sides.every((side) => players[side].kind === 'here') && !linkId && moves.length < length;
  const copies = library
    .filter(({ mode, outcome, moves }) => mode === 'link' && (!outcome || moves.length === length))
    .filter((saved) => !link.match || isUnnamed(saved));
  const closest = length > 0 ? closestCopy(theirs, copies) : undefined;
  return closest && !diverges(closest.relation) ? closest : undefined;
}

/** What a link means to the library. `asNew` is its game as one more in it. */
export type Arrival = { asNew: SavedGame } & (
  | { kind: 'new' }
  /** `saved` has what the link brings. With the other three it is as it was, and `own` is a link sent from here. */
  | { kind: 'newer' | 'same' | 'older' | 'own'; saved: SavedGame }
  /** One end has taken something back, so the player must choose. */
  | { kind: 'conflict'; saved: SavedGame; followed: SavedGame }
);

export function arrive(link: SharedGame, library: SavedGame[], taken: readonly string[]): Arrival {
  const theirs = gameOfLink(link, library);
  // Only a new game is given our name. In a link that was sent from here, it would pass for the friend's.
  const joined = { ...theirs, players: playersWith(ownSide(theirs), theirs) };
  const asNew = taken.includes(joined.id) ? forkOf(joined) : joined;
  const start = { ...theirs, moves: [] };
  const named = library.filter((saved) => matchIdOf(saved) === matchIdOf(theirs));
  const copies = named.filter((saved) => continues(saved, takesLinks(saved) ? start : theirs));
  const closest = named.length === 0 ? unnamedCopy(link, theirs, library) : closestCopy(theirs, copies);
  if (!closest) return { kind: 'new', asNew };
  const { relation, ours } = closest;
  if (takesLinks(ours) && relation === 'newer')
    return { kind: relation, saved: followed(closest, theirs), asNew };
  if (takesLinks(ours) && diverges(relation))
    return { kind: 'conflict', saved: ours, followed: followed(closest, theirs), asNew };
  const own = ownSide(ours);
  const isOwn = own && link.match?.side === opponent(own);
  return { kind: isOwn ? 'own' : relation === 'older' ? relation : 'same', saved: ours, asNew };
}

export async function findArrival(link: SharedGame): Promise<Arrival> {
  const library = await readLibrary();
  return arrive(link, gamesIn(library), [...library.keys()]);
}

/** A mere position is not stored until the player makes a move. An invitation is, since a friend is waiting. */
export async function keepArrival(saved: SavedGame): Promise<SavedGame> {
  const isPosition = saved.revision === 0 && saved.moves.length === 0 && !saved.outcome && !ownSide(saved);
  return isPosition ? saved : saveGame(saved);
}
