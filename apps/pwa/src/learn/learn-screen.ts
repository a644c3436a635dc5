import type { Variant } from '@fox-geese/rules';
import { html, type TemplateResult } from 'lit';
import { action, t as app, type IconName, icon } from '../ui/controls.ts';
import { Screen } from '../ui/element.ts';
import { gameCard, gameShelves } from '../ui/game-card.ts';
import { addressOf, titleOf } from '../ui/game-names.ts';
import { strategySteps as steps, writtenExercises } from './lesson/exercises.ts';
import { t } from './messages.ts';
import { dayOf, progress } from './progress.ts';
import './learn.css';

type Activity = 'first' | 'lesson' | 'daily' | 'puzzles' | 'mine' | 'analysis' | 'review';

const hasHadLesson = (game: string): boolean =>
  writtenExercises[game]?.every(({ id }) => progress().steps.includes(`${game}/${id}`));

function gameEntry(variant: Variant): TemplateResult {
  const address = addressOf(variant);
  const done = hasHadLesson(address);
  const buttons = html`<div class="actions" role="group" aria-label=${titleOf(variant)}>
    ${action(done ? 'check' : 'learn', t(done ? 'lessonDone' : 'gameLesson'), `#/lesson/${address}`)}
    ${action('book', app('rules'), `#/rules/${address}`)}
  </div>`;
  return gameCard(variant, buttons);
}

/** `note` says how far the player has come with it. */
const activity = (name: Activity, href: string, picture: IconName, note?: string | false): TemplateResult =>
  html`<a class="card beside" href=${href}>
    ${icon(picture)}
    <div>
      <h2>${t(name)}</h2>
      ${note ? html`<span class="badge good">${note}</span>` : ''}
      <p class="muted small">${t(`${name}Text`)}</p>
    </div>
  </a>`;

/** The way in to the lessons, the puzzles, the analysis board and every game's rules. */
export class LearnScreen extends Screen {
  protected override render(): TemplateResult {
    const { steps: finished, solved, bestStreak: best, daily } = progress();
    const done = steps.filter(({ id }) => finished.includes(id)).length;
    return html`<div class="page">
      <h1>${t('title')}</h1>
      <div class="cards studies">
        ${activity('first', '#/lesson/classic', 'fox', t(hasHadLesson('classic') ? 'lessonDone' : 'startHere'))}
        ${activity('lesson', '#/lesson', 'learn', done > 0 && t('stepsDone', { done, steps: steps.length }))}
        ${activity('daily', '#/puzzles/daily', 'calendar', daily === dayOf() && t('dailyDone'))}
        ${activity('puzzles', '#/puzzles', 'target', solved > 0 && t('puzzlesDone', { solved, best }))}
        ${activity('mine', '#/puzzles/mine', 'again')}
        ${activity('analysis', '#/analysis', 'search')}
        ${activity('review', '#/library', 'chart')}
      </div>
      <h2>${t('games')}</h2>
      ${gameShelves(gameEntry)}
    </div>`;
  }
}
