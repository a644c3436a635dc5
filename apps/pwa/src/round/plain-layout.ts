import { stepButtons } from '@fox-geese/board/stepper';
import { isComputersTurn, isPaused } from '@fox-geese/match';
import { copyGame, describeTurn, type Outcome, opponent, type Side, variantOf } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { isRecord, ownSide } from '../storage/saved-game.ts';
import { settings } from '../storage/settings.ts';
import { action, type IconName, icon, tool } from '../ui/controls.ts';
import { addressOf, aimOf, counterBadge, nameOf, sidePicture, titleOf } from '../ui/game-names.ts';
import { moveList } from '../ui/move-list.ts';
import { toggleSound } from '../ui/sounds.ts';
import { t } from './messages.ts';
import { playerBar } from './player-bars.ts';
import { describeOccasion, givenName } from './players.ts';
import type { RoundLayout, RoundView } from './round-view.ts';
import { describeEnding, describeLastMove, describeNextMove, isPlainTurn, isWordy } from './words.ts';

/** What the match's owner has to add. */
export interface OwnersNews {
  /** In place of the occasion. */
  place?: string;
  notes?: (string | false | null | undefined)[];
  action?: TemplateResult;
}

export const newGameAddress = ({ game }: RoundView): string =>
  `#/new/${encodeURIComponent(addressOf(variantOf(game)))}`;

export const menuTool = (view: RoundView, bare = true): TemplateResult =>
  tool('menu', t('menu'), view.opener('openGameMenu'), { bare });

/** That others are watching, and that other games are waiting. */
export const signs = ({ match }: RoundView): TemplateResult =>
  html`<show-control match=${match.id}></show-control><waiting-games .except=${match.id}></waiting-games>`;

export function header(view: RoundView, tools: unknown, place?: string): TemplateResult {
  const variant = variantOf(view.game);
  return html`<header>
    <div>
      <h1 title=${nameOf(variant)}>${titleOf(variant)}</h1>
      <p class="muted">${[view.notes?.describeScore(view.match), place ?? describeOccasion(view.match)].filter(Boolean).join(' · ')}</p>
    </div>
    ${signs(view)} ${tools} ${menuTool(view)}
  </header>`;
}

/** Both are in the menu too. */
function shortcuts(view: RoundView): TemplateResult {
  const { muted } = settings();
  return html`<span class="roomy">
    <a class="tool" href=${newGameAddress(view)} title=${t('newGame')} aria-label=${t('newGame')}>${icon('plus')}</a>
    ${tool(muted ? 'mute' : 'sound', t(muted ? 'unmute' : 'mute'), toggleSound, { bare: true })}
  </span>`;
}

/** Review, and the next game. A spectator's game is in no library, so it has no review. */
export function afterGameButtons(view: RoundView, look = 'primary'): unknown[] {
  const { match, round } = view;
  const isKept = match.room ? match.outcome && ownSide(match) : match.outcome || isRecord(match);
  const next = t(match.pair?.first === null ? 'secondGame' : 'rematch');
  const review = action('chart', t('review'), `#/review/${encodeURIComponent(match.id)}`);
  return [
    isKept && match.moves.length > 0 && review,
    round.allows('next-game') && action('again', next, view.command({ type: 'next-game' }), look),
  ].filter(Boolean);
}

function actions(view: RoundView): unknown[] {
  const { match, round } = view;
  if (match.mode !== 'link' || round.you.length === 0 || !(match.moves.length > 0 || ownSide(match)))
    return afterGameButtons(view);
  const isDue = match.unsent ?? !view.mayMove;
  const send = action('link', t('sendLink'), view.opener('sendLink'), isDue ? 'primary' : '');
  return [send, ...afterGameButtons(view, isDue ? '' : 'primary')];
}

function describePresent({ round, match, game, hint }: RoundView): string {
  const hinted = hint?.arrows[0] && describeNextMove(game, hint.arrows[0].move);
  const turn = describeTurn(game);
  if (hint) return hinted ? t('hintIs', { move: hinted }) : t('lookingForHint');
  if (round.unsettled) return t('sending');
  if (isRecord(match) && !match.room) return t('unfinished', { turn });
  if (isComputersTurn(match)) return t('thinking');
  if (isPaused(match)) return t('pausedAt', { turn });
  return ownSide(match) === game.turn && isPlainTurn(game) ? t('yourMove') : turn;
}

