import { computerOf } from '@fox-geese/match';
import { copyGame, type Game, type GameData, opponent, type Side, sides, variantOf } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { appChanges } from '../platform/changes.ts';
import { locale } from '../platform/language.ts';
import { describeOccasion, playerName } from '../round/players.ts';
import { describeMatchResult, describeState } from '../round/score.ts';
import { gameAddress } from '../round/start.ts';
import { unsaved } from '../storage/games.ts';
import { ownSide, type SavedGame, salvage } from '../storage/saved-game.ts';
import { tool } from '../ui/controls.ts';
import { thumbnail } from '../ui/game-card.ts';
import { titleOf } from '../ui/game-names.ts';
import { t } from './messages.ts';
import { exportGame } from './transfer.ts';

// Making a format is slow, and a search dates every game.
const makeFormats = (): Intl.DateTimeFormat[] => [
  new Intl.DateTimeFormat(locale(), { timeStyle: 'short' }),
  new Intl.DateTimeFormat(locale(), { dateStyle: 'medium' }),
];
let [timeFormat, dayFormat] = makeFormats();
appChanges.subscribe(() => ([timeFormat, dayFormat] = makeFormats()));

export function formatWhen(time: number): string {
  const today = new Date(time).toDateString() === new Date().toDateString();
  return today ? t('today', { time: timeFormat.format(time) }) : dayFormat.format(time);
}

/** Whose turn it is, and how many moves the first player has made. `start` is the game before its first move. */
export function progressOf(start: Game, saved: GameData): { turn: Side; count: number } {
  const plies = saved.moves.length;
  // Only a game that places pieces can give a side two plies in a row. The others need no replay.
  if (!variantOf(start).phase)
    return { turn: plies % 2 ? opponent(start.turn) : start.turn, count: Math.ceil(plies / 2) };
  const game = copyGame(start);
  let count = 0;
  let last: Side | undefined;
  for (const move of saved.moves) {
    if (game.turn === start.turn && last !== game.turn) count++;
    last = game.turn;
    game.play(move);
  }
  return { turn: game.turn, count };
}

function playersOf(saved: SavedGame): string {
  const names = sides.map((side) => playerName(saved, side));
  return computerOf(saved) || !names.some(Boolean) ? '' : names.map((name) => name ?? '?').join(' – ');
}

const warning = (text: string): TemplateResult => html`<span class="badge bad">${text}</span>`;

/** One game of the library, or what is left of it. The search must know every word on it. */
export function renderEntry(stored: SavedGame | undefined, remove: () => void): TemplateResult {
  const saved = stored && salvage(stored);
  const deleteTool = tool('trash', t('delete'), remove, { bare: true });
  if (!saved)
    return html`<li class="card" tabindex="-1"><p class="muted">${warning(t('damaged'))} ${t('unreadable')}</p>${deleteTool}</li>`;
  const game = copyGame(saved);
  const { turn, count } = progressOf(copyGame(saved, 0), saved);
  const players = playersOf(saved);
  const matchResult = describeMatchResult(saved);
  const when = saved.updatedAt && formatWhen(saved.updatedAt);
  const tone = saved.outcome ? (saved.outcome.winner === ownSide(saved) ? 'good' : '') : 'open';
  return html`<li class="card" tabindex="-1">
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
    <div>${tool('download', t('export'), () => exportGame(saved), { bare: true })}${deleteTool}</div>
  </li>`;
}
