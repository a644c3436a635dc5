import { gameOf, type Match } from '@fox-geese/match';
import type { Mismatch, TableCommand, TableQuestion } from '@fox-geese/match/table-messages';
import type { PublicView } from '@fox-geese/match/table-public';
import { counterOf, type Game, outcomeSentences, sides, variantOf } from '@fox-geese/rules';
import { say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { offerNote } from '../round/parts/offer.ts';
import { owedPiece } from '../round/parts/owed.ts';
import { describeScore, describeStakes } from '../round/parts/score.ts';
import { seats } from '../round/parts/seats.ts';
import { nextGameLabel } from '../round/players.ts';
import { tool } from '../ui/controls.ts';
import { sidePicture } from '../ui/pictures.ts';
import { type Follower, stampOfView } from './follower.ts';
import type { FollowingScreen } from './following-screen.ts';
import { t } from './messages.ts';
import {
  adviceOf,
  describeChosenMove,
  describeGame,
  groupFills,
  headlineOf,
  isComputers,
} from './wording.ts';

/** More squares than this are easier to read from the picture. */
const MOST_SQUARES_NAMED = 8;
const LOW_BATTERY_PERCENT = 15;

const aside = (text: string | undefined): TemplateResult | undefined =>
  text ? html`<p class="table-aside">${text}</p>` : undefined;

function openingHelp({ board }: PublicView, game: Game): string | undefined {
  if (!board || board.driver === 'camera') return undefined;
  const { files, ranks } = variantOf(game).board;
  const where = board.columns * board.rows > files * ranks ? 'anyPiecesInCorner' : 'anyPieces';
  return [t(where, { files, ranks }), ...(board.identity === 'kind' ? [t('unlikePieces')] : [])].join(' ');
}

function fault(mismatch: Mismatch, follower: Follower, view: PublicView, game: Game): TemplateResult {
  const row = (kind: string, label: string, squares: string[]): TemplateResult =>
    html`<li class=${kind}>
      <span>${label}</span>
      ${squares.length > MOST_SQUARES_NAMED ? html`<b>${t('markedSquares', { count: squares.length })}</b>` : html`<b translate="no">${squares.join(' ')}</b>`}
    </li>`;
  const isOpening = view.phase === 'setup' && game.history.length === 0;
  const vouch = (): void => follower.send({ type: 'vouch', at: stampOfView(view) });
  const couldBeMisread = mismatch.fill.length + mismatch.clear.length <= (isOpening ? 2 : MOST_SQUARES_NAMED);
  return html`<div class="table-fault ${view.phase === 'setup' ? '' : 'bad'}">
      <p>${say(mismatch)}</p>
      <ul>
        ${mismatch.clear.length > 0 ? row('clear', t('clear'), mismatch.clear) : nothing}
        ${groupFills(mismatch, variantOf(game)).map(({ piece, squares }) => row('fill', t('fill', { piece }), squares))}
      </ul>
      ${isOpening ? aside(openingHelp(view, game)) : nothing}
    </div>
    ${couldBeMisread && !view.question ? html`<button type="button" class="button" @click=${vouch}>${t('vouch')}</button>` : nothing}`;
}

function ask(question: TableQuestion, follower: Follower): TemplateResult {
  const { id, choices } = question;
  const labels = choices.map((choice, index) => {
    const label = say(choice);
    return choices.length > 2 && index < choices.length - 1
      ? t('numbered', { number: index + 1, label })
      : label;
  });
  return html`<div class="table-question" role="group" aria-label=${t('question')}>
    <p>${say(question)}</p>
    ${labels.map(
      (label, choice) =>
        html`<button
          type="button"
          class="button ${choice < choices.length - 1 ? 'primary' : ''}"
          @click=${() => follower.send({ type: 'answer', question: id, choice })}
        >${label}</button>`,
    )}
  </div>`;
}

function correction(screen: FollowingScreen, ply: number, { game: { moves } }: PublicView): TemplateResult {
  const byHand = [...moves.keys()].filter((index) => moves[index] !== 'pass');
  const step = (label: string, to: number | undefined): TemplateResult =>
    html`<button type="button" class="button" data-repeats ?disabled=${to === undefined} @click=${() => screen.correct(to)}>${label}</button>`;
  return html`<div class="table-question" role="group" aria-label=${t('correctTitle')}>
    <p>${t.parts('correctHelp', { move: html`<b translate="no">${moves[ply]}</b>` })}</p>
    <div class="row">
      ${step(
        t('earlier'),
        byHand.findLast((index) => index < ply),
      )}
      ${step(
        t('later'),
        byHand.find((index) => index > ply),
      )}
      <button type="button" class="button" @click=${() => screen.correct(undefined)}>${t('cancel')}</button>
    </div>
  </div>`;
}

function news(
  follower: Follower,
  view: PublicView,
  match: Match,
  reviewable: boolean,
): TemplateResult | undefined {
  const { outcome, computerMove, lifted, mismatch } = view;
  const game = gameOf(match);
  const next = (): void => follower.send({ type: 'next-game', at: { match: view.id } });
  if (outcome)
    return html`<p class="table-why">${t('sentence', { text: outcomeSentences(game, outcome).why })}</p>
      ${aside(describeStakes(match))} ${view.distant ? nothing : aside(t('setUpAgain'))}
      <div class="row">
        ${match.pair || view.distant ? html`<button type="button" class="button primary" @click=${next}>${nextGameLabel(match)}</button>` : nothing}
        ${reviewable && game.history.length > 0 ? html`<a class="button" href="#/review/${follower.gameId}">${t('review')}</a>` : nothing}
      </div>`;
  if (mismatch) return fault(mismatch, follower, view, game);
  if (computerMove)
    return html`<div class="table-computer">
      <p>${t(isComputers(view, game) ? 'makeComputersMove' : 'makeOpponentsMove')}</p>
      <b translate="no">${computerMove}</b>
      ${aside(describeChosenMove(view, game))}
    </div>`;
  if (lifted) return aside(t(lifted.targets.length > 0 ? 'inHandWithTargets' : 'inHand', lifted));
  return aside(owedPiece(game)?.text ?? (game.history.length < 2 ? describeStakes(match) : undefined));
}

function lastMove(screen: FollowingScreen, match: Match): TemplateResult | undefined {
  const { moves, outcome } = match;
  const ply = moves.findLastIndex((move) => move !== 'pass');
  if (ply < 0) return undefined;
  const mayCorrect = !outcome || gameOf(match).result;
  return html`<div class="table-latest">
    <p class="table-last"><span>${t('lastMove')}</span> <b translate="no">${moves.slice(ply).join(' ')}</b></p>
    ${mayCorrect ? tool('edit', t('correct'), () => screen.correct(ply)) : nothing}
  </div>`;
}

function connection({ offline }: Follower, view: PublicView): TemplateResult {
  const { board, battery } = view;
  const ours =
    board?.driver === 'camera' ? 'camera' : view.simulated && board?.driver === 'open' && 'simulator';
  const name = ours ? t(ours) : html`<span translate="no">${board?.name}</span>`;
  const isLow = battery && !battery.charging && battery.percent <= LOW_BATTERY_PERCENT;
  return html`<p class="table-connection ${board && !offline ? 'good' : 'bad'}" role="status">
    <b>${offline ? t('noConnection') : board ? name : t('noBoard')}</b>
    ${battery && !offline ? html`<span class="table-battery ${isLow ? 'low' : ''}">${t('battery', battery)}</span>` : nothing}
    <span>${describeGame(view)}</span>
  </p>`;
}

function players(follower: Follower, view: PublicView, match: Match): TemplateResult | undefined {
  const { clock, outcome } = match;
  const named = sides.some((side) => 'name' in match.players[side]);
  const press = (): void =>
    follower.send({ type: clock?.running ? 'pause' : 'resume', at: { match: view.id } });
  return clock || named
    ? seats(match, { now: follower.now, press: outcome || view.distant ? undefined : press })
    : undefined;
}

/** All that is said about the game, the most urgent first. */
export function tableStatus(
  screen: FollowingScreen,
  follower: Follower,
  view: PublicView,
  reviewable = true,
): TemplateResult {
  const match = view.match;
  const game = gameOf(match);
  const counter = counterOf(game);
  const side = view.outcome ? view.outcome.winner : game.turn;
  const urgent =
    screen.correcting === undefined
      ? html`${view.question ? ask(view.question, follower) : nothing}
          ${offerNote(match, (command) => follower.send(command as TableCommand))}
          ${news(follower, view, match, reviewable)}`
      : correction(screen, screen.correcting, view);
  return html`<div class="table-status grow" tabindex="0" role="region" aria-label=${t('statusLabel')}>
      <div class="table-turn" aria-live="polite">
        ${side === 'draw' || view.phase === 'setup' || screen.correcting !== undefined ? nothing : sidePicture(game.variant, side)}
        <h1>${screen.correcting === undefined ? headlineOf(view, game) : t('correctTitle')}</h1>
      </div>
      <div class="table-news" aria-live="polite">
        ${adviceOf(follower).map((line) => html`<p class="notice bad">${line}</p>`)}
        ${urgent}
        ${screen.correcting === undefined ? lastMove(screen, match) : nothing}
        ${counter ? html`<p class="table-counter"><span>${counter.label}</span> <b>${counter.value}</b></p>` : nothing}
        ${aside(describeScore(match))}
      </div>
    </div>
    ${players(follower, view, match)}
    ${connection(follower, view)}`;
}
