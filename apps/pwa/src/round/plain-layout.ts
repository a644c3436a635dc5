import { stepButtons } from '@fox-geese/board/stepper';
import { copyGame, describeTurn, describeVariant, variantOf } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { isRecord, ownSide } from '../storage/saved-game.ts';
import { settings } from '../storage/settings.ts';
import { tool } from '../ui/controls.ts';
import { addressOf, aimOf, counterBadge, titleOf } from '../ui/game-names.ts';
import { icon } from '../ui/icons.ts';
import { sidePicture } from '../ui/pictures.ts';
import { toggleSound } from '../ui/sounds.ts';
import { t } from './messages.ts';
import { afterGameButtons } from './parts/after-game.ts';
import { seats } from './parts/seats.ts';
import { describeOccasion, givenName } from './players.ts';
import type { RoundLayout, RoundView } from './round-view.ts';
import { describeEnding, describeLastMove, describeNextMove, describeStatus, isWordy } from './words.ts';
import '../ui/move-list.ts';
import './plain-layout.css';

/** What the match's owner has to add. */
export interface OwnersNews {
  /** In place of the occasion. */
  place?: string;
  notes?: (string | false | null | undefined)[];
  action?: TemplateResult;
}

function header(view: RoundView, place = describeOccasion(view.match)): TemplateResult {
  const variant = variantOf(view.game);
  const { muted } = settings();
  const mute = (): void => {
    toggleSound();
    view.redraw();
  };
  return html`<header>
    <div>
      <h1 title=${describeVariant(variant)}>${titleOf(variant)}</h1>
      <p class="muted">${[view.notes?.describeScore(view.match), place].filter(Boolean).join(' · ')}</p>
    </div>
    <show-control match=${view.match.id}></show-control><waiting-games .except=${view.match.id}></waiting-games>
    <span class="roomy">
      <a class="tool" href="#/new/${encodeURIComponent(addressOf(variant))}" title=${t('newGame')} aria-label=${t('newGame')}>${icon('plus')}</a>
      ${tool(muted ? 'mute' : 'sound', t(muted ? 'unmute' : 'mute'), mute, { bare: true })}
    </span>
    ${tool('menu', t('menu'), () => view.withMenu((menu) => menu.openGameMenu(view)), { bare: true })}
  </header>`;
}

function describePresent({ round, match, game, hint }: RoundView): string {
  const hinted = hint?.arrows[0] && describeNextMove(game, hint.arrows[0].move);
  if (hint) return hinted ? t('hintIs', { move: hinted }) : t('lookingForHint');
  if (round.unsettled) return t('sending');
  return isRecord(match) && !match.room
    ? t('unfinished', { turn: describeTurn(game) })
    : describeStatus(match);
}

function actions(view: RoundView): unknown[] {
  const { match, round } = view;
  if (!match.outcome && view.ply !== undefined && (view.isPlaying || match.room))
    return [
      html`<button class="button" @click=${() => view.seek(Number.POSITIVE_INFINITY)}>${t('backToGame')}</button>`,
    ];
  const maySend = match.mode === 'link' && round.you.length > 0 && (match.moves.length > 0 || ownSide(match));
  const isDue = maySend && (match.unsent ?? !view.mayMove);
  return [
    maySend &&
      html`<button class="button ${isDue ? 'primary' : ''}" @click=${() => view.withMenu((menu) => menu.sendLink(view))}>${icon('link')}${t('sendLink')}</button>`,
    ...afterGameButtons(view, !isDue),
  ];
}

