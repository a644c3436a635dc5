import type { BoardEventMap } from '@fox-geese/board';
import { type MatchAction, type MatchEvent, stampOf } from '@fox-geese/match';
import { nothing, type TemplateResult } from 'lit';
import { matchEngine } from '../engine/computer.ts';
import { isOpen, type SavedGame } from '../storage/saved-game.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { messagePage } from '../ui/controls.ts';
import { Screen } from '../ui/element.ts';
import { boardRatio } from '../ui/pictures.ts';
import { playSound, wakeSoundOn } from '../ui/sounds.ts';
import { toast } from '../ui/toast.ts';
import { endingSound, moveSound } from './ending.ts';
import { MatchSession } from './match-session.ts';
import { t } from './messages.ts';
import type { ClockFace } from './parts/seats.ts';
import { currentGame, drafts, findGame, gameAddress } from './start.ts';

const TICK_MS = 200;

/** What the screens that play a match share: opening a match, its address, its time and its sounds. */
export abstract class MatchScreen extends Screen {
  protected session?: MatchSession;
  #missing = false;

  protected abstract renderMatch(session: MatchSession): TemplateResult;

  /** Called when the match opens, with no events, and whenever it changes. */
  protected abstract matchChanged(session: MatchSession, events: MatchEvent[]): void;

  /** Whether this screen is the one for a game. */
  protected abstract suits(saved: SavedGame): boolean;

  protected addressOf(saved: SavedGame): string {
    return gameAddress(saved);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    wakeSoundOn(this);
    this.#open();
  }

  async #open(): Promise<void> {
    const [id] = this.params;
    const saved = await (id ? findGame(id) : currentGame());
    if (!this.isShowing) return;
    this.#missing = !saved;
    this.requestUpdate();
    if (!saved) return;
    if (!this.suits(saved))
      return this.redirect(gameAddress(saved), saved.revision === 0 ? saved : history.state);

    const session = new MatchSession(saved, matchEngine, {
      changed: (events) => this.#changed(session, events),
      written: (copied) => {
        if (copied) toast(t('copied'));
        this.#remember(session);
      },
    });
    this.session = session;
    this.style.setProperty('--board-ratio', String(boardRatio(saved.variant)));
    // Moves that storage refused before a reload are offered to it again.
    if (history.state?.isRefused && history.state.updatedAt === saved.updatedAt) session.keep();
    session.start(this.signal);
    if (saved.clock) this.#keepTime(session);
    this.#remember(session);
    this.matchChanged(session, []);
  }

  #changed(session: MatchSession, events: MatchEvent[]): void {
    if (events.some(({ type }) => type === 'move')) playSound(moveSound(session.game));
    for (const event of events)
      if (event.type === 'result') playSound(endingSound(session.saved, event.winner));
    if (!session.isSafe) this.#remember(session);
    this.requestUpdate();
    this.matchChanged(session, events);
  }

  /** Notes where the game is to be found again: after a reload, and as the one that the app opens on. */
  #remember({ saved, isSafe, isRefused }: MatchSession): void {
    if (isSafe) drafts.delete(saved.id);
    else drafts.set(saved.id, saved);
    if (!this.isShowing) return;
    // A game that the library does not have still survives a reload, in the history entry.
    if (!isSafe || history.state || this.address !== this.addressOf(saved))
      this.setAddress(this.addressOf(saved), isSafe ? null : { ...saved, isRefused });
    // Looking at what a link brought is not yet playing it.
    const onlyLooking = saved.mode === 'link' && saved.moves.length === 0 && saved.revision === 0;
    if (isOpen(saved) && !onlyLooking && settings().current !== saved.id)
      changeSettings({ current: saved.id });
  }

  #keepTime(session: MatchSession): void {
    const { signal } = this;
    const timer = setInterval(() => {
      session.tick();
      if (session.saved.clock?.running) this.requestUpdate();
    }, TICK_MS);
    if (document.hidden) session.setInView(false);
    document.addEventListener('visibilitychange', () => session.setInView(!document.hidden), { signal });
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  protected override render(): TemplateResult | typeof nothing {
    if (this.session) return this.renderMatch(this.session);
    return this.#missing ? messagePage(t('missingTitle'), t('missingText')) : nothing;
  }

  /** A handler that gives this command for the match as it is being drawn, and for no later state of it. */
  protected command(session: MatchSession, action: MatchAction): () => void {
    const at = stampOf(session.saved);
    return () => session.send({ ...action, at });
  }

  protected onProposal({ detail: { move, ply } }: BoardEventMap['proposemove']): void {
    this.session?.send({ type: 'move', move, at: { ply } });
  }

  protected clockFace(session: MatchSession): ClockFace {
    const { saved } = session;
    const press = this.command(session, { type: saved.clock?.running ? 'pause' : 'resume' });
    return { now: Date.now(), press: isOpen(saved) ? press : undefined };
  }
}
