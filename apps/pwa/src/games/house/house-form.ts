import {
  type GameOption,
  gameTitle,
  house,
  makeVariant,
  type Options,
  optionLabel,
  parseVariant,
  RulesError,
  sides,
  type Variant,
} from '@fox-geese/rules';
import { countIn, onBoard, possibleChoices, steer } from '@fox-geese/rules/house-form';
import { winsOf } from '@fox-geese/rules/house-wins';
import { say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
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
} from '../../storage/house-rules.ts';
import { AppElement } from '../../ui/element.ts';
import { printLink } from '../../ui/game-card.ts';
import { optionRow } from '../../ui/game-choices.ts';
import { aimOf } from '../../ui/game-names.ts';
import { icon } from '../../ui/icons.ts';
import { sendUrl } from '../../ui/send.ts';
import { toast } from '../../ui/toast.ts';
import { t } from './messages.ts';
import '../fairness.ts';
import './set-up-board.ts';

/** The rules that the answers give, or in words what the set-up still needs. */
function rulesFrom(answers: Options): Variant | string {
  if (countIn(answers, 'f') === 0) return t('needFox');
  if (countIn(answers, 'G') === 0) return t('needGoose');
  try {
    return parseVariant(makeVariant(house, answers));
  } catch (error) {
    if (error instanceof RulesError) return t('problem', { reason: error.sentence });
    throw error;
  }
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
  toast(text, { action: { label: t('undo'), run } });
}

export interface Draft extends NamedRules {
  /** The variant of the kept rules that are being changed, if any are. */
  from: string;
}

/** Plain questions beside a live diagram. It fires `draft-change` with the name and the last playable variant. */
@customElement('house-form')
export class HouseForm extends AppElement {
  @property({ attribute: false }) start!: Draft;
  @state() private draft!: Draft;
  /** As given. One that others rule out for now comes back when they change again. */
  @state() private given!: Options;

  override connectedCallback(): void {
    super.connectedCallback();
    this.draft = this.start;
    this.given = parseVariant(this.start.variant).options;
  }

  #change(changes: Partial<Draft>): void {
    this.draft = { ...this.draft, ...changes };
    this.dispatchEvent(new CustomEvent('draft-change', { detail: this.draft }));
  }

  #answer(given: Options): void {
    this.given = given;
    const rules = rulesFrom(steer(given));
    if (typeof rules !== 'string') this.#change({ variant: rules.id });
  }

  #question(answers: Options, option: GameOption): unknown {
    const { id } = option;
    const choose = (value: string): void =>
      this.#answer(id === 'board' ? onBoard(this.given, value) : { ...this.given, [id]: value });
    if (id !== 'fox-wins-at') {
      const choices = possibleChoices(answers, option);
      return choices.length > 1 ? optionRow(house, { ...option, choices }, answers[id], choose) : nothing;
    }
    const counts = Array.from({ length: countIn(answers, 'G') }, (_, count) => String(count));
    return answers.jumps === 'none' || counts.length === 0
      ? nothing
      : html`<label class="field">${say(optionLabel(house, id))}
          <select class="input" @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}>
            ${counts.map((count) => html`<option .selected=${live(count === answers[id])}>${count}</option>`)}
          </select>
        </label>`;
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
    const typed = this.draft.name.trim() || say(gameTitle(house));
    // Kept rules are changed under their own name, or renamed as they are. With both new, a copy is made.
    const replaced = opened?.name === typed || opened?.variant === variant ? opened : undefined;
    const twin = variant === opened?.variant ? undefined : keptName(variant);
    const name = twin ?? freeName(typed, replaced?.variant);
    const remark = twin === undefined ? name !== typed && t('numbered', { name }) : t('twin', { name });
    const keep = (next: 'rules' | 'new') => (): void => this.#keep({ name, variant }, replaced, next);
    const send = (): Promise<void> => sendUrl(new URL(makeRulesLink({ name, variant }), location.href).href);
    const rename = ({ target }: Event): void => this.#change({ name: (target as HTMLInputElement).value });
    return html`<label class="field">${t('name')}
        <input class="input" maxlength=${LONGEST_NAME} autocomplete="off" .value=${this.draft.name} @input=${rename} />
      </label>
      ${remark ? html`<p class="notice" role="status">${remark}</p>` : nothing}
      <div class="row">
        <button class="button primary" ?disabled=${!rules || twin !== undefined} @click=${keep('rules')}>${icon('check')}${t('keep')}</button>
        <button class="button" ?disabled=${!rules} @click=${keep('new')}>${icon('play')}${t('play')}</button>
        <button class="button" ?disabled=${!rules} @click=${send}>${icon('link')}${t('send')}</button>
        ${rules ? printLink(rules, name) : nothing}
        ${opened ? html`<button class="button quiet" @click=${() => this.#forget(opened)}>${icon('trash')}${t('forget')}</button>` : nothing}
      </div>`;
  }

  protected override render(): TemplateResult {
    const answers = steer(this.given);
    const rules = rulesFrom(answers);
    const variant = typeof rules === 'string' ? undefined : rules;
    const problem = typeof rules === 'string' ? rules : flawOf(rules);
    const [board, ...rest] = house.options.map((option) => this.#question(answers, option));
    return html`<div class="boards">${board}</div>
      <set-up-board
        class="stack"
        .answers=${answers}
        .variant=${variant}
        @set-up=${({ detail }: CustomEvent<string>) => this.#answer({ ...this.given, setup: detail })}
      ></set-up-board>
      <div class="stack questions">
        ${rest}
        <p class="notice ${problem ? 'bad' : ''}" role="status">${problem ?? (variant && aimOf(variant))}</p>
        ${this.#actions(problem ? undefined : variant)}
        ${variant && !problem ? html`<fairness-note .variant=${variant}></fairness-note>` : nothing}
      </div>`;
  }
}
