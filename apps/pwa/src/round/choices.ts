// The choices that were last made for a new game, and the game that they give.
import { bySide, newMatch, type Player, type Players, type TimeControl, tieBreakOf } from '@fox-geese/match';
import { Game, pick, type Side, sides, type Variant } from '@fox-geese/rules';
import { type GameDraft, newId } from '../storage/saved-game.ts';
import { type Settings, settings } from '../storage/settings.ts';

export const person = (name?: string, isHere = true): Player => ({
  kind: isHere ? 'here' : 'elsewhere',
  name: name || undefined,
});

/** The person here on `side`, under their remembered name, and `other` across the board. */
export const against = (own: Side, other: Player): Players =>
  bySide((side) => (side === own ? person(settings().name) : other));

/** Two people here, under their remembered names. */
export const faceToFace = (): Players => bySide((side) => person(settings().names[side]));

export function chosenClock(): TimeControl | null {
  const { minutes, increment } = settings();
  return minutes > 0 ? { initialMs: minutes * 60_000, incrementMs: increment * 1000 } : null;
}

/** A game that is scored in counters is played twice unless the player says otherwise, to compare them. */
export const choseTwoGames = (variant: Variant): boolean =>
  settings().twoGames[variant.game.id] ?? tieBreakOf(new Game(variant.id)) === 'counters';

/** Who the other player is to be. A wooden board is only where they sit. */
export function chosenOpponent(mode: Settings['opponent']): Exclude<Settings['opponent'], 'wooden'> {
  return mode === 'wooden' ? settings().woodenOpponent : mode;
}

export function chosenSide(): Side {
  const { side } = settings();
  return side === 'random' ? pick(sides, Math.random) : side;
}

/** A new game with the remembered choices. */
export function chosenGame(variant: Variant): GameDraft {
  const { level, opponent } = settings();
  // A live game begins only with an invitation, so the app opens on the computer instead.
  const mode = opponent === 'live' ? 'computer' : opponent;
  const across = chosenOpponent(mode);
  const other: Player = across === 'computer' ? { kind: 'computer', level } : { kind: 'elsewhere' };
  const match = newMatch({
    id: newId(),
    variant: variant.id,
    players: across === 'friend' ? faceToFace() : against(chosenSide(), other),
    clock: mode === 'link' ? null : chosenClock(),
    twoGames: choseTwoGames(variant),
    byHand: mode === 'wooden',
  });
  return { ...match, mode };
}
