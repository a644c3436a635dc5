import type { Arrow, BoardEventMap, Mark } from '@fox-geese/board';
import { opponent, outcomeSentences, sideNoun, variantOf } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../ui/icons.ts';
import { sidePicture } from '../../ui/pictures.ts';
import { originOf } from '../../ui/scene.ts';
import { playSound, wakeSound } from '../../ui/sounds.ts';
import { winnerMoves } from '../assessment.ts';
import { action, describeFailure, unbroken } from '../frame.ts';
import { t as shared } from '../messages.ts';
import { describeFlaw, flawMarks } from '../show-why.ts';
import type { Drill, DrillState } from './drill.ts';

const t = catalogue('drill', {
  loses: '{move} loses',
  tooSlow: '{move} does not win in time',
  losesPiece: '{move} loses a piece',
  answers: 'After {move}, {side, form, the} {side, agree, plural {answer} other {answers}} {reply}.',
  answersAndWins:
    'After {move}, {side, form, the} {side, agree, plural {answer} other {answers}} {reply} and {side, agree, plural {win} other {wins}} whatever you do.',
  answersAndWinsIn:
    'After {move}, {side, form, the} {side, agree, plural {answer} other {answers}} {reply} and {side, agree, plural {win} other {wins}} in {moves, plural, one {# move} other {# moves}}.',
  over: '{why}.',
  slower: '{move} also wins, but there is a quicker way.',
  lookAt: 'Look at the piece on {square}.',
  play: 'Play {move}.',
  hint: 'Hint',
  showMove: 'Show the move',
  showWhy: 'Show why',
  tryAgain: 'Try again',
});

export type DrillWords = { heading: string; text: string[] };

/** What a screen says in its panel, and the buttons under that. */
export type DrillPage = DrillWords & { tone?: 'good' | 'bad'; actions: unknown };

type WrongAnswer = Extract<DrillState, { phase: 'wrong' }>;

const failings = { win: 'loses', hold: 'loses', finish: 'tooSlow', keep: 'losesPiece' } as const;

function arrowsOf({ state, marking }: Drill): Arrow[] {
  if (state.phase === 'wrong' && !state.shown) {
    const reply = state.refutation.line.slice(0, 1).map((move) => ({ move }));
    return [{ move: state.move, kind: 'loss' }, ...reply];
  }
  const isWanted = state.phase === 'asking' && state.help === 'move';
  return isWanted && marking ? [{ move: marking.right[0], kind: 'hint' }] : [];
}

function marksOf({ state, marking }: Drill): Mark[] {
  if (state.phase === 'wrong' && state.shown) return flawMarks(state.refutation);
  const isWanted = state.phase === 'asking' && state.help === 'piece';
  return isWanted && marking ? [{ square: originOf(marking.right[0]), kind: 'hint' }] : [];
}

/** The learner's move, whether it was tapped or made on a real board. */
export function answerDrill(drill: Drill, move: string): void {
  wakeSound();
  playSound('move');
  drill.answer(move);
}

export function drillBoard(drill: Drill, extraArrows: Arrow[] = [], marks = marksOf(drill)): TemplateResult {
  return html`<fox-geese-board
    bare
    .game=${drill.game}
    .orientation=${drill.side}
    .movable=${drill.state.phase === 'asking' ? drill.side : 'none'}
    .marks=${marks}
    .arrows=${[...arrowsOf(drill), ...extraArrows]}
    @proposemove=${({ detail }: BoardEventMap['proposemove']) => answerDrill(drill, detail.move)}
  ></fox-geese-board>`;
}

function explain({ game, side, marking }: Drill, { move, refutation, shown }: WrongAnswer): string {
  const variant = variantOf(game);
  if (!shown && game.result) return t('over', { why: outcomeSentences(game, game.result).why });
  // A side that has placed a piece may still have its move to make, and then there is no answer to name yet.
  if (shown || game.turn === side || refutation.line.length === 0) return describeFlaw(variant, refutation);
  const values = { move, reply: refutation.line[0], side: sideNoun(variant, opponent(side)) };
  const plies = marking?.pliesAfter?.get(move);
  if (plies) return t('answersAndWinsIn', { ...values, moves: winnerMoves(plies, true) });
  return t(failings[marking?.demand.goal ?? 'win'] === 'loses' ? 'answersAndWins' : 'answers', values);
}

/** The page for a drill that is not yet solved. `question` is what the screen asks; `more` are its own buttons. */
export function drillPage(drill: Drill, question: DrillWords, more?: unknown): DrillPage {
  const { state, marking } = drill;
  const actions = action('again', t('tryAgain'), () => drill.ask(), true);
  if (state.phase === 'failed')
    return { tone: 'bad', heading: shared('engineStopped'), text: [describeFailure(state.error)], actions };
  if (state.phase === 'wrong') {
    const canShow = !state.shown && state.refutation.line.length > 0;
    return {
      tone: 'bad',
      heading: t(failings[marking?.demand.goal ?? 'win'], { move: state.move }),
      text: [explain(drill, state)],
      actions: [canShow ? action('play', t('showWhy'), () => drill.showWhy()) : nothing, actions],
    };
  }

  const { help, slower } = state.phase === 'asking' ? state : {};
  const best = marking?.right[0] ?? '';
  let { text } = question;
  if (slower) text = [t('slower', { move: slower })];
  if (help) text = [help === 'piece' ? t('lookAt', { square: originOf(best) }) : t('play', { move: best })];
  const hint = html`<button class="button" ?disabled=${help === 'move'} @click=${() => drill.hint()}>
    ${icon('hint')}${t(help ? 'showMove' : 'hint')}
  </button>`;
  return { heading: question.heading, text, actions: [hint, more] };
}

export function renderPage({ tone, heading, text, actions }: DrillPage, drill?: Drill): TemplateResult {
  const emblem = tone
    ? icon(tone === 'good' ? 'check' : 'close')
    : drill && sidePicture(drill.game.variant, drill.side);
  return html`<div class="words grow ${tone ?? ''}" role="status" tabindex="0">
      <h2 class="lead">${emblem}${heading}</h2>
      ${text.map((paragraph) => html`<p>${unbroken(paragraph)}</p>`)}
    </div>
    <div class="actions">${actions}</div>`;
}
