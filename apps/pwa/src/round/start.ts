import { computerOf, nextMatch } from '@fox-geese/match';
import { copyGame, type Game, type GameData, opponent, type Side, sides } from '@fox-geese/rules';
import { roomAddress } from '../live/server.ts';
import { navigate } from '../platform/address.ts';
import { getGame } from '../storage/games.ts';
import {
  type GameDraft,
  isRecord,
  nearSide,
  newId,
  newSavedGame,
  nextGameId,
  ownSide,
  parseSavedGame,
  type SavedGame,
  salvage,
} from '../storage/saved-game.ts';
import { openRoomOf } from '../storage/seats.ts';
import { changeSettings, chosenVariant, settings } from '../storage/settings.ts';
import { against, chosenGame, faceToFace } from './choices.ts';

/** The screen on which a saved game is played on, or replayed once it is over. */
export function gameAddress(saved: SavedGame): string {
  const { id, mode, outcome, clock, pair } = saved;
  const room = openRoomOf(saved);
  if (room) return roomAddress(room);
  // A plain game against level 0 is shown as a child needs it.
  const isGentle = mode === 'computer' && computerOf(saved)?.level === 0 && !clock && !pair;
  const playing = isGentle ? 'gentle' : mode === 'wooden' ? mode : 'play';
  const screen = mode === 'study' ? 'analysis' : outcome ? 'play' : playing;
  return `#/${screen}/${encodeURIComponent(id)}`;
}

/** Goes to the board. Until a person moves, a game lives in the history entry, so the library gets no empty games. */
export function openGame(draft: GameDraft, { replace = false } = {}): void {
  const saved = newSavedGame(draft);
  navigate(gameAddress(saved), { replace, state: saved });
}

/** The games of this visit that the library does not have, for the screens that lead back to them. */
export const drafts = new Map<string, SavedGame>();

/** A stored game, or the copy in the history entry or among the drafts, where that is all there is, or the newer. */
export async function findGame(id: string): Promise<SavedGame | undefined> {
  const copies = [drafts.get(id), parseSavedGame(history.state)];
  let found = await getGame(id);
  for (const copy of copies) {
    const isNewer = copy && (!found || (copy.revision >= found.revision && copy.updatedAt > found.updatedAt));
    if (isNewer && copy.id === id) found = salvage(copy) ?? found;
  }
  if (!found?.pair?.first) return found;
  const { allGames, scoredFrom } = await import('../storage/library.ts');
  return scoredFrom(await allGames())(found);
}

/** Whether there is more to do in it: moves, a link to send, or the second of two games. */
export const goesOn = (saved: SavedGame): boolean =>
  isRecord(saved)
    ? openRoomOf(saved) !== undefined
    : sides.some((side) => saved.players[side].kind === 'here') &&
      (!saved.outcome || saved.unsent === true || saved.pair?.first === null);

/** Has the app open on this game. One that is not stored yet must not hide one that is. */
export async function makeCurrent({ id }: SavedGame, isStored: boolean): Promise<void> {
  const { current } = settings();
  const rival = isStored || current === id ? undefined : await getGame(current);
  if (current !== id && current === settings().current && !(rival && goesOn(rival)))
    changeSettings({ current: id });
}

/** The game that the app opens on: the one in progress, the first of two until the second begins, or a new one. */
export async function currentGame(): Promise<SavedGame> {
  const { current } = settings();
  if (!current) changeSettings({ newcomer: true });
  const saved = current ? await findGame(current) : undefined;
  const second =
    saved?.outcome && saved.pair?.first === null && !saved.unsent && (await findGame(nextGameId(saved)));
  const latest = second || saved;
  if (latest && goesOn(latest)) return latest;
  return newSavedGame(chosenGame(chosenVariant(settings().game)));
}

/** The same game again with the players on the other sides: a rematch, or the second of two games. */
export function rematch(saved: SavedGame, near = nearSide(saved)): void {
  const { mode, pair } = saved;
  const next = nextMatch(saved, mode === 'link' || pair?.first === null ? nextGameId(saved) : newId());
  const own = ownSide(next);
  const { fox, geese } = settings().names;
  if (own && settings().side !== 'random') changeSettings({ side: own });
  else if (!own && mode !== 'link') changeSettings({ names: { fox: geese, geese: fox } });
  openGame({ ...next, mode, orientation: own ? undefined : opponent(near) });
}

/**
 * Goes to the board with a new game that carries on from any position or moves. The computer takes the `computer`
 * side, at the remembered level unless one is given. Without it, two people play.
 */
export function startGame(
  from: Game | GameData,
  { computer, level = settings().level }: { computer?: Side; level?: number } = {},
): void {
  const players = computer ? against(opponent(computer), { kind: 'computer', level }) : faceToFace();
  const game = copyGame(from);
  openGame({ ...game.toJSON(), outcome: game.result, players, mode: computer ? 'computer' : 'friend' });
}

/** Two people at a plain board, who tap their moves in. */
export function startByHand(variant: string): void {
  openGame({ variant, moves: [], players: faceToFace(), byHand: true, mode: 'wooden' });
}
