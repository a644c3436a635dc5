import type { BoardEventMap } from '@fox-geese/board';
import { gameOf, isPaused, stampOf } from '@fox-geese/match';
import { counterOf, describeOutcome, describeTurn, sides } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { offerNote } from '../round/offer.ts';
import { afterGameButtons, menuTool, playerBars } from '../round/plain-layout.ts';
import { givenName } from '../round/players.ts';
import type { RoundView } from '../round/round-view.ts';
import { describeScore, describeStakes } from '../round/score.ts';
import { describeEnding } from '../round/words.ts';
import { t as app, tool } from '../ui/controls.ts';
import { sidePicture } from '../ui/game-names.ts';
import { canSpeak } from '../ui/speech.ts';
import { toggleSpeech } from './announcements.ts';
import { chooseComputer, chooseNewGame } from './dialogs.ts';
import { t } from './messages.ts';
import { arrowsOf, aside, connectionLine, marksOf, prompts, warnings } from './prompts.ts';
import type { TableRound } from './table-round.ts';
import { tableSettings } from './table-settings.ts';

/** At a table, a player looks back at a move only to correct it. */
export type TableRoundView = RoundView & { round: TableRound };

/** The game as the referee has it. A move made on it is entered, or replaces the one that is being corrected. */
export function diagram(shown: TableRoundView): TemplateResult {
  const { round, ply, near } = shown;
  const { view, unsettled } = round;
  const { data, owed } = shown.shown;
  const isPlain = ply === undefined && !unsettled;
  const enter = ({ detail: { move, ply } }: BoardEventMap['proposemove']): void => {
    shown.seek(Infinity);
    round.table.send({ type: 'move', move, plies: ply, at: stampOf(view.match) });
  };
  const arrows =
    ply === undefined
      ? [...arrowsOf(view), ...(owed?.arrows ?? [])]
      : [{ move: data.moves[ply], kind: 'note' }];
  return html`<div class="board-area">
    <fox-geese-board
      bare
      label=${t('boardLabel')}
      ?mirrored=${view.mirrored}
      ?readonly=${ply === undefined && Boolean(unsettled || view.match.outcome)}
      ?data-provisional=${Boolean(unsettled)}
      .game=${ply === undefined ? data : { ...data, moves: data.moves.slice(0, ply) }}
      .orientation=${near}
      .arrows=${unsettled ? [] : arrows}
      .marks=${isPlain ? marksOf(view) : []}
      @proposemove=${enter}
    ></fox-geese-board>
  </div>`;
}

function correction(shown: TableRoundView, ply: number): TemplateResult {
  const { moves } = shown.match;
  const byHand = [...moves.keys()].filter((index) => moves[index] !== 'pass');
  const step = (label: string, to: number | undefined): TemplateResult =>
    html`<button type="button" class="button" data-repeats ?disabled=${to === undefined} @click=${() => shown.seek(Number(to))}>${label}</button>`;
  const [earlier, later] = [byHand.findLast((index) => index < ply), byHand.find((index) => index > ply)];
  return html`<div class="notice table-question" role="group" aria-label=${t('correctTitle')}>
    <p>${t.parts('correctHelp', { move: html`<b translate="no">${moves[ply]}</b>` })}</p>
    <div class="row">${step(t('earlier'), earlier)}${step(t('later'), later)}${step(app('cancel'), Infinity)}</div>
  </div>`;
}

function news(shown: TableRoundView): TemplateResult {
  const { round, match } = shown;
  const { table, view } = round;
  const { outcome, moves } = match;
  const ply = moves.findLastIndex((move) => move !== 'pass');
  const ending =
    outcome &&
    html`<p class="table-why">${describeEnding(match, outcome).why}</p>
      ${aside(describeStakes(match))} ${aside(!view.distant && t('setUpAgain'))}
      <div class="row">${view.distant && !round.live ? nothing : afterGameButtons(shown)}</div>`;
  const latest = html`<div class="row">
    <p class="table-last"><span class="table-aside">${t('lastMove')}</span> <b translate="no">${moves.slice(ply).join(' ')}</b></p>
    ${!outcome || gameOf(match).result ? tool('edit', t('correct'), () => shown.seek(ply)) : nothing}
  </div>`;
  const isCalm = !view.mismatch && !view.lifted && !match.chosen;
  return html`${prompts(table, view)} ${offerNote(round)}
    ${ending ?? aside(isCalm && (shown.shown.owed?.text ?? (moves.length < 2 && describeStakes(match))))}
    ${ply < 0 ? nothing : latest}`;
}

function headline({ round: { view }, match, ply }: TableRoundView): string {
  if (ply !== undefined) return t('correctTitle');
  if (match.outcome) return describeOutcome(gameOf(match), match.outcome).headline;
  if (view.phase === 'setup') return t(match.moves.length > 0 ? 'putBack' : 'setUp');
  if (view.question) return t('check');
  return view.thinking ? app('thinking') : describeTurn(gameOf(match));
}

function tools(shown: TableRoundView): TemplateResult {
  const { table, view, live } = shown.round;
  const { speak } = tableSettings();
  const switchSpeech = (): void => {
    toggleSpeech();
    shown.redraw();
  };
  return html`<div class="toolbar">
    ${live ? nothing : tool('plus', t('newGame'), () => chooseNewGame(table))}
    ${tool('undo', t('takeBack'), shown.command({ type: 'takeback' }), { disabled: !shown.round.allows('takeback') })}
    ${view.distant ? nothing : tool('computer', t('computer'), () => chooseComputer(table))}
    ${canSpeak ? tool(speak ? 'sound' : 'mute', t('speak'), switchSpeech, { pressed: speak }) : nothing}
    <show-control style="flex: none" match=${shown.match.id}></show-control>
    ${menuTool(shown, false)}
  </div>`;
}

/** All that is said about the game, in type that can be read from across the table. */
export function tablePanel(shown: TableRoundView, notices: string[], extra?: unknown): TemplateResult {
  const { round, match, ply } = shown;
  const counter = counterOf(gameOf(match));
  const side = match.outcome?.winner ?? gameOf(match).turn;
  const hasPlayers = match.clock || sides.some((one) => givenName(match, one));
  return html`<div class="table-panel column">
    <div class="table-status column grow" tabindex="0" role="region" aria-label=${t('statusLabel')}>
      <div class="table-turn beside" aria-live="polite">
        ${side === 'draw' || round.view.phase === 'setup' || ply !== undefined ? nothing : sidePicture(match.variant, side)}
        <h1>${headline(shown)}</h1>
      </div>
      <div class="table-news" aria-live="polite">
        ${warnings(notices)} ${ply === undefined ? news(shown) : correction(shown, ply)} ${extra}
        ${counter ? html`<p><span class="table-aside">${counter.label}</span> <b>${counter.value}</b></p>` : nothing}
        ${aside(isPaused(match) && app('clockPaused'))} ${aside(describeScore(match))}
      </div>
    </div>
    ${hasPlayers ? playerBars(shown) : nothing} ${connectionLine(round.table, round.view)} ${tools(shown)}
  </div>`;
}
