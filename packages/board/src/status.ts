// Text is bound as `textContent` throughout. A browser's translation replaces text nodes, which Lit would go on updating unseen.
import type { Game, MoveDetail, Outcome } from '@fox-geese/rules';
import {
  counterOf,
  makeSquare,
  moveSentence,
  outcomeSentences,
  turnSentence,
  variantOf,
} from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { sentence } from './messages.ts';
import type { MoveEntry } from './move-entry.ts';
import type { Stage } from './stage.ts';
import { pieceIcon } from './view/shapes.ts';

/** "Fox to move", or "Geese win. The fox has no move." */
export const statusOf = (game: Game, outcome: Outcome | null = game.result): Sentence =>
  outcome ? sentence('outcome', { ...outcomeSentences(game, outcome) }) : turnSentence(game);

const inTurn = (...sentences: (Sentence | false | undefined)[]): Sentence =>
  (sentences.filter(Boolean) as Sentence[]).reduce((first, second) => sentence('both', { first, second }));

/** What to say when the game has changed. `growth` is how many moves longer it has become. */
export function describeChange(game: Game, lastMove: MoveDetail | undefined, growth: number): Sentence {
  const counter = counterOf(game);
  return inTurn(
    growth < 0 && sentence(lastMove ? 'backToMove' : 'backToStart'),
    lastMove && moveSentence(variantOf(game), lastMove),
    counter && sentence('counter', { label: counter.title, value: counter.value }),
    statusOf(game),
  );
}

export function describeSelection({ selected, targets, offer, variant }: MoveEntry): Sentence {
  if (selected === undefined) return sentence('unselected');
  const names = targets.map((to) => (variant.board.has(to) ? makeSquare(to) : sentence('offBoard')));
  return inTurn(
    sentence(targets.length ? 'selected' : 'stuck', { square: makeSquare(selected), targets: names }),
    offer?.kind === 'capture' && sentence('mayStop'),
  );
}

export function renderStatus(game: Game, stage: Stage, byComputer: boolean): TemplateResult {
  const { words } = stage;
  const outcome = game.result ?? stage.outcome ?? null;
  const counter = counterOf(game);
  const side = outcome?.winner ?? game.turn;
  const status = statusOf(game, outcome);
  return html`<div part="status" class="status ${outcome ? 'over' : ''}">
    ${side === 'draw' ? '' : pieceIcon(variantOf(game), variantOf(game).sides[side].leader)}
    <span .textContent=${words(byComputer && !outcome ? sentence('thinking', { turn: status }) : status)}></span>
    ${counter && html`<span part="counter" class="counter"><span .textContent=${words(counter.title)}></span>&nbsp;<b .textContent=${counter.value}></b></span>`}
  </div>`;
}

export function renderProblems({ problems, words }: Stage): unknown {
  const errors = [...problems.values()].map((problem) => words(sentence('problem', { problem }))).join(' ');
  return errors && html`<p part="error" class="float error" role="alert" .textContent=${errors}></p>`;
}
