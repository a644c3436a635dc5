import '@fox-geese/board';
import type { Arrow } from '@fox-geese/board';
import { stampOf } from '@fox-geese/match';
import { describeTurn, describeVariant, type GameData, variantOf } from '@fox-geese/rules';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { findHint, reportEngineFailure } from '../engine/computer.ts';
import { unlessLeft } from '../platform/address.ts';
import { isOpen, isRecord, type SavedGame } from '../storage/saved-game.ts';
import { settings } from '../storage/settings.ts';
import { tool } from '../ui/controls.ts';
import { icon } from '../ui/icons.ts';
import type { MatchSession } from './match-session.ts';
import type { Debt } from './parts/owed.ts';
import { seats } from './parts/seats.ts';
import { ownSide } from './sides.ts';
import { gameAddress } from './start.ts';
import '../ui/move-list.ts';
import { addressOf, aimOf, titleOf } from '../ui/game-names.ts';
import { playSound, toggleSound } from '../ui/sounds.ts';
import { plyForKey, stepButtons } from '../ui/stepper.ts';
import { toast } from '../ui/toast.ts';
import { rematchButton, reviewLink } from './ending.ts';
import { MatchScreen } from './match-screen.ts';
import { t } from './messages.ts';
import { statusPanel } from './panel.ts';
import { describeOccasion } from './players.ts';
import { noteExperience, welcome } from './welcome.ts';
import { describeNextMove, describeStatus, isWordy } from './words.ts';
import './play.css';

const none: never[] = [];

const isPersonsTurn = ({ saved, game }: MatchSession): boolean =>
  isOpen(saved) && saved.players[game.turn].kind === 'here';

/** The menu and its dialogs are not needed for the first move. */
async function withMenu(use: (menu: typeof import('./game-menu.ts')) => unknown): Promise<void> {
  const menu = await unlessLeft(import('./game-menu.ts')).catch(() => undefined);
  if (menu) await use(menu);
  else toast(t('notLoaded'));
}