/** Where the player is looking, or else whose move it is. The arrows stand in for the list of moves. */
function status(view: RoundView, remedy: OwnersNews['action']): TemplateResult {
  const { ply, isPlaying } = view;
  const { length } = view.shown.data.moves;
  const shown = ply === undefined ? view.game : copyGame(view.game, ply);
  const words = ply === undefined ? describePresent(view) : (describeLastMove(shown) ?? t('theStart'));
  const buttons = ply !== undefined && isPlaying ? [] : remedy ? [remedy] : actions(view);
  const step = (name: 'previous' | 'next' | 'last', label: string, to: number): unknown =>
    isPlaying && length > 0 && buttons.length === 0
      ? tool(name, label, () => view.seek(to), { bare: true, disabled: to < 0 || to > length })
      : nothing;
  return html`<div class="status beside">
    ${step('previous', t('previous'), (ply ?? length) - 1)}
    <div class="words"><p role="status">${words}</p>${variantOf(shown).rules.reserve ? nothing : counterBadge(shown)}</div>
    ${buttons} ${step('next', t('next'), (ply ?? length) + 1)}
    ${ply === undefined ? nothing : step('last', t('backToGame'), length)}
  </div>`;
}

function ending(view: RoundView, outcome: Outcome, remedy: OwnersNews['action']): TemplateResult {
  const { match, game } = view;
  const { headline, why } = describeEnding(match, outcome);
  const winner = outcome.winner === 'draw' ? undefined : outcome.winner;
  const name = winner && givenName(match, winner);
  return html`<div class="status beside ending ${outcome.winner === (ownSide(match) ?? outcome.winner) ? 'won' : ''}">
    ${winner && sidePicture(match.variant, winner)}
    <p role="status">
      <strong>${headline}</strong> ${why} ${name && html`<b translate="no">${t('won', { name })}.</b>`}
      ${variantOf(game).rules.score ? counterBadge(game) : nothing}
    </p>
    <div class="actions">${remedy}${actions(view)}</div>
  </div>`;
}

/** Both sides, the far one first, with their trays and clocks. */
export function playerBars(view: RoundView): TemplateResult {
  const { match, near, shown, ply, notes } = view;
  const bar = (side: Side): unknown =>
    playerBar(match, side, notes?.trays(shown.data, ply, side), view.clock(side));
  return html`<div class="players">${[opponent(near), near].map(bar)}</div>`;
}

/** The one thing that a first visit suggests. The board beside it stays playable, for those who need no lesson. */
function welcome({ match: { mode, variant, outcome } }: RoundView): TemplateResult | undefined {
  if (!settings().newcomer || mode !== 'computer' || variant !== 'classic' || outcome) return undefined;
  return html`<div class="welcome stack"><h2>${t('welcome')}</h2>${action('play', t('learnToPlay'), '#/lesson/classic', 'primary')}</div>`;
}

function tools(view: RoundView): TemplateResult {
  const { round, match } = view;
  const { length } = view.shown.data.moves;
  const bare = !view.isPlaying;
  const flip = tool('flip', t('flip'), () => view.flip(), { bare });
  const share = tool('share', t('share'), view.opener('share'), { bare });
  const resign = tool('flag', t('resign'), view.opener('askToResign'));
  const give = (type: 'takeback' | 'redo', name: IconName, label: string): TemplateResult =>
    tool(name, label, view.command({ type }), { disabled: !round.allows(type), repeats: true });
  if (!view.isPlaying)
    return html`${stepButtons(view.ply ?? length, length, (ply) => view.seek(ply))}<span class="roomy">${flip}${share}</span>`;
  // Where someone else owns the match, the computer gives no help.
  if (isRecord(match)) {
    const offerDraw = view.command({ type: 'offer', kind: 'draw', side: round.you[0] });
    return html`${give('takeback', 'undo', t('askTakeback'))}
      ${tool('check', t('offerDraw'), offerDraw, { disabled: !round.allows('offer') })} ${resign}`;
  }
  return html`${give('takeback', 'undo', t('undo'))} ${give('redo', 'redo', t('redo'))}
    ${tool('hint', t('hint'), () => view.askForHint(), { disabled: !view.mayMove })} ${flip}
    <span class="roomy">${resign}${share}</span>`;
}

export function renderPlain(view: RoundView, { place, notes = [], action }: OwnersNews = {}): TemplateResult {
  const { match, ply } = view;
  const empty = view.isPlaying ? t('howToPlay', { aim: aimOf(variantOf(view.game)) }) : t('noMoves');
  return html`<div class="board-layout round ${isWordy(match) ? 'wordy' : ''} ${match.outcome ? 'over' : ''}">
    ${header(view, shortcuts(view), place)} ${view.board()}
    <div class="panel">
      ${playerBars(view)} ${match.outcome ? ending(view, match.outcome, action) : status(view, action)}
      ${view.notes?.gameNotes(view, notes)} ${welcome(view)}
      ${moveList({ game: view.shown.data, ply }, (path) => view.seek(path.length), empty)}
      <div class="toolbar">${tools(view)}</div>
    </div>
  </div>`;
}

/** The board with its players, moves and tools: for most games, and the replay of any. */
export const plainLayout: RoundLayout = {
  start(view) {
    view.stepByKeys();
    // Safari allows copying and sharing only straight after a tap, so Send link must not wait for a download.
    if (view.match.mode === 'link') import('./game-menu.ts').catch(() => {});
  },
  render: renderPlain,
};
