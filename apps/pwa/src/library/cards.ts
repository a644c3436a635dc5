// The library's cards, and the search that knows every word on them.

import { computerOf, gameOf, moversOf } from '@fox-geese/match';
import { copyGame, type Game, type GameData, opponent, type Side, sides, variantOf } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { appChanges } from '../platform/changes.ts';
import { locale } from '../platform/language.ts';
import { describeOccasion, givenName, playerName } from '../round/players.ts';
import { describeMatchResult, describeState, isVacant } from '../round/score.ts';
import { gameAddress } from '../round/start.ts';
import { attempt } from '../storage/attempt.ts';
import { unsaved } from '../storage/games.ts';
import type { Library } from '../storage/library.ts';
import { ownSide, type SavedGame, salvage } from '../storage/saved-game.ts';
import { t as app, tool } from '../ui/controls.ts';
import { thumbnail } from '../ui/game-card.ts';
import { titleOf } from '../ui/game-names.ts';
import { fold } from './fold.ts';
import { t } from './messages.ts';
import { exportGame } from './transfer.ts';

// Making a format is slow, and a search dates every game.
const makeFormats = (): Intl.DateTimeFormat[] => [
  new Intl.DateTimeFormat(locale(), { timeStyle: 'short' }),
  new Intl.DateTimeFormat(locale(), { dateStyle: 'medium' }),
];
let [timeFormat, dayFormat] = makeFormats();
appChanges.subscribe(() => ([timeFormat, dayFormat] = makeFormats()));

function formatWhen(time: number): string {
  const today = new Date(time).toDateString() === new Date().toDateString();
  return today ? t('today', { time: timeFormat.format(time) }) : dayFormat.format(time);
}

/** Whose turn it is, and how many moves the first player has made. `start` is the game before its first move. */
export function progressOf(start: Game, saved: GameData): { turn: Side; count: number } {
  const plies = saved.moves.length;
  // Only a game that places pieces can give a side two plies in a row. The others need no replay.
  if (!variantOf(start).phase)
    return { turn: plies % 2 ? opponent(start.turn) : start.turn, count: Math.ceil(plies / 2) };
  // A replay is remembered for as long as its list of moves lives, which a whole library's should not be.
  const copy = { ...saved, moves: [...saved.moves] };
  const movers = moversOf(copy);
  const turns = movers.filter((side, ply) => side === start.turn && side !== movers[ply - 1]);
  return { turn: gameOf(copy).turn, count: turns.length };
}

function playersOf(saved: SavedGame): string {
  const names = sides.map((side) => playerName(saved, side));
  return computerOf(saved) || !names.some(Boolean) ? '' : names.map((name) => name ?? '?').join(' – ');
}

const warning = (text: string): TemplateResult => html`<span class="badge bad">${text}</span>`;

/** One game of the library, or what is left of it. */
export function renderEntry(stored: SavedGame | undefined, remove: () => void): TemplateResult {
  const saved = stored && salvage(stored);
  const deleteTool = tool('trash', app('delete'), remove, { bare: true });
  if (!saved)
    return html`<li class="card beside" tabindex="-1"><p class="muted">${warning(t('damaged'))} ${t('unreadable')}</p>${deleteTool}</li>`;
  const game = copyGame(saved);
  const { turn, count } = progressOf(copyGame(saved, 0), saved);
  const players = playersOf(saved);
  const matchResult = describeMatchResult(saved);
  const when = saved.updatedAt && formatWhen(saved.updatedAt);
  const tone = saved.outcome ? (saved.outcome.winner === ownSide(saved) ? 'good' : '') : 'open';
  return html`<li class="card beside" tabindex="-1">
    <a class="pictured" href=${gameAddress(saved)}>
      ${thumbnail(saved.variant, game.position)}
      <div>
        <h2 class="truncate">${titleOf(variantOf(game))}</h2>
        <p class="muted small truncate">${players ? html`<span translate="no">${players}</span> · ` : nothing}${describeOccasion(saved)}</p>
        <p class="row muted small">
          <span class="badge truncate ${tone}">${describeState(saved, game, turn)}</span>
          ${matchResult ? html`<span class="badge">${matchResult}</span>` : nothing}
          ${saved.moves.length < stored.moves.length ? warning(t('partlyDamaged')) : nothing}
          ${unsaved.has(saved.id) ? warning(t('notSaved')) : nothing}
          <span>${t('moves', { count })}${when ? html` · <time translate="no">${when}</time>` : nothing}</span>
        </p>
      </div>
    </a>
    <div class="column">${tool('download', t('export'), () => exportGame(saved), { bare: true })}${deleteTool}</div>
  </li>`;
}

