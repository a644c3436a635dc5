import '@fox-geese/board';
import type { Arrow, BoardEventMap } from '@fox-geese/board';
import { isComputersTurn } from '@fox-geese/match';
import {
  describeVariant,
  moveDetails,
  opponent,
  pieceNoun,
  type Side,
  sideNoun,
  type Variant,
  variantOf,
} from '@fox-geese/rules';
import { catalogue, type Sentence, say } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { findHint, reportEngineFailure } from '../engine/computer.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { tool } from '../ui/controls.ts';
import { titleOf } from '../ui/game-names.ts';
import { goalRings } from '../ui/goal-rings.ts';
import { icon } from '../ui/icons.ts';
import { sidePicture } from '../ui/pictures.ts';
import { plain, plainEnding, plainRefusal } from '../ui/plain-wording.ts';
import type { MatchSession } from './match-session.ts';
import { offerNote } from './parts/offer.ts';
import { ownSide } from './sides.ts';
import { gentleAddress, isGentle, startGame } from './start.ts';
import '../ui/plain-words.ts';
import { playSound } from '../ui/sounds.ts';
import { counterBadge } from '../ui/status.ts';
import { describeEnding } from './ending.ts';
import { openGameMenu } from './game-menu.ts';
import { MatchScreen } from './match-screen.ts';
import { t as common } from './messages.ts';
import { describeOccasion } from './players.ts';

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
function aimFor(variant: Variant, side: Side): Sentence {
  const goal = variant.goals.find(({ winner, kind }) => winner === side && kind !== 'gather');
  if (goal?.kind === 'reach' || goal?.kind === 'fill') return t.sentence(goal.kind);
  if (variant.rules.score)
    return side === 'geese' ? t.sentence('save') : t.sentence('catch', { prey: pieceNoun(variant, 'G', 2) });
  return t.sentence(goal ? 'catch' : 'trap', { prey: sideNoun(variant, opponent(side)) });
}

/** A game against level 0, for a child: no notation, a few large words, and two buttons. */
@customElement('gentle-screen')
export class GentleScreen extends MatchScreen {
  @state() private refusal?: Sentence;
  @state() private hint?: Arrow;
  #search?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.signal.addEventListener('abort', () => this.#search?.abort());
  }

  protected override suits(saved: SavedGame): boolean {
    return isGentle(saved);
  }

  /** The result is shown here too, although the library opens a finished game as a replay. */
  protected override addressOf(saved: SavedGame): string {
    return gentleAddress(saved);
  }

  protected override matchChanged(): void {
    this.#search?.abort();
    this.refusal = this.hint = undefined;
  }

  async #askForHint({ game }: MatchSession): Promise<void> {
    this.#search?.abort();
    this.#search = new AbortController();
    const { signal } = this.#search;
    const move = await findHint(game, signal).catch(() => undefined);
    if (signal.aborted) return;
    this.refusal = undefined;
    if (!move) this.signal.addEventListener('abort', reportEngineFailure());
    else if (move !== 'pass') this.hint = { move, kind: 'hint' };
  }

  #refuse({ detail }: BoardEventMap['illegalmove']): void {
    playSound('refused');
    this.refusal = plainRefusal(detail);
    this.hint = undefined;
  }

  #onSelect({ detail }: BoardEventMap['pieceselect']): void {
    if (detail.square) this.refusal = undefined;
  }

  #words({ saved, game }: MatchSession, aim: Sentence): [heading: string, text: string] {
    const { outcome } = saved;
    if (outcome) return [describeEnding(saved, outcome).headline, say(plainEnding(game, outcome))];
    if (isComputersTurn(saved)) return [t('wait'), say(aim)];
    if (this.refusal) return [plain('refused'), say(this.refusal)];
    const [{ kind }] = moveDetails(game);
    if (this.hint) return [t('yourTurn'), plain(kind === 'place' ? 'tapRing' : 'followArrow')];
    return [t('yourTurn'), kind === 'place' || kind === 'pass' ? plain(kind) : say(aim)];
  }

  #buttons(session: MatchSession, own: Side): TemplateResult {
    const { saved } = session;
    const playAs = (side: Side) => (): void =>
      startGame(
        { variant: saved.variant, position: saved.position, moves: [] },
        { computer: opponent(side), level: 0 },
      );
    if (saved.outcome)
      return html`<button class="button" @click=${playAs(opponent(own))}>${sidePicture(saved.variant, opponent(own))}${t('swap')}</button>
        <button class="button primary" @click=${playAs(own)}>${icon('again')}${t('again')}</button>`;
    return html`<button class="button" ?disabled=${!session.canUndo} @click=${this.command(session, { type: 'takeback' })}>${icon('undo')}${common('undo')}</button>
      <button class="button" ?disabled=${isComputersTurn(saved)} @click=${() => this.#askForHint(session)}>${icon('hint')}${plain('showMe')}</button>`;
  }

  protected override renderMatch(session: MatchSession): TemplateResult {
    const { saved, game } = session;
    const variant = variantOf(game);
    const own = ownSide(saved) ?? session.near;
    const [heading, text] = this.#words(session, aimFor(variant, own));
    return html`<div class="board-layout">
      <header>
        <div>
          <h1 title=${describeVariant(variant)}>${titleOf(variant)}</h1>
          <p class="muted">${describeOccasion(saved)}</p>
        </div>
        ${counterBadge(game)}
        ${tool('menu', common('menu'), () => openGameMenu(session), { bare: true })}
      </header>
      <div class="board-area">
        <fox-geese-board
          bare
          no-coordinates
          .game=${game}
          .orientation=${session.near}
          .movable=${saved.outcome ? 'none' : own}
          .marks=${saved.outcome ? [] : goalRings(game, own)}
          .arrows=${this.hint ? [this.hint] : []}
          @proposemove=${this.onProposal}
          @illegalmove=${this.#refuse}
          @pieceselect=${this.#onSelect}
        ></fox-geese-board>
      </div>
      <div class="panel">
        <plain-words class=${saved.outcome?.winner === own ? 'good' : ''} .picture=${sidePicture(saved.variant, own)} .heading=${heading} .text=${text}></plain-words>
        ${offerNote(saved, (command) => session.send(command))}
        <div class="large-buttons">${this.#buttons(session, own)}</div>
      </div>
    </div>`;
  }
}
