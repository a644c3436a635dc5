import '@fox-geese/board';
import type { Arrow, BoardEventMap } from '@fox-geese/board';
import { computerOf, isComputersTurn, isPaused, type MatchEvent } from '@fox-geese/match';
import { describeTurn, opponent, type Side, sideName, sideNoun, variantOf } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { isOpen, type SavedGame } from '../storage/saved-game.ts';
import { settings } from '../storage/settings.ts';
import { tool } from '../ui/controls.ts';
import { titleOf } from '../ui/game-names.ts';
import { icon } from '../ui/icons.ts';
import { keepAwake } from '../ui/keep-awake.ts';
import { sidePicture } from '../ui/pictures.ts';
import { playSound } from '../ui/sounds.ts';
import { expectSpeech, speak } from '../ui/speech.ts';
import { counterBadge } from '../ui/status.ts';
import { describeEnding, rematchButton, reviewLink } from './ending.ts';
import { askToResign, openGameMenu } from './game-menu.ts';
import { MatchScreen } from './match-screen.ts';
import type { MatchSession } from './match-session.ts';
import { t as common } from './messages.ts';
import { offerNote } from './parts/offer.ts';
import { type Debt, debtOf } from './parts/owed.ts';
import { describeScore, describeStakes } from './parts/score.ts';
import { clockButton, isLit } from './parts/seats.ts';
import { playerName } from './players.ts';
import { describeLastMove, describeNextMove, isPlainTurn, isWordy } from './words.ts';
import './wooden.css';

const t = catalogue('wooden', {
  woodenTitle: '{game} on a wooden board',
  notAllowed: 'Not allowed',
  paused: 'Clock paused',
  sideToMove: '{side, capital} to move',
  setUp: 'Set up the pieces as shown. Tap each move here too.',
  makeComputersMove: 'Make the computer’s move',
  thenDone: 'Then press Done, or tap the move here.',
  done: 'Done',
  computerChose: 'The computer chose another move: {move}.',
});

const none: never[] = [];

/**
 * The referee for a plain board. The device lies flat between the players, and each end faces one of them.
 * Against the computer both ends face the person, who makes its moves for it.
 */
@customElement('wooden-screen')
export class WoodenScreen extends MatchScreen {
  /** Why the last attempt was not allowed. */
  @state() private refusal?: string;
  #debt?: Debt;
  #chosen: Arrow[] = none;

  override connectedCallback(): void {
    super.connectedCallback();
    keepAwake(this.signal);
  }

  protected override suits({ mode }: SavedGame): boolean {
    return mode === 'wooden';
  }

  protected override matchChanged({ saved, game }: MatchSession, events: MatchEvent[]): void {
    const { chosen } = saved;
    const hasVoice = computerOf(saved) && !settings().muted;
    if (hasVoice) expectSpeech(this.signal);
    // A move that was waiting before a reload is said again.
    const isNew = events.some(({ type }) => type === 'computer') || chosen !== this.#chosen[0]?.move;
    if (hasVoice && chosen && isNew) speak(describeNextMove(game, chosen) ?? chosen);
    this.refusal = undefined;
    this.#chosen = chosen ? [{ move: chosen, kind: 'hint' }] : none;
    this.#debt = isOpen(saved) ? debtOf(game, { instruct: !isComputersTurn(saved) }) : undefined;
  }