export interface LibrarySearch {
  /** Words to find on a game's card, or in its tags. */
  words: string;
  show: 'all' | 'unfinished' | 'finished';
}

/** A lone digit stays with the word before it, so that "level 3" is not found in "level 2" and "3 moves". */
const termsOf = (words: string): string[] =>
  fold(words)
    .replace(/\s+/g, ' ')
    .match(/\S+(?: \d(?!\S))?/g) ?? [];

/** The words on a game's card. Throws if the game is damaged. Wording is slow, and most games share theirs. */
function cardWords(saved: SavedGame, made: Map<string, unknown>): string[] {
  /** `key` names all that the result depends on. */
  const once = <T>(key: string, make: () => T): T =>
    (made.has(key) ? made : made.set(key, make())).get(key) as T;
  const { variant, position, mode, players, outcome, updatedAt } = saved;
  const start = once(`start ${variant} ${position}`, () => copyGame(saved, 0));
  const { turn, count } = progressOf(start, saved);
  const who = `${mode} ${JSON.stringify(players)}`;
  const winner = sides.map((side) => side === outcome?.winner && givenName(saved, side));
  const state = `${variant} ${who} ${turn} ${outcome?.winner} ${winner} ${isVacant(saved)}`;
  const untagged = { ...saved, tags: undefined };
  const day = new Date(updatedAt).setHours(0, 0, 0, 0);
  const isToday = day === once('today', () => new Date().setHours(0, 0, 0, 0));
  const when = isToday ? Math.floor(updatedAt / 60_000) : day;
  return [
    once(`title ${variant}`, () => titleOf(variantOf(start))),
    once(`players ${who}`, () => sides.map((side) => playerName(untagged, side)).join(' ')),
    once(`occasion ${who}`, () => describeOccasion(untagged)),
    once(`state ${state}`, () => describeState(saved, start, turn)),
    (outcome && saved.pair?.first && describeMatchResult(saved)) || '',
    once(`length ${count}`, () => t('moves', { count })),
    updatedAt ? once(`when ${when}`, () => formatWhen(updatedAt)) : '',
  ];
}

/** Searches the library. Each game is put into words once. */
export class Finder {
  readonly #texts = new WeakMap<SavedGame, string>();
  readonly #made = new Map<string, unknown>();

  /** The ids of the games that fit. */
  find(library: Library, { words, show }: LibrarySearch): string[] {
    const wanted = termsOf(words);
    const fits = (game?: SavedGame): unknown =>
      game &&
      show !== (game.outcome ? 'unfinished' : 'finished') &&
      wanted.every((word) => this.#textOf(game).includes(word));
    return [...library.keys()].filter((id) => (show === 'all' && !wanted.length) || fits(library.get(id)));
  }

  #textOf(stored: SavedGame): string {
    const known = this.#texts.get(stored);
    if (known) return known;
    const wordsOf = (game?: SavedGame): string[] | undefined =>
      game && attempt(() => cardWords(game, this.#made));
    const words = wordsOf(stored) ?? wordsOf(salvage(stored)) ?? [];
    const text = fold([...words, ...Object.values(stored.tags ?? {}), stored.variant].join(' '));
    this.#texts.set(stored, text);
    return text;
  }
}
