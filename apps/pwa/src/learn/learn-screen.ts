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

type Activity = 'first' | 'lesson' | 'daily' | 'puzzles' | 'mine' | 'analysis' | 'review';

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

/** `note` says how far the player has come with it. */
const activity = (name: Activity, href: string, picture: IconName, note?: string | false): TemplateResult =>
  html`<li>
    <a class="card" href=${href}>
      ${icon(picture)}
      <div>
        <h2>${t(name)}</h2>
        ${note ? html`<span class="badge good">${note}</span>` : ''}
        <p class="muted small">${t(`${name}Text`)}</p>
      </div>
    </a>
  </li>`;

/** The way in to the lessons, the puzzles, the analysis board and every game's rules. */
@customElement('learn-screen')
export class LearnScreen extends Screen {
  protected override render(): TemplateResult {
    const { steps: finished, solved, bestStreak: best, daily } = progress();
    const done = steps.filter(({ id }) => finished.includes(id)).length;
    return html`<div class="page">
      <h1>${t('title')}</h1>
      <ul class="cards studies">
        ${activity('first', '#/lesson/classic', 'fox', t(hasHadLesson('classic') ? 'lessonDone' : 'startHere'))}
        ${activity('lesson', '#/lesson', 'learn', done > 0 && t('stepsDone', { done, steps: steps.length }))}
        ${activity('daily', '#/puzzles/daily', 'calendar', daily === dayOf() && t('dailyDone'))}
        ${activity('puzzles', '#/puzzles', 'target', solved > 0 && t('puzzlesDone', { solved, best }))}
        ${activity('mine', '#/puzzles/mine', 'again')}
        ${activity('analysis', '#/analysis', 'search')}
        ${activity('review', '#/library', 'chart')}
      </ul>
      <h2>${t('games')}</h2>
      ${gameShelves(gameEntry)}
    </div>`;
  }
}
