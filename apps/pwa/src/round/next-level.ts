import { levelName, TOP_LEVEL } from '@fox-geese/engine/levels';
import { computerOf } from '@fox-geese/match';
import { catalogue } from '@fox-geese/text';
import { html, nothing } from 'lit';
import { gameIds, readableGames } from '../storage/library.ts';
import { ownSide, type SavedGame } from '../storage/saved-game.ts';
import { changeSettings } from '../storage/settings.ts';
import { button } from '../ui/controls.ts';
import { startGame } from './start.ts';

const t = catalogue('nextLevel', {
  beaten: 'That makes {wins} wins against level {level}.',
  tryNext: 'Try level {level}: {name}',
});

const WINS_NEEDED = 3;
const GAMES_COUNTED = 200;

/** The level that a person beat in this game, from its usual start. */
const levelBeaten = (game: SavedGame): number | undefined =>
  !game.position && game.outcome && game.outcome.winner === ownSide(game)
    ? computerOf(game)?.level
    : undefined;

/** How often the level of `latest` has been beaten in its game, unless a higher one has been too. */
function winsAtLevel(latest: SavedGame, library: readonly SavedGame[]): number {
  const level = levelBeaten(latest) ?? TOP_LEVEL;
  const others = library.filter(({ id, variant }) => id !== latest.id && variant === latest.variant);
  const beaten = others.flatMap((game) => levelBeaten(game) ?? []);
  if (level === TOP_LEVEL || beaten.some((other) => other > level)) return 0;
  return 1 + beaten.filter((other) => other === level).length;
}

/** After a few wins against one level, offers the next. */
export async function nextLevelOffer(game: SavedGame): Promise<unknown> {
  const computer = computerOf(game);
  if (!computer || game.pair?.first === null) return nothing;
  const wins = winsAtLevel(game, await readableGames((await gameIds()).slice(0, GAMES_COUNTED)));
  if (wins < WINS_NEEDED) return nothing;
  const level = computer.level + 1;
  const play = (): void => {
    changeSettings({ level });
    startGame({ variant: game.variant, moves: [] }, { computer: computer.side, level });
  };
  return html`<div class="note offer actions">
    <p>${t('beaten', { level: computer.level, wins })}</p>
    ${button(t('tryNext', { level, name: levelName(level) }), play)}
  </div>`;
}