/** A game against the computer or a friend, and the replay of any saved game. */
@customElement('play-screen')
export class PlayScreen extends MatchScreen {
  /** How many moves the board shows, while the player looks back. */
  @state() private ply?: number;
  /** The suggested move, once it has been found. */
  @state() private hint?: { search: AbortController; arrows: Arrow[] };
  /** The same objects until the game moves on, so that the views can tell when it has. */
  #shown?: { stamp: string; data: GameData; debt?: Debt };
  #notes?: typeof import('./notes.ts');

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', (event) => this.#onKey(event), { signal: this.signal });
    this.signal.addEventListener('abort', () => this.hint?.search.abort());
  }

  protected override suits(saved: SavedGame): boolean {
    return gameAddress(saved).startsWith('#/play/');
  }

  protected override matchChanged(session: MatchSession): void {
    const { saved, game } = session;
    noteExperience(saved);
    // A wooden board's game, or a gentle one, has been reopened.
    if (!this.suits(saved)) this.redirect(gameAddress(saved), history.state);
    // Safari allows copying and sharing only straight after a tap, so Send link must not wait for a download.
    if (saved.mode === 'link' && !this.#shown) withMenu(() => {});
    if (!this.#notes && (saved.mode === 'link' || saved.offer || saved.annotations || isWordy(saved)))
      this.#loadNotes(session);
    const stamp = JSON.stringify(stampOf(saved));
    if (stamp === this.#shown?.stamp) return;
    const debt = isOpen(saved) ? this.#notes?.debtOf(game, { instruct: isPersonsTurn(session) }) : undefined;
    this.#shown = { stamp, data: game.toJSON(), debt };
    this.hint?.search.abort();
    this.ply = this.hint = undefined;
  }

  async #loadNotes(session: MatchSession): Promise<void> {
    this.#notes = await import('./notes.ts').catch(() => void toast(t('notLoaded')));
    if (!this.#notes) return;
    this.#shown = undefined;
    this.matchChanged(session);
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    const length = this.session?.saved.moves.length ?? 0;
    const ply = plyForKey(event, this.ply ?? length, length);
    if (ply !== undefined) this.#seek(ply);
  }

  #seek(ply: number): void {
    this.ply = ply === this.session?.saved.moves.length ? undefined : ply;
  }

  async #askForHint({ game }: MatchSession): Promise<void> {
    const search = new AbortController();
    this.hint?.search.abort();
    this.hint = { search, arrows: none };
    const move = await findHint(game, search.signal).catch(() => undefined);
    if (search.signal.aborted) return;
    this.hint = move ? { search, arrows: [{ move, kind: 'hint' }] } : undefined;
    if (!move) this.signal.addEventListener('abort', reportEngineFailure());
  }

  protected override renderMatch(session: MatchSession): TemplateResult {
    const { saved, game } = session;
    const isLive = this.ply === undefined;
    const debt = isLive ? this.#shown?.debt : undefined;
    return html`<div class="board-layout ${saved.mode === 'link' || isWordy(saved) ? 'wordy' : ''}">
      ${this.#header(session)}
      <div class="board-area">
        <fox-geese-board
          bare
          .game=${this.#shown?.data}
          .ply=${this.ply ?? null}
          .orientation=${session.near}
          .movable=${isLive && isPersonsTurn(session) ? game.turn : 'none'}
          .arrows=${(isLive && this.hint?.arrows) || debt?.arrows || none}
          .marks=${debt?.marks ?? none}
          @proposemove=${this.onProposal}
          @illegalmove=${() => playSound('refused')}
        ></fox-geese-board>
      </div>
      <div class="panel ${saved.outcome ? 'over' : ''} ${saved.clock ? 'timed' : ''}">
        ${seats(saved, this.clockFace(session))}
        ${this.#status(session)}
        ${this.#notes?.gameNotes(session, debt, this.ply ?? saved.moves.length)}
        ${welcome(saved)}
        <move-list
          class="grow"
          empty=${isOpen(saved) ? t('howToPlay', { aim: aimOf(variantOf(game)) }) : t('noMoves')}
          .game=${this.#shown?.data}
          .ply=${this.ply}
          @seek=${({ detail }: CustomEvent<number>) => this.#seek(detail)}
        ></move-list>
        <div class="toolbar">${isOpen(saved) ? this.#playTools(session) : this.#replayTools(session)}</div>
      </div>
    </div>`;
  }

  #header(session: MatchSession): TemplateResult {
    const variant = variantOf(session.game);
    const { muted } = settings();
    const mute = (): void => {
      toggleSound();
      this.requestUpdate();
    };
    const menu = async (): Promise<void> => {
      await withMenu((menu) => menu.openGameMenu(session, this.ply));
      this.requestUpdate();
    };
    return html`<header>
      <div>
        <h1 title=${describeVariant(variant)}>${titleOf(variant)}</h1>
        <p class="muted">${[this.#notes?.describeScore(session.saved), describeOccasion(session.saved)].filter(Boolean).join(' · ')}</p>
      </div>
      <span class="roomy">
        <a class="tool" href="#/new/${encodeURIComponent(addressOf(variant))}" title=${t('newGame')} aria-label=${t('newGame')}>${icon('plus')}</a>
        ${tool(muted ? 'mute' : 'sound', t(muted ? 'unmute' : 'mute'), mute, { bare: true })}
      </span>
      ${tool('menu', t('menu'), menu, { bare: true })}
    </header>`;
  }

  #status(session: MatchSession): TemplateResult {
    const { saved, game } = session;
    const hinted = this.hint?.arrows[0] && describeNextMove(game, this.hint.arrows[0].move);
    let words = isRecord(saved) ? t('unfinished', { turn: describeTurn(game) }) : describeStatus(saved);
    if (this.hint) words = hinted ? t('hintIs', { move: hinted }) : t('lookingForHint');
    return statusPanel(saved, this.ply, words, this.#actions(session));
  }

  #actions(session: MatchSession): unknown[] {
    const { saved, game } = session;
    if (isOpen(saved) && this.ply !== undefined)
      return [
        html`<button class="button" @click=${() => this.#seek(saved.moves.length)}>${t('backToGame')}</button>`,
      ];
    const own = ownSide(saved);
    const byLink = saved.mode === 'link';
    const hasNews = !isOpen(saved) || game.turn !== (own ?? session.near) || saved.offer?.by === game.turn;
    const canSend = byLink && (saved.moves.length > 0 || own);
    const hasNext = !isOpen(saved) && !isRecord(saved) && (!byLink || own);
    return [
      !isOpen(saved) && reviewLink(saved),
      canSend &&
        html`<button class="button ${hasNews ? 'primary' : ''}" @click=${() => withMenu((menu) => menu.sendLink(session))}>${icon('link')}${t('sendLink')}</button>`,
      hasNext && rematchButton(session, !byLink),
    ];
  }

  #flipTool(session: MatchSession, bare: boolean): TemplateResult {
    return tool('flip', t('flip'), () => session.flip(), { bare });
  }

  #playTools(session: MatchSession): TemplateResult {
    const at = stampOf(session.saved);
    const mayMove = isPersonsTurn(session) && this.ply === undefined;
    return html`${tool('undo', t('undo'), this.command(session, { type: 'takeback' }), { disabled: !session.canUndo, repeats: true })}
      ${tool('redo', t('redo'), () => session.redo(at), { disabled: !session.canRedo, repeats: true })}
      ${tool('hint', t('hint'), () => this.#askForHint(session), { disabled: !mayMove })}
      ${this.#flipTool(session, false)}
      <span class="roomy">
        ${tool('flag', t('resign'), () => withMenu((menu) => menu.askToResign(session)))}
        ${tool('share', t('share'), () => withMenu((menu) => menu.share(session, this.ply)))}
      </span>`;
  }

  #replayTools(session: MatchSession): TemplateResult {
    const { length } = session.saved.moves;
    return html`${stepButtons(this.ply ?? length, length, (ply) => this.#seek(ply))}
      <span class="roomy">
        ${this.#flipTool(session, true)}
        ${tool('share', t('share'), () => withMenu((menu) => menu.share(session, this.ply)), { bare: true })}
      </span>`;
  }
}
