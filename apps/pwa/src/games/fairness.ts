import type { Fairness } from '@fox-geese/engine/client';
import { storedFairness } from '@fox-geese/engine/fairness';
import { Game, sideNoun, type Variant, type Winner } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { engine } from '../engine/engine.ts';
import { winnerMoves } from '../learn/assessment.ts';
import { certaintyBadge } from '../learn/frame.ts';
import { describeFailure } from '../learn/messages.ts';
import { pause } from '../learn/show-why.ts';
import { AppElement, Job } from '../ui/element.ts';

const t = catalogue('fairness', {
  title: 'Is it fair?',
  working: 'The computer is trying these rules out…',
  wins: 'With best play {side, form, the} {side, agree, plural {win} other {wins}}{moves, plural, =0 {} one {, in one move} other {, in # moves}}.',
  drawn: 'With best play it is a draw.',
  oneSided: 'It looks one-sided, in favour of {side, form, the}.',
  even: 'Neither side looks clearly ahead.',
  games:
    'The computer played itself {total, number} times: {fox, form, the} won {foxWon, number}, {geese, form, the} won {geeseWon, number}, and {drawn, plural, one {# game was} other {# games were}} drawn.',
  swap: 'For an even contest, play twice and swap sides.',
});

/** The answers of this visit, since one for house rules takes seconds. */
const found = new Map<string, Fairness>();

/** While a form is being filled in, the rules may change again at once. */
const SETTLE_MS = 500;

/** Who wins, in a sentence. Only a proof says "win". */
function describeFairness(variant: Variant, { winner, plies = 0, favours }: Fairness): string {
  if (winner === 'draw') return t('drawn');
  if (!winner) return favours ? t('oneSided', { side: sideNoun(variant, favours) }) : t('even');
  const moves = winnerMoves(plies, winner === new Game(variant.id).turn);
  return t('wins', { side: sideNoun(variant, winner), moves });
}

function describeGames(variant: Variant, { fox, geese, draw }: Record<Winner, number>): string {
  const sides = { fox: sideNoun(variant, 'fox'), geese: sideNoun(variant, 'geese') };
  return t('games', { ...sides, total: fox + geese + draw, foxWon: fox, geeseWon: geese, drawn: draw });
}

/** What an option does to the balance, if it tips it another way. */
export function describeShift(usual: Variant, changed: Variant): string {
  const [before, after] = [usual, changed].map(({ id }) => storedFairness(id));
  if (!after || after.favours === before?.favours) return '';
  return `${describeFairness(changed, after)} ${after.games ? describeGames(changed, after.games) : ''}`;
}

/** "Is it fair?" The answer for a named game comes with the app, and any other is worked out. */
@customElement('fairness-note')
export class FairnessNote extends AppElement {
  @property({ attribute: false }) variant!: Variant;
  /** What is written about the result. */
  @property() remark = '';
  @state() private progress?: number;
  readonly #job = new Job(this);

  get #fairness(): Fairness | undefined {
    return storedFairness(this.variant.id) ?? found.get(this.variant.id);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('variant')) return;
    const { id: variant } = this.variant;
    const onProgress = (done: number, total: number, task: string): unknown =>
      (this.progress = task === 'playing' ? done / total : undefined);
    this.progress = undefined;
    this.#job.run(async (signal) => {
      if (this.#fairness) return;
      await pause(SETTLE_MS);
      found.set(variant, await engine.fairness({ variant, moves: [] }, { signal, onProgress }));
    });
  }

  protected override render(): TemplateResult {
    const { variant } = this;
    const [fairness, failure] = [this.#fairness, this.#job.failure];
    const answer = fairness
      ? html`<p><b>${describeFairness(variant, fairness)}</b> ${fairness.games && describeGames(variant, fairness.games)}</p>
          <p>${this.remark} ${fairness.favours ? t('swap') : nothing}</p>`
      : html`<p class="muted">${failure ? describeFailure(failure) : t('working')}</p>`;
    return html`<section class="card stack" role="status" aria-busy=${this.#job.busy}>
      <div class="row"><h2>${t('title')}</h2>${fairness ? certaintyBadge(!!fairness.winner) : nothing}</div>
      ${answer}
      ${fairness || failure ? nothing : html`<progress aria-label=${t('working')} value=${this.progress ?? nothing}></progress>`}
    </section>`;
  }
}
