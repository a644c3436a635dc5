import type { MatchEngine } from '@fox-geese/match/computer';
import type { Game } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { writesDone } from '../storage/games.ts';
import { notify } from '../storage/notices.ts';

const t = catalogue('computer', {
  failed: 'The computer could not be started. Reloading keeps your game.',
  reload: 'Reload',
});

const GLANCE_MS = 700;

/** A player's first move does not wait for it. */
const loadEngine = (): Promise<typeof import('./engine.ts')> => import('./engine.ts');

/** The app's engine, as a match uses it. */
export const matchEngine: MatchEngine = {
  async chooseMove(game, options) {
    // In a task of its own, so that starting the worker does not hold up drawing the player's move.
    await new Promise((resolve) => setTimeout(resolve));
    const { engine } = await loadEngine();
    return engine.chooseMove(game, options);
  },
  analyse: async (game, options) => (await loadEngine()).engine.analyse(game, options),
};

export async function findHint(game: Game, signal: AbortSignal): Promise<string> {
  const { engine } = await loadEngine();
  return (await engine.analyse(game, { timeMs: GLANCE_MS, signal })).moves[0].move;
}

/** Returns a function that takes the notice away. */
export const reportEngineFailure = (): (() => void) =>
  notify(t('failed'), {
    sticky: true,
    action: { label: t('reload'), run: () => writesDone().then(() => location.reload()) },
  });
