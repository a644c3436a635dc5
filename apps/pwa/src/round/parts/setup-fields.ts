// The choices for a new match. Each is remembered as it is made, and `start.ts` reads them back.
import { levelDescription, levelName, levelNumbers } from '@fox-geese/engine/levels';
import { tieBreakOf } from '@fox-geese/match';
import { LONGEST_NAME } from '@fox-geese/match/schema';
import { Game, type Side, sideNoun, sides, type Variant } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { changeSettings, settings } from '../../storage/settings.ts';
import { choices } from '../../ui/controls.ts';
import { choseTwoGames } from '../start.ts';
import { describeTieBreak } from './score.ts';
import './match.css';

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

/** Draw the fields again on their `change` event, which bubbles. */
export function clockFields(): TemplateResult {
  const { minutes, increment } = settings();
  const times = MINUTES.map((id) => ({ id, label: id ? t('minutes', { count: id }) : t('noClock') }));
  const increments = INCREMENTS.map((id) => ({ id, label: t('seconds', { count: id }) }));
  return html`${choices(t('clock'), times, minutes, (minutes) => changeSettings({ minutes }))}
    ${minutes > 0 ? choices(t('increment'), increments, increment, (increment) => changeSettings({ increment })) : nothing}`;
}

export function lengthField(variant: Variant): TemplateResult {
  const two = choseTwoGames(variant);
  return choices(
    t('length'),
    [
      { id: false, label: t('oneGame') },
      { id: true, label: t('twoGames') },
    ],
    two,
    (chosen) => changeSettings({ twoGames: { ...settings().twoGames, [variant.game.id]: chosen } }),
    two ? describeTieBreak(tieBreakOf(new Game(variant.id))) : undefined,
  );
}

export function levelField(): TemplateResult {
  const chosen = settings().level;
  const field = choices(
    t('level'),
    levelNumbers.map((level) => ({
      id: level,
      label: html`${level}<span class="visually-hidden">${t('levelLabel', { name: levelName(level) })}</span>`,
    })),
    chosen,
    (level) => changeSettings({ level }),
    t('levelHelp', { name: levelName(chosen), description: levelDescription(chosen) }),
  );
  return html`<div class="levels">${field}</div>`;
}

function nameField(label: string, name: string, rename: (name: string) => void): TemplateResult {
  return html`<label class="field">
    ${label}
    <input
      class="input"
      autocomplete="off"
      autocapitalize="words"
      maxlength=${LONGEST_NAME}
      placeholder=${t('namePlaceholder')}
      value=${name}
      @input=${({ target }: Event) => rename((target as HTMLInputElement).value.trim())}
    />
  </label>`;
}

/** The name of the one player here, against the computer or someone elsewhere. */
export function ownNameField(
  name = settings().name,
  rename = (name: string): unknown => changeSettings({ name }),
): TemplateResult {
  return nameField(t('yourName'), name, rename);
}

/** The names of two people who play face to face. */
export function nameFields(
  variant: Variant,
  names = settings().names,
  rename = (side: Side, name: string): unknown =>
    changeSettings({ names: { ...settings().names, [side]: name } }),
): TemplateResult {
  return html`<div class="names">
    ${sides.map((side) => nameField(t('nameOf', { side: sideNoun(variant, side) }), names[side], (name) => rename(side, name)))}
  </div>`;
}
