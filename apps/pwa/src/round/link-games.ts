// Games by link. Each end keeps its own copy of the match, and a link is a picture of the sender's.
import { computerOf, gameOf, type Offer, type Players } from '@fox-geese/match';
import { copyGame, opponent, type Side } from '@fox-geese/rules';
import type { SharedGame } from '../storage/link.ts';
import { continues, isOpen, isRecord, newSavedGame, type SavedGame } from '../storage/saved-game.ts';
import { settings } from '../storage/settings.ts';
import { ownSide } from './sides.ts';
import { person } from './start.ts';

const linkIdOf = ({ id, linkId }: SavedGame): string => linkId ?? id;

/** Whether a link can add moves to it. The computer's games and records are only ever shown. */
const takesLinks = (saved: SavedGame): boolean => !isRecord(saved) && !computerOf(saved);

function nameOf({ players }: SavedGame, side: Side): string | undefined {
  const player = players[side];
  return player.kind === 'computer' ? undefined : player.name;
}

/** The side that whoever gets a link to this game is to play. */
function receiversSide(saved: SavedGame): Side | undefined {
  if (!takesLinks(saved)) return undefined;
  const own = ownSide(saved);
  return own ? opponent(own) : isOpen(saved) ? gameOf(saved).turn : undefined;
}

export function sharedGame(saved: SavedGame): SharedGame {
  const { variant, position, moves, outcome, offer, pair } = saved;
  const side = receiversSide(saved);
  const names = { fox: nameOf(saved, 'fox'), geese: nameOf(saved, 'geese') };
  const offersDraw = offer?.kind === 'draw' && offer.status === 'open' && offer.by !== side;
  return { variant, position, moves, outcome, match: { id: linkIdOf(saved), side, names, offersDraw, pair } };
}

function seat(own: Side | undefined, name: (side: Side) => string | undefined): Players {
  const player = (side: Side): Players[Side] =>
    own && side !== own ? person(name(side), 'elsewhere') : person(name(side) ?? (own && settings().name));
  return { fox: player('fox'), geese: player('geese') };
}

/** The players once a link has been sent. In a game that had no sides yet, the receiver has the next move. */
export function playersOnSending(saved: SavedGame): Players {
  const side = receiversSide(saved);
  return side && !ownSide(saved) ? seat(opponent(side), (one) => nameOf(saved, one)) : saved.players;
}

/** `saved` as the link has it. Each player has the last word on their own name, and sides are taken only once. */
export function follow(saved: SavedGame, link: SharedGame): SavedGame {
  const { moves, outcome = null, match } = link;
  const own = ownSide(saved) ?? match?.side;
  const name = (side: Side): string | undefined =>
    side === own ? (nameOf(saved, side) ?? match?.names[side]) : (match?.names[side] ?? nameOf(saved, side));
  const offer: Offer | null =
    match?.offersDraw && match.side && !outcome
      ? { kind: 'draw', by: opponent(match.side), status: 'open' }
      : null;
  return {
    ...saved,
    mode: 'link',
    linkId: match && match.id !== saved.id ? match.id : saved.linkId,
    moves,
    outcome,
    offer,
    players: seat(own, name),
    epoch: saved.epoch + 1,
    clock: null,
    byHand: false,
  };
}

/** The link's game for someone who does not have it. `id` is given where the link's own is free to use. */
export function gameFromLink(link: SharedGame, id?: string): SavedGame {
  const { variant, position, outcome, match } = link;
  const orientation = match?.side || outcome ? undefined : copyGame(link).turn;
  const blank = newSavedGame({
    id,
    variant,
    position,
    moves: [],
    mode: 'link',
    pair: match?.pair,
    orientation,
  });
  return follow(blank, link);
}

export type Arrival =
  | { kind: 'new' }
  /** The link brings moves, an ending or an offer, and `saved` has them. */
  | { kind: 'news'; saved: SavedGame }
  /** The library has all that the link holds, or more. `own` is a link that was sent from here. */
  | { kind: 'same' | 'older' | 'own'; saved: SavedGame }
  /** One end has taken something back, so the player must choose. */
  | { kind: 'conflict'; saved: SavedGame };

function compare(saved: SavedGame, link: SharedGame): Arrival {
  const own = ownSide(saved);
  const sentFromHere = own !== undefined && link.match?.side === opponent(own);
  const behind = continues(saved, link);
  const level = behind && saved.moves.length === link.moves.length;
  const resigns = link.outcome?.reason === 'resignation' && link.outcome.winner === own;
  if (behind && sentFromHere && (saved.outcome || !link.outcome)) return { kind: 'own', saved };
  if (takesLinks(saved) && !saved.outcome) {
    const offers = link.match?.offersDraw && saved.offer?.by !== opponent(link.match.side ?? 'fox');
    if (continues(link, saved) && (!level || link.outcome || offers))
      return { kind: 'news', saved: follow(saved, link) };
    // A resignation that crossed with a move still stands.
    if (behind && resigns) return { kind: 'news', saved: follow(saved, { ...link, moves: saved.moves }) };
  }
  const sameEnding = link.outcome?.winner === saved.outcome?.winner;
  if (level && sameEnding) return { kind: 'same', saved };
  if (behind && (sameEnding || !link.outcome)) return { kind: 'older', saved };
  const sameStart = continues(link, { ...saved, moves: [] });
  return takesLinks(saved) && sameStart ? { kind: 'conflict', saved } : { kind: 'new' };
}

const closest = ['same', 'news', 'own', 'older', 'conflict'];

/** What a link means to the games in the library. */
export function arrive(link: SharedGame, library: readonly SavedGame[]): Arrival {
  const { match, moves } = link;
  const best = (games: SavedGame[], kinds: string[]): Arrival | undefined =>
    games
      .sort((a, b) => b.moves.length - a.moves.length)
      .map((saved) => compare(saved, link))
      .filter(({ kind }) => kinds.includes(kind))
      .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind))[0];
  const named = library.filter((saved) => linkIdOf(saved) === match?.id);
  // The first release's links name no match, and its games have no sides. Those are known by their moves alone.
  const unnamed = library.filter(
    (saved) =>
      saved.mode === 'link' &&
      (!saved.outcome || saved.moves.length === moves.length) &&
      (!match || !(ownSide(saved) || saved.linkId)),
  );
  if (named.length > 0) return best(named, closest) ?? { kind: 'new' };
  if (moves.length === 0) return { kind: 'new' };
  return best(unnamed, match ? ['news'] : ['same', 'news', 'older']) ?? { kind: 'new' };
}