/** The result, or where the player is looking, or else whose move it is. */
function status(view: RoundView, action: OwnersNews['action']): TemplateResult {
  const { match, ply } = view;
  const { outcome } = match;
  const shown = ply === undefined ? view.game : copyGame(view.game, ply);
  const { length } = view.shown.data.moves;
  const ending = outcome && describeEnding(match, outcome);
  const words = ply === undefined ? describePresent(view) : (describeLastMove(shown) ?? t('theStart'));
  const step = (name: 'previous' | 'next', to: number): unknown =>
    view.isPlaying && length > 0
      ? tool(name, t(name), () => view.seek(to), { bare: true, disabled: to < 0 || to > length })
      : nothing;
  const winner = outcome && outcome.winner !== 'draw' && givenName(match, outcome.winner);
  const tone = !outcome
    ? ''
    : outcome.winner === (ownSide(match) ?? outcome.winner)
      ? 'ending won'
      : 'ending';
  return html`<div class="status ${tone}">
    ${step('previous', (ply ?? length) - 1)}
    ${outcome && outcome.winner !== 'draw' ? sidePicture(match.variant, outcome.winner) : nothing}
    <div class="words"><p role="status">${ending ? html`<strong>${ending.headline}</strong> <span>${ending.why}</span>` : words}</p>
      ${variantOf(shown).rules.reserve || outcome ? nothing : counterBadge(shown)}
    </div>
    ${outcome && variantOf(shown).rules.score ? counterBadge(shown) : nothing}
    ${winner ? html`<span class="badge winner" translate="no">${winner}</span>` : nothing}
    <div class="actions">${[action, ...actions(view)].filter(Boolean)}</div>
    ${step('next', (ply ?? length) + 1)}
  </div>`;
}

/** The one thing that a first visit suggests. The board beside it stays playable, for those who need no lesson. */
function welcome({ match: { mode, variant, outcome } }: RoundView): TemplateResult | undefined {
  if (!settings().newcomer || mode !== 'computer' || variant !== 'classic' || outcome) return undefined;
  return html`<div class="welcome">
    <p>${t('welcome')}</p>
    <a class="button primary" href="#/lesson/classic">${icon('play')}${t('learnToPlay')}</a>
  </div>`;
}

function tools(view: RoundView): TemplateResult {
  const { round, match } = view;
  const { length } = view.shown.data.moves;
  const bare = !view.isPlaying;
  const flip = tool('flip', t('flip'), () => view.flip(), { bare });
  const share = tool('share', t('share'), () => view.withMenu((menu) => menu.share(view)), { bare });
  const resign = tool('flag', t('resign'), () => view.withMenu((menu) => menu.askToResign(view)));
  const give = (type: 'takeback' | 'redo', label: string): TemplateResult =>
    tool(type === 'redo' ? type : 'undo', label, view.command({ type }), {
      disabled: !round.allows(type),
      repeats: true,
    });
  if (!view.isPlaying)
    return html`${stepButtons(view.ply ?? length, length, (ply) => view.seek(ply))}<span class="roomy">${flip}${share}</span>`;
  // Where someone else owns the match, the computer gives no help.
  if (isRecord(match)) {
    const offerDraw = view.command({ type: 'offer', kind: 'draw', side: round.you[0] });
    return html`${give('takeback', t('askTakeback'))}
      ${tool('check', t('offerDraw'), offerDraw, { disabled: !round.allows('offer') })} ${resign}`;
  }
  return html`${give('takeback', t('undo'))} ${give('redo', t('redo'))}
    ${tool('hint', t('hint'), () => view.askForHint(), { disabled: !view.mayMove })} ${flip}
    <span class="roomy">${resign}${share}</span>`;
}

export function renderPlain(view: RoundView, { place, notes = [], action }: OwnersNews = {}): TemplateResult {
  const { match, ply } = view;
  const wordy = match.mode === 'link' || isWordy(match);
  return html`<div class="board-layout round ${wordy ? 'wordy' : ''} ${match.outcome ? 'over' : ''}">
    ${header(view, place)}
    ${seats(match, view.clockFace, { near: view.near, tray: view.notes?.trays(view.shown.data, ply) })}
    ${view.board()}
    <div class="panel">
      ${status(view, action)} ${view.notes?.gameNotes(view, notes)} ${welcome(view)}
      <move-list
        class="grow"
        empty=${view.isPlaying ? t('howToPlay', { aim: aimOf(variantOf(view.game)) }) : t('noMoves')}
        .game=${view.shown.data}
        .ply=${ply}
        @seek=${({ detail }: CustomEvent<number>) => view.seek(detail)}
      ></move-list>
      <div class="toolbar">${tools(view)}</div>
    </div>
  </div>`;
}

/** The board with its players, moves and tools: for most games, and the replay of any. */
export const plainLayout: RoundLayout = {
  start(view) {
    view.stepByKeys();
    // Safari allows copying and sharing only straight after a tap, so Send link must not wait for a download.
    if (view.match.mode === 'link') view.withMenu(() => {});
  },
  render: renderPlain,
};
