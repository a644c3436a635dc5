// The choices for a new match. Each is remembered as it is made, and `start.ts` reads them back.

import { levelDescription, levelName, levelNumbers } from '@fox-geese/engine/levels';
import { tieBreakOf } from '@fox-geese/match';
import { LONGEST_NAME } from '@fox-geese/match/schema';
import { Game, type Side, sideNoun, sides, type Variant } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { changeSettings, type Settings, settings } from '../storage/settings.ts';
import { type Choice, choices, labelled, typed } from '../ui/controls.ts';
import { choseTwoGames } from './choices.ts';
import { describeTieBreak } from './score.ts';

const t = catalogue('matchSetup', {
  clock: 'Clock, for each player',
  noClock: 'None',
  minutes: '{count} min',
  increment: 'Added for each move',
  seconds: '{count} s',
  length: 'Length',
  oneGame: 'One game',
  twoGames: 'Two games',
  level: 'Level',
  levelLabel: ', {name}',
  levelHelp: '{name}. {description}',
  yourName: 'Your name',
  nameOf: 'Who plays {side, form, the}?',
  namePlaceholder: 'Name (optional)',
});

const MINUTES = [0, 3, 5, 10, 20];
const INCREMENTS = [0, 2, 5, 10, 30];

/** A row of choices for one setting. Draw it again on its `change` event, which bubbles. */
export function settingField<Name extends keyof Settings>(
  name: Name,
  legend: string,
  all: Choice<Settings[Name]>[],
  help?: string,
): TemplateResult {
  return choices(legend, all, settings()[name], (id) => changeSettings({ [name]: id }), help);
}

export function clockFields(): TemplateResult {
  const times = labelled(MINUTES, (count) => (count ? t('minutes', { count }) : t('noClock')));
  const increments = labelled(INCREMENTS, (count) => t('seconds', { count }));
  return html`${settingField('minutes', t('clock'), times)}
    ${settings().minutes > 0 ? settingField('increment', t('increment'), increments) : nothing}`;
}

export function lengthField(variant: Variant): TemplateResult {
  const isTwo = choseTwoGames(variant);
  const lengths = labelled([false, true], (two) => t(two ? 'twoGames' : 'oneGame'));
  const choose = (two: boolean): unknown =>
    changeSettings({ twoGames: { ...settings().twoGames, [variant.game.id]: two } });
  const help = isTwo ? describeTieBreak(tieBreakOf(new Game(variant.id))) : undefined;
  return choices(t('length'), lengths, isTwo, choose, help);
}

export function levelField(): TemplateResult {
  const { level } = settings();
  const levels = levelNumbers.map((id) => ({
    id,
    label: html`${id}<span class="visually-hidden">${t('levelLabel', { name: levelName(id) })}</span>`,
  }));
  const help = t('levelHelp', { name: levelName(level), description: levelDescription(level) });
  return html`<div class="levels">${settingField('level', t('level'), levels, help)}</div>`;
}

const nameField = (label: string, name: string, rename: (name: string) => void): TemplateResult =>
  html`<label class="field">${label}
    <input class="input" autocomplete="off" autocapitalize="words" maxlength=${LONGEST_NAME}
      placeholder=${t('namePlaceholder')} value=${name} @input=${typed((text) => rename(text.trim()))} />
  </label>`;

/** The name of the one player here, against the computer or someone elsewhere. */
export const ownNameField = (
  name = settings().name,
  rename = (name: string): unknown => changeSettings({ name }),
): TemplateResult => nameField(t('yourName'), name, rename);

const rememberName = (side: Side, name: string): unknown =>
  changeSettings({ names: { ...settings().names, [side]: name } });

/** The names of two people who play face to face. */
export const nameFields = (
  variant: Variant,
  names = settings().names,
  rename = rememberName,
): TemplateResult =>
  html`<div class="names">
    ${sides.map((side) => nameField(t('nameOf', { side: sideNoun(variant, side) }), names[side], (name) => rename(side, name)))}
  </div>`;
