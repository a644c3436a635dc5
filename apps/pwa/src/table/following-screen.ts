import type { TableTopic } from '@fox-geese/match/table-messages';
import type { PublicView } from '@fox-geese/match/table-public';
import { Screen } from '../ui/element.ts';
import { expectSpeech, speak } from '../ui/speech.ts';
import { Follower } from './follower.ts';
import type { TableLine } from './lines.ts';
import { tableSettings } from './table-settings.ts';
import { announcements } from './wording.ts';
import './table.css';

const CLOCK_REDRAW_MS = 200;

/** A screen that shows a table, and speaks what happens there. */
export class FollowingScreen extends Screen {
  follower?: Follower;
  /** While a move is being corrected, how many moves come before it. */
  correcting?: number;
  #leave?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    expectSpeech(this.signal);
    const redraw = setInterval(
      () => this.follower?.view?.clock?.running && this.requestUpdate(),
      CLOCK_REDRAW_MS,
    );
    this.signal.addEventListener('abort', () => {
      clearInterval(redraw);
      this.#leave?.abort();
    });
  }

  correct(ply: number | undefined): void {
    this.correcting = ply;
    this.requestUpdate();
  }

  /** Called for every message, before the screen is drawn again. */
  protected onNews(): void {}

  protected followerFor(topics: TableTopic[], onChange: () => void, _signal: AbortSignal): Follower {
    return new Follower(topics, onChange);
  }

  /** Leaves any table that was being followed. */
  protected follow(line: TableLine | undefined, topics: TableTopic[]): void {
    this.#leave?.abort();
    this.follower = undefined;
    this.requestUpdate();
    if (!line || this.signal.aborted) return;
    this.#leave = new AbortController();
    let shown: PublicView | undefined;
    const follower = this.followerFor(
      topics,
      () => {
        const { view } = follower;
        if (shown && view && view !== shown) this.#onChange(shown, view);
        shown = view;
        this.onNews();
        this.requestUpdate();
      },
      this.#leave.signal,
    );
    this.follower = follower;
    follower.follow(line, this.#leave.signal);
  }

  #onChange(before: PublicView, now: PublicView): void {
    if (before.id !== now.id || before.epoch !== now.epoch) this.correcting = undefined;
    const lines = tableSettings().speak ? announcements(before, now) : [];
    if (lines.length > 0) speak(lines.join(' '));
  }
}
