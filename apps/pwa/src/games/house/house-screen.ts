import {
  type GameOption,
  gameTitle,
  house,
  makeVariant,
  type Options,
  optionLabel,
  orRefusal,
  parseVariant,
  sides,
  type Variant,
  variants,
} from '@fox-geese/rules';
import { countIn, houseRulesLike, onBoard, possibleChoices, steer } from '@fox-geese/rules/house-form';
import { winsOf } from '@fox-geese/rules/house-wins';
import { leaflets } from '@fox-geese/rules/leaflets';
import { say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { navigate } from '../../platform/address.ts';
import {
  forgetRules,
  freeName,
  keepRules,
  keptName,
  keptRules,
  LONGEST_NAME,
  makeRulesLink,
  type NamedRules,
  rulesName,
} from '../../storage/house-rules.ts';
import { action, t as app, choices, field, labelled, select, typed } from '../../ui/controls.ts';
import { toast } from '../../ui/dialog.ts';
import { Screen } from '../../ui/element.ts';
import { gameCard, keptShelf, printLink, shelf } from '../../ui/game-card.ts';
import { optionRow } from '../../ui/game-choices.ts';
import { aimOf, isHouse } from '../../ui/game-names.ts';
import { sendUrl } from '../../ui/send.ts';
import { t } from './messages.ts';
import { placingBoard, tryingBoard } from './set-up-board.ts';
import './house.css';
import '../fairness.ts';

function startingPoints(problem?: string): TemplateResult {
  const fromLeaflets = leaflets.map(({ variant, title }) => {
    const query = new URLSearchParams({ from: '', name: say(title) });
    return gameCard(parseVariant(variant), `#/house/${variant}?${query}`, say(title));
  });
  const fromGames = variants.map(({ id }) => gameCard(parseVariant(id), `#/house/${id}?from=`));
  return html`<div class="page shelves">
    <header class="stack"><h1>${t('title')}</h1><p class="muted">${t('about')}</p></header>
    ${problem ? html`<p class="notice bad">${problem}</p>` : nothing}
    ${keptShelf((variant) => gameCard(variant, `#/house/${variant.id}`))}
    ${shelf(t('leaflets'), fromLeaflets)} ${shelf(t('games'), fromGames)}
  </div>`;
}

/** The rules that the answers give, or in words what the set-up still needs. */
function rulesFrom(answers: Options): Variant | string {
  if (countIn(answers, 'f') === 0) return t('needFox');
  if (countIn(answers, 'G') === 0) return t('needGoose');
  const rules = orRefusal(() => parseVariant(makeVariant(house, answers)));
  return rules instanceof Error ? app('sentence', { text: rules.sentence }) : rules;
}

/** What must be changed in rules that could be played, but hold a win that can never happen. */
function flawOf(variant: Variant): string | undefined {
  const wins = sides.flatMap((side) => winsOf(variant, side));
  const goal = variant.goals.find((goal) => !wins.includes(goal));
  if (goal && goal.kind !== 'reach') return t(goal.kind, { count: goal.squares.length });
  const side = sides.find((side) => winsOf(variant, side).length === 0);
  return side && t(`${side}CannotWin`);
}

/** Tells that kept rules have gone. `successor` is the variant that took their place. */
function offerUndo(text: string, gone: NamedRules, successor?: string): void {
  const run = (): void => {
    keepRules(gone, successor);
    navigate(`#/rules/${gone.variant}`);
  };
  toast(text, { action: { label: app('undo'), run } });
}

/**
 * "My own rules": `#/house` offers what to start from, and `#/house/<variant>?from=&name=` asks plain questions. `from`
 * is the kept set that is being changed: the variant itself if it is left out, and none if it is empty.
 */
export class HouseScreen extends Screen {
  /** The name, and the last rules that could be played. */
  @state() private draft!: NamedRules & { from: string };
  /** As given. One that others rule out for now comes back when they change again. */
  @state() private given?: Options;
  @state() private use: 'points' | 'try' = 'points';
  /** Why the rules are not those of the address. */
  #remark?: string;

  protected override enter(): void {
    if (!this.params[0]) return;
    const origin = orRefusal(() => parseVariant(this.params[0]));
    if (origin instanceof Error) {
      this.#remark = t('unreadable', { reason: origin.sentence });
      return;
    }
    const { variant, exact } = isHouse(origin) ? { variant: origin.id, exact: true } : houseRulesLike(origin);
    const from = this.query.get('from') ?? (isHouse(origin) ? variant : '');
    const name = this.query.get('name')?.slice(0, LONGEST_NAME) ?? rulesName(from) ?? '';
    this.draft = { variant, from, name };
    this.given = parseVariant(variant).options;
    if (!exact) this.#remark = t('inexact', { game: gameTitle(origin.game) });
  }

