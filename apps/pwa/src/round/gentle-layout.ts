import { isComputersTurn } from '@fox-geese/match';
import { moveDetails, opponent, pieceNoun, type Side, sideNoun, variantOf } from '@fox-geese/rules';
import { catalogue, type Sentence, say } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { ownSide } from '../storage/saved-game.ts';
import { action } from '../ui/controls.ts';
import { counterBadge, sidePicture } from '../ui/game-names.ts';
import { goalRings, plain, plainEnding, plainRefusal } from '../ui/plain-words.ts';
import { t as common } from './messages.ts';
import { offerNote } from './offer.ts';
import { header } from './plain-layout.ts';
import type { RoundView } from './round-view.ts';
import { startGame } from './start.ts';
import { describeEnding } from './words.ts';

const t = catalogue('gentle', {
  yourTurn: 'Your turn',
  wait: 'Wait a moment',
  reach: 'Get to the far side!',
  fill: 'Fill the fortress!',
  save: 'Lead your sheep off the far side!',
  catch: 'Catch {prey, form, the}!',
  trap: 'Trap {prey, form, the}!',
  again: 'Play again',
  swap: 'Swap sides',
});

/** What a side is trying to do. */
function aimFor({ game }: RoundView, side: Side): Sentence {
  const variant = variantOf(game);
  const goal = variant.goals.find(({ winner, kind }) => winner === side && kind !== 'gather');
  if (goal?.kind === 'reach' || goal?.kind === 'fill') return t.sentence(goal.kind);
  if (variant.rules.score)
    return side === 'geese' ? t.sentence('save') : t.sentence('catch', { prey: pieceNoun(variant, 'G', 2) });
  return t.sentence(goal ? 'catch' : 'trap', { prey: sideNoun(variant, opponent(side)) });
}

function words({ match, game, refusal, hint }: RoundView, aim: Sentence): [heading: string, text: string] {
  const { outcome } = match;
  if (outcome) return [describeEnding(match, outcome).headline, say(plainEnding(game, outcome))];
  if (isComputersTurn(match)) return [t('wait'), say(aim)];
  if (refusal?.why) return [plain('refused'), say(plainRefusal(refusal.why))];
  const [{ kind }] = moveDetails(game);
  if (hint?.arrows[0] && kind !== 'pass')
    return [t('yourTurn'), plain(kind === 'place' ? 'tapRing' : 'followArrow')];
  return [t('yourTurn'), kind === 'place' || kind === 'pass' ? plain(kind) : say(aim)];
}

function buttons(view: RoundView, own: Side): TemplateResult {
  const { variant, position, outcome } = view.match;
  const playAs = (side: Side) => (): void =>
    startGame({ variant, position, moves: [] }, { computer: opponent(side), level: 0 });
  if (outcome)
    return html`${action(sidePicture(variant, opponent(own)), t('swap'), playAs(opponent(own)))}
      ${action('again', t('again'), playAs(own), 'primary')}`;
  return html`${action('undo', common('undo'), view.round.allows('takeback') && view.command({ type: 'takeback' }))}
    ${action('hint', plain('showMe'), view.mayMove && (() => view.askForHint()))}`;
}

/** A game against level 0, for a child: no notation, a few large words, and two buttons. */
export function render(view: RoundView): TemplateResult {
  const { match, game } = view;
  const own = ownSide(match) ?? view.near;
  const [heading, text] = words(view, aimFor(view, own));
  return html`<div class="board-layout">
    ${header(view, counterBadge(game))}
    ${view.board({ marks: match.outcome ? [] : goalRings(game, own), coordinates: false })}
    <div class="panel">
      <plain-words class=${match.outcome?.winner === own ? 'good' : ''} .picture=${sidePicture(match.variant, own)} .heading=${heading} .text=${text}></plain-words>
      ${offerNote(view.round)}
      <div class="large-buttons">${buttons(view, own)}</div>
    </div>
  </div>`;
}
