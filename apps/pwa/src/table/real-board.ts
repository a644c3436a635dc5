// What other screens need to offer a real board. The rest is fetched when one is asked for.
import type { Mark } from '@fox-geese/board';
import { gameOf, runClock } from '@fox-geese/match';
import type { GameData, Side } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import type { LitElement, TemplateResult } from 'lit';
import { navigate } from '../platform/address.ts';
import { t as common } from '../round/messages.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { type MenuItem, toast } from '../ui/dialog.ts';
import type { BoardPractice } from './practice.ts';

const t = catalogue('realBoard', {
  play: 'Play on a real board',
  use: 'Use a real board here',
  stop: 'Stop using the real board',
});

/** Takes a game to the table: an unfinished one with its moves, players and clock, and any other as its position. */
export function playAtTable(game: GameData | SavedGame): void {
  const clock = 'clock' in game && game.clock ? runClock(game.clock, null, Date.now()) : null;
  navigate('#/table', { state: { atTable: { ...game, clock } } });
}

export const playAtTableItem = (game: GameData | SavedGame): MenuItem | false =>
  !gameOf(game).result &&
  !/^#\/(table|simulator)/.test(location.hash) && ['plug', t('play'), () => playAtTable(game)];

/** What a screen is showing, for the pieces to follow. */
export interface ShownOnBoard {
  game: GameData;
  /** The only side that the player moves, if there is one. The other's moves are then shown for a hand to make. */
  side?: Side;
  /** Hands have made the game these moves. With a `side`, that is one move more. */
  moved(moves: string[]): void;
}

/** A real board as one more way to move on a screen. Whether it is on stays with the history entry. */
export class RealBoard {
  #practice?: BoardPractice;

  constructor(
    private readonly host: LitElement,
    private readonly shown: () => ShownOnBoard | null | undefined,
  ) {
    host.addController({
      hostConnected: () => history.state?.realBoard && this.#start(),
      hostUpdated: () => this.#practice?.keepUp(),
      hostDisconnected: () => this.#practice?.stop(),
    });
  }

  get menuItem(): MenuItem {
    return ['plug', t(this.#practice ? 'stop' : 'use'), () => this.#switch(!this.#practice)];
  }

  /** What the hands must do next, for the top of the panel. */
  get prompt(): TemplateResult | undefined {
    return this.#practice?.prompt;
  }

  /** The squares to fill and to clear, while there are any. */
  get marks(): Mark[] | undefined {
    return this.#practice?.marks;
  }

  #switch(realBoard: boolean): void {
    history.replaceState({ ...history.state, realBoard }, '');
    this.#practice?.stop();
    this.#practice = undefined;
    this.host.requestUpdate();
    if (realBoard) this.#start();
  }

  async #start(): Promise<void> {
    const loaded = await import('./practice.ts').catch(() => void toast(common('notLoaded')));
    if (loaded && this.host.isConnected)
      this.#practice ??= new loaded.BoardPractice(this.host, this.shown, () => this.#switch(false));
  }
}