  #refuse(reason: string): void {
    this.refusal = reason;
    playSound('refused');
  }

  #onProposal({ saved: { chosen }, game }: MatchSession, event: BoardEventMap['proposemove']): void {
    if (chosen && event.detail.move !== chosen)
      this.#refuse(t('computerChose', { move: describeNextMove(game, chosen) }));
    else this.onProposal(event);
  }

  protected override renderMatch(session: MatchSession): TemplateResult {
    const { saved, game, near } = session;
    const mayMove = isOpen(saved) && (saved.chosen || !isComputersTurn(saved));
    return html`<h1 class="visually-hidden">${t('woodenTitle', { game: titleOf(variantOf(game)) })}</h1>
      <div class="table ${computerOf(saved) ? 'alone' : ''} ${isWordy(saved) ? 'wordy' : ''}">
        ${this.#end(session, opponent(near), false)}
        <div class="board-area">
          <fox-geese-board
            bare
            .game=${game}
            .orientation=${near}
            .movable=${mayMove ? 'both' : 'none'}
            .arrows=${saved.chosen ? this.#chosen : (this.#debt?.arrows ?? none)}
            .marks=${(!isComputersTurn(saved) && this.#debt?.marks) || none}
            @proposemove=${(event: BoardEventMap['proposemove']) => this.#onProposal(session, event)}
            @illegalmove=${({ detail }: BoardEventMap['illegalmove']) => this.#refuse(common('sentence', { text: detail.reason }))}
          ></fox-geese-board>
        </div>
        ${this.#end(session, near, true)}
      </div>`;
  }

  /** What one end shows: a few large words, and a line under them. */
  #words({ saved, game }: MatchSession, side: Side): [headline: string, detail?: string] {
    const isComputers = saved.players[side].kind === 'computer';
    const stakes = describeStakes(saved);
    if (saved.outcome) {
      const { headline, why } = describeEnding(saved, saved.outcome);
      return [headline, saved.pair?.first ? `${why} ${stakes}` : why];
    }
    if (this.refusal && !isComputers) return [t('notAllowed'), this.refusal];
    if (saved.chosen) {
      const move = describeNextMove(game, saved.chosen) ?? saved.chosen;
      return isComputers ? [move, this.#debt?.text] : [t('makeComputersMove'), t('thenDone')];
    }
    const mover = t('sideToMove', { side: sideNoun(variantOf(game), game.turn) });
    if (isComputers)
      return [side === game.turn ? common('thinking') : mover, saved.moves.length < 2 ? stakes : undefined];
    const headline = isPaused(saved) ? t('paused') : side === game.turn ? common('yourMove') : mover;
    if (this.#debt) return [headline, this.#debt.text];
    if (!isPlainTurn(game)) return [headline, describeTurn(game)];
    const opening = (!computerOf(saved) && stakes) || t('setUp');
    return [headline, describeLastMove(game) ?? opening];
  }

  #end(session: MatchSession, side: Side, isNear: boolean): TemplateResult {
    const { saved, game } = session;
    const variant = variantOf(game);
    const [headline, detail] = this.#words(session, side);
    const isPersons = saved.players[side].kind !== 'computer';
    const caption = [playerName(saved, side), describeScore(saved)].filter(Boolean).join(' · ');
    const isOffered = isPersons && saved.offer?.status === 'open' && saved.offer.by !== side;
    const offer = isPersons ? offerNote(saved, (command) => session.send(command), side) : undefined;
    return html`<section
      class="end ${isNear ? 'near' : 'far'} ${isLit(saved, side) ? 'lit' : ''} ${this.refusal && isPersons ? 'refused' : ''}"
      aria-label=${sideName(variant, side)}
    >
      <div class="words" tabindex="0" ?hidden=${isOffered}>
        ${sidePicture(variant.id, side)}
        <p role=${isNear ? 'status' : nothing} aria-live=${isPersons ? nothing : 'polite'}>
          ${caption ? html`<small translate="no">${caption}</small>` : nothing}
          <strong>${headline}</strong> ${detail} ${counterBadge(game)}
        </p>
      </div>
      ${offer}
      <div class="tools">
        ${isPersons && !saved.outcome ? this.#playTools(session, side) : nothing}
        ${saved.clock && !saved.outcome ? clockButton(variant, saved.clock, side, this.clockFace(session)) : nothing}
        ${saved.outcome && isNear ? [reviewLink(saved), rematchButton(session)] : nothing}
        ${isNear ? tool('menu', common('menu'), () => openGameMenu(session), { bare: true }) : nothing}
      </div>
    </section>`;
  }

  #playTools(session: MatchSession, side: Side): TemplateResult {
    const { chosen } = session.saved;
    const undo = this.command(session, { type: 'takeback' });
    return html`${tool('undo', common('undo'), undo, { disabled: !session.canUndo, bare: true })}
      ${tool('flag', common('resign'), () => askToResign(session, side), { bare: true })}
      ${
        computerOf(session.saved)
          ? html`<button class="button primary" ?disabled=${!chosen} @click=${this.command(session, { type: 'move', move: chosen ?? '' })}>${icon('check')}${t('done')}</button>`
          : nothing
      }`;
  }
}
