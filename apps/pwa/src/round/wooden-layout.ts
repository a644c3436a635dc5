import { computerOf, gameOf, isPaused } from '@fox-geese/match';
import { describeTurn, opponent, type Side, sideName, sideNoun, variantOf } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { settings } from '../storage/settings.ts';
import { action, t as app, tool } from '../ui/controls.ts';
import { counterBadge, sidePicture, titleOf } from '../ui/game-names.ts';
import { keepAwake } from '../ui/keep-awake.ts';
import { expectSpeech, speak } from '../ui/speech.ts';
import { t as common } from './messages.ts';
import { offerNote } from './offer.ts';
import { afterGameButtons, menuTool, signs } from './plain-layout.ts';
import { lit } from './player-bars.ts';
import { playerName } from './players.ts';
import type { RoundView } from './round-view.ts';
import { describeScore, describeStakes } from './score.ts';
import { describeEnding, describeLastMove, describeNextMove, isPlainTurn, isWordy } from './words.ts';
import './wooden-layout.css';

const t = catalogue('wooden', {
  woodenTitle: '{game} on a wooden board',
  notAllowed: 'Not allowed',
  setUp: 'Set up the pieces as shown. Tap each move here too.',
  makeComputersMove: 'Make the computer’s move',
  thenDone: 'Then press Done, or tap the move here.',
  done: 'Done',
  computerChose: 'The computer chose another move: {move}.',
});

/** What one end shows: a few large words, and a line under them. */
function words(view: RoundView, side: Side): [headline: string, detail?: string] {
  const { match, game, refusal } = view;
  const { owed } = view.shown;
  const isComputers = match.players[side].kind === 'computer';
  const stakes = describeStakes(match);
  if (match.outcome) {
    const { headline, why } = describeEnding(match, match.outcome);
    return [headline, match.pair?.first ? `${why} ${stakes}` : why];
  }
  const move = match.chosen ? describeNextMove(game, match.chosen) : undefined;
  const why = refusal?.why ? app('sentence', { text: refusal.why.reason }) : undefined;
  if (refusal && !isComputers) return [t('notAllowed'), why ?? t('computerChose', { move })];
  if (move) return isComputers ? [move, owed?.text] : [t('makeComputersMove'), t('thenDone')];
  const mover = common('toMove', { side: sideNoun(variantOf(game), game.turn) });
  if (isComputers)
    return [side === game.turn ? common('thinking') : mover, match.moves.length < 2 ? stakes : undefined];
  const headline = isPaused(match) ? app('clockPaused') : side === game.turn ? common('yourMove') : mover;
  if (owed) return [headline, owed.text];
  if (!isPlainTurn(game)) return [headline, describeTurn(game)];
  const opening = (!computerOf(match) && stakes) || t('setUp');
  return [headline, describeLastMove(game) ?? opening];
}

function playTools(view: RoundView, side: Side): TemplateResult {
  const { chosen } = view.match;
  const move = chosen !== null && view.command({ type: 'move', move: chosen });
  return html`${tool('undo', common('undo'), view.command({ type: 'takeback' }), { disabled: !view.round.allows('takeback'), bare: true })}
    ${tool('flag', common('resign'), view.opener('askToResign', side), { bare: true })}
    ${computerOf(view.match) ? action('check', t('done'), move, 'primary') : nothing}`;
}

function end(view: RoundView, side: Side): TemplateResult {
  const { match, game } = view;
  const variant = variantOf(game);
  const [headline, detail] = words(view, side);
  const isNear = side === view.near;
  const isPersons = match.players[side].kind !== 'computer';
  const caption = [playerName(match, side), describeScore(match)].filter(Boolean).join(' · ');
  const isOffered = isPersons && match.offer?.status === 'open' && match.offer.by !== side;
  return html`<section
    class="end column ${isNear ? 'near' : 'far'} ${lit(match, side)} ${view.refusal && isPersons ? 'refused' : ''}"
    aria-label=${sideName(variant, side)}
  >
    <div class="words" tabindex="0" ?hidden=${isOffered}>
      ${sidePicture(variant.id, side)}
      <p role=${isNear ? 'status' : nothing} aria-live=${isPersons ? nothing : 'polite'}>
        ${caption ? html`<small class="muted" translate="no">${caption}</small>` : nothing}
        <strong>${headline}</strong> ${detail} ${counterBadge(game)}
      </p>
    </div>
    ${isPersons ? offerNote(view.round, side) : nothing}
    <div class="tools beside">
      ${isPersons && view.isPlaying ? playTools(view, side) : nothing}
      ${match.outcome ? nothing : view.clock(side)}
      ${isNear ? [afterGameButtons(view), menuTool(view)] : signs(view)}
    </div>
  </section>`;
}

export function start({ round, signal }: RoundView): void {
  let said: string | null = null;
  const sayChosen = (): void => {
    const { match } = round;
    const { chosen } = match;
    const hasVoice = computerOf(match) && !settings().muted;
    if (hasVoice) expectSpeech(signal);
    if (hasVoice && chosen && chosen !== said) speak(describeNextMove(gameOf(match), chosen) ?? chosen);
    said = chosen;
  };
  keepAwake(signal);
  round.subscribe(sayChosen, signal);
  sayChosen();
}

/**
 * The referee for a plain board. The device lies flat between the players, and each end faces one of them.
 * Against the computer both ends face the person, who makes its moves for it.
 */
export const render = (view: RoundView): TemplateResult =>
  html`<h1 class="visually-hidden">${t('woodenTitle', { game: titleOf(variantOf(view.game)) })}</h1>
    <div class="wooden ${computerOf(view.match) ? 'alone' : ''} ${isWordy(view.match) ? 'wordy' : ''}">
      ${end(view, opponent(view.near))} ${view.board()} ${end(view, view.near)}
    </div>`;
