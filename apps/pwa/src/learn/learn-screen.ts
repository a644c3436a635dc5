import type { Variant } from '@fox-geese/rules';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { progress } from '../storage/progress.ts';
import { Screen } from '../ui/element.ts';
import { gameCard, gameShelves } from '../ui/game-card.ts';
import { addressOf, titleOf } from '../ui/game-names.ts';
import { type IconName, icon } from '../ui/icons.ts';
import { writtenExercises } from './lesson/exercises.ts';
import { steps } from './lesson/strategy-steps.ts';
import { t } from './messages.ts';
import { dayOf } from './puzzles/daily.ts';
import './learn.css';

interface Activity {
  href: string;
  picture: IconName;
  name: 'first' | 'lesson' | 'daily' | 'puzzles' | 'mine' | 'analysis' | 'review';
  /** How far the player has come with it. */
  note?: string;
}

const hasHadLesson = (game: string): boolean =>
  writtenExercises[game]?.every(({ id }) => progress().steps.includes(`${game}/${id}`));

function gameEntry(variant: Variant): TemplateResult {
  const address = addressOf(variant);
  const done = hasHadLesson(address);
  const buttons = html`<div class="row" role="group" aria-label=${titleOf(variant)}>
    <a class="button" href="#/lesson/${address}">${icon(done ? 'check' : 'learn')}${t(done ? 'lessonDone' : 'gameLesson')}</a>
    <a class="button" href="#/rules/${address}">${icon('book')}${t('gameRules')}</a>
  </div>`;
  return gameCard(variant, buttons);
}

function ways(): Activity[] {
  const { steps: finished, solved, bestStreak, daily } = progress();
  const done = steps.filter(({ id }) => finished.includes(id)).length;
  return [
    {
      name: 'first',
      href: '#/lesson/classic',
      picture: 'fox',
      note: hasHadLesson('classic') ? t('lessonDone') : t('startHere'),
    },
    {
      name: 'lesson',
      href: '#/lesson',
      picture: 'learn',
      note: done > 0 ? t('stepsDone', { done, steps: steps.length }) : undefined,
    },
    {
      name: 'daily',
      href: '#/puzzles/daily',
      picture: 'calendar',
      note: daily === dayOf() ? t('dailyDone') : undefined,
    },
    {
      name: 'puzzles',
      href: '#/puzzles',
      picture: 'target',
      note: solved > 0 ? t('puzzlesDone', { solved, best: bestStreak }) : undefined,
    },
    { name: 'mine', href: '#/puzzles/mine', picture: 'again' },
    { name: 'analysis', href: '#/analysis', picture: 'search' },
    { name: 'review', href: '#/library', picture: 'chart' },
  ];
}

/** The way in to the lessons, the puzzles, the analysis board and every game's rules. */
@customElement('learn-screen')
export class LearnScreen extends Screen {
  protected override render(): TemplateResult {
    return html`<div class="page">
      <h1>${t('title')}</h1>
      <ul class="cards studies">
        ${ways().map(
          ({ href, picture, name, note }) => html`<li>
            <a class="card" href=${href}>
              ${icon(picture)}
              <div>
                <h2>${t(name)}</h2>
                ${note && html`<span class="badge good">${note}</span>`}
                <p class="muted small">${t(`${name}Text`)}</p>
              </div>
            </a>
          </li>`,
        )}
      </ul>
      <h2>${t('games')}</h2>
      ${gameShelves(gameEntry)}
    </div>`;
  }
}
