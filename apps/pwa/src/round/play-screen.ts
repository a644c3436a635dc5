import { matchEngine } from '../engine/computer.ts';
import { parseAddress } from '../platform/address.ts';
import { unsaved } from '../storage/games.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { messagePage } from '../ui/controls.ts';
import { toast } from '../ui/dialog.ts';
import { Screen } from '../ui/element.ts';
import { LocalRound } from './local-round.ts';
import { t } from './messages.ts';
import { plainLayout } from './plain-layout.ts';
import { type RoundLayout, RoundView } from './round-view.ts';
import { currentGame, findGame, gameAddress } from './start.ts';

/** Someone who has played this far on their own knows how. */
const KNOWING_PLIES = 6;

const layouts: Record<string, (() => Promise<RoundLayout>) | undefined> = {
  gentle: () => import('./gentle-layout.ts'),
  wooden: () => import('./wooden-layout.ts'),
};

const routeOf = (address: string): string => parseAddress(address).name || 'play';

/** Opens a game of this device's, and keeps its address. */
export class PlayScreen extends Screen {
  #draw?: () => unknown;

  /** A gentle or wooden game shows its result where it was played, though the library opens it as a replay. */
  #addressOf(saved: SavedGame): string {
    return gameAddress(routeOf(this.address) in layouts ? { ...saved, outcome: null } : saved);
  }

  /** False, and the screen is left, if the game belongs on another. */
  #suits(saved: SavedGame): boolean {
    const suits = routeOf(this.#addressOf(saved)) === routeOf(this.address);
    if (!suits) this.redirect(gameAddress(saved), saved.revision === 0 ? saved : history.state);
    return suits;
  }

  protected override async enter(): Promise<void> {
    const { signal } = this;
    const [id] = this.params;
    const [saved, layout = plainLayout] = await Promise.all([
      id ? findGame(id) : currentGame(),
      layouts[routeOf(this.address)]?.().catch(() => void toast(t('notLoaded'))),
    ]);
    if (!this.isShowing) return;
    if (!saved) this.#draw = () => messagePage(t('missingTitle'), t('missingText'));
    this.requestUpdate();
    if (!saved || !this.#suits(saved)) return;

    const round = new LocalRound(saved, matchEngine, signal);
    // Moves that storage refused before a reload are offered to it again.
    if (history.state?.isRefused && history.state.updatedAt === saved.updatedAt) round.keep();
    if (document.hidden) round.attendance.setInView(false);
    document.addEventListener('visibilitychange', () => round.attendance.setInView(!document.hidden), {
      signal,
    });
    round.subscribe(() => this.#remember(round), signal);
    const view = new RoundView(this, round, signal);
    this.#draw = () => layout.render(view);
    layout.start?.(view);
    this.#remember(round);
  }

  #remember({ match, isSafe }: LocalRound): void {
    if (match.moves.length >= KNOWING_PLIES && settings().newcomer) changeSettings({ newcomer: false });
    // A game that the library does not have still survives a reload, in the history entry.
    const address = this.#addressOf(match);
    if (this.#suits(match) && (!isSafe || history.state || this.address !== address))
      this.setAddress(address, isSafe ? null : { ...match, isRefused: unsaved.has(match.id) });
  }

  protected override render(): unknown {
    return this.#draw?.();
  }
}