  /** The address holds the whole draft, so that neither a reload nor Back loses any of it. */
  #change(changes: Partial<HouseScreen['draft']>): void {
    this.draft = { ...this.draft, ...changes };
    const { variant, ...rest } = this.draft;
    this.setAddress(`#/house/${variant}?${new URLSearchParams(rest)}`);
  }

  #answer(given: Options): void {
    this.given = given;
    const rules = rulesFrom(steer(given));
    if (typeof rules === 'string') this.use = 'points';
    else this.#change({ variant: rules.id });
  }

  #question(given: Options, answers: Options, option: GameOption): unknown {
    const { id } = option;
    const choose = (value: string): void =>
      this.#answer(id === 'board' ? onBoard(given, value) : { ...given, [id]: value });
    if (id !== 'fox-wins-at') {
      const choices = possibleChoices(answers, option);
      return choices.length > 1 ? optionRow(house, { ...option, choices }, answers[id], choose) : nothing;
    }
    const counts = Array.from({ length: countIn(answers, 'G') }, (_, count) => String(count));
    if (answers.jumps === 'none' || counts.length === 0) return nothing;
    return select(say(optionLabel(house, id)), labelled(counts, String), answers[id], choose);
  }

  #keep({ name, variant }: NamedRules, replaced: NamedRules | undefined, next: 'rules' | 'new'): void {
    if (keptName(variant) === undefined || variant === replaced?.variant) {
      if (!keepRules({ name, variant }, replaced?.variant)) toast(t('notKept'), { sticky: true });
      else if (replaced && replaced.variant !== variant) offerUndo(t('changed', { name }), replaced, variant);
      this.#change({ from: variant, name });
    }
    navigate(`#/${next}/${variant}`);
  }

  #forget(kept: NamedRules): void {
    if (forgetRules(kept.variant)) offerUndo(t('forgotten'), kept);
    navigate('#/house', { replace: true });
  }

  #actions(rules: Variant | undefined): TemplateResult {
    const variant = rules?.id ?? '';
    const opened = keptRules().find((kept) => kept.variant === this.draft.from);
    const wanted = this.draft.name.trim() || say(gameTitle(house));
    // Kept rules are changed under their own name, or renamed as they are. With both new, a copy is made.
    const replaced = opened?.name === wanted || opened?.variant === variant ? opened : undefined;
    const twin = variant === opened?.variant ? undefined : keptName(variant);
    const name = twin ?? freeName(wanted, replaced?.variant);
    const remark = twin === undefined ? name !== wanted && t('numbered', { name }) : t('twin', { name });
    const keep = (next: 'rules' | 'new') => (): void => this.#keep({ name, variant }, replaced, next);
    const rename = typed((name) => this.#change({ name }));
    return html`${field(t('name'), html`<input class="input" maxlength=${LONGEST_NAME} autocomplete="off" .value=${this.draft.name} @input=${rename} />`)}
      ${remark ? html`<p class="notice" role="status">${remark}</p>` : nothing}
      <div class="actions">
        ${action('check', t('keep'), rules && twin === undefined && keep('rules'), 'primary')}
        ${action('play', app('play'), rules && keep('new'))}
        ${action('link', t('send'), rules && (() => sendUrl(makeRulesLink({ name, variant }))))}
        ${rules ? printLink(rules, name) : nothing}
        ${opened ? action('trash', app('delete'), () => this.#forget(opened), 'quiet') : nothing}
      </div>`;
  }

  protected override render(): TemplateResult {
    const { given } = this;
    if (!given) return startingPoints(this.#remark);
    const answers = steer(given);
    const rules = rulesFrom(answers);
    const variant = typeof rules === 'string' ? undefined : rules;
    const problem = typeof rules === 'string' ? rules : flawOf(rules);
    const [board, ...rest] = house.options.map((option) => this.#question(given, answers, option));
    const tried = this.use === 'try' && variant;
    const uses = labelled<HouseScreen['use']>(variant ? ['points', 'try'] : ['points'], t);
    return html`<div class="page">
      <div class="stack">
        <h1>${t('title')}</h1>
        ${this.#remark ? html`<p class="notice">${this.#remark}</p>` : nothing} ${board}
      </div>
      <div class="stack set-up">
        ${choices(t('tool'), uses, tried ? 'try' : 'points', (use) => (this.use = use), t(tried ? 'tryHelp' : 'placeHelp'))}
        ${tried ? tryingBoard(tried) : placingBoard(answers, (setup) => this.#answer({ ...given, setup }))}
      </div>
      <div class="stack questions">
        ${rest}
        <p class="notice ${problem ? 'bad' : ''}" role="status">${problem ?? (variant && aimOf(variant))}</p>
        ${this.#actions(problem ? undefined : variant)}
        ${variant && !problem ? html`<fairness-note .variant=${variant}></fairness-note>` : nothing}
      </div>
    </div>`;
  }
}
