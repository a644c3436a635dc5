import type { Analysis, Engine } from '@fox-geese/engine/client';
import type { GameData } from '@fox-geese/rules';
import { describeFailure } from '../frame.ts';

/** A quick look first, so that there is something to see, and then longer ones. */
const LOOKS_MS = [150, 1000, 4000];

const LINES = 3;

/** Keeps an analysis of whichever position it was last given, and deepens it until it is proven or time is up. */
export class Analyser {
  analysis?: Analysis;
  failure?: string;
  thinking = false;
  #work = new AbortController();

  constructor(
    private readonly engine: Pick<Engine, 'analyse'>,
    private readonly changed: () => void,
  ) {}

  async look(game: GameData): Promise<void> {
    this.stop();
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.thinking = true;
    try {
      for (const timeMs of LOOKS_MS) {
        this.changed();
        const analysis = await this.engine.analyse(game, { timeMs, lines: LINES, signal });
        if (signal.aborted) return;
        this.analysis = analysis;
        if (analysis.exact) break;
      }
    } catch (error) {
      if (signal.aborted) return;
      this.failure = describeFailure(error);
    }
    this.thinking = false;
    this.changed();
  }

  stop(): void {
    this.#work.abort();
    this.analysis = this.failure = undefined;
    this.thinking = false;
  }
}
