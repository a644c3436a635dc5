import { levelName, TOP_LEVEL } from '@fox-geese/engine/levels';
import { computerOf } from '@fox-geese/match';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { gameIds, readableGames } from '../storage/library.ts';
import { ownSide, type SavedGame } from '../storage/saved-game.ts';
import { changeSettings } from '../storage/settings.ts';
import { AppElement } from '../ui/element.ts';
import { startGame } from './start.ts';

const t = catalogue('nextLevel', {
  beaten: 'That makes {wins} wins against level {level}.',
  tryNext: 'Try level {level}: {name}',
});

const WINS_NEEDED = 3;
const GAMES_COUNTED = 200;

/** The level that a person beat in this game, from its usual start. */
const levelBeaten = (game: SavedGame): number | undefined =>
  !game.position && game.outcome?.winner === ownSide(game) ? computerOf(game)?.level : undefined;

/** How often the level of `latest` has been beaten in its game, unless a higher one has been too. */
export function winsAtLevel(latest: SavedGame, library: readonly SavedGame[]): number {
  const level = levelBeaten(latest) ?? TOP_LEVEL;
  const others = library.filter(({ id, variant }) => id !== latest.id && variant === latest.variant);
  const beaten = others.flatMap((game) => levelBeaten(game) ?? []);
  if (level === TOP_LEVEL || beaten.some((other) => other > level)) return 0;
  return 1 + beaten.filter((other) => other === level).length;
}

/** After a few wins against one level, offers the next. */
@customElement('next-level')
export class NextLevel extends AppElement {
  @property({ attribute: false }) game!: SavedGame;
  @state() private wins = 0;

  protected override async willUpdate(changed: PropertyValues<this>): Promise<void> {
    const { game } = this;
    if (!changed.has('game') || levelBeaten(game) === undefined || game.pair?.first === null) return;
    this.wins = winsAtLevel(game, await readableGames((await gameIds()).slice(0, GAMES_COUNTED)));
  }

  protected override render(): TemplateResult | typeof nothing {
    const computer = computerOf(this.game);
    if (!computer || this.wins < WINS_NEEDED) return nothing;
    const level = computer.level + 1;
    const play = (): void => {
      changeSettings({ level });
      startGame({ variant: this.game.variant, moves: [] }, { computer: computer.side, level });
    };
    return html`<div class="note offer">
      <p>${t('beaten', { level: computer.level, wins: this.wins })}</p>
      <button class="button" @click=${play}>${t('tryNext', { level, name: levelName(level) })}</button>
    </div>`;
  }
}
