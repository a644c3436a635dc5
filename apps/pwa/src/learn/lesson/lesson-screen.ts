import type { Arrow, Mark } from '@fox-geese/board';
import { TOP_LEVEL } from '@fox-geese/engine/levels';
import { Game, opponent, orRefusal, parseVariant, type Side, sideName, sides } from '@fox-geese/rules';
import { say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { engine } from '../../engine/engine.ts';
import { startGame } from '../../round/start.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { action, t as app, button, icon, messagePage, tool } from '../../ui/controls.ts';
import { addressOf, isHouse, sidePicture, titleOf } from '../../ui/game-names.ts';
import { goalRings, plain, plainEnding } from '../../ui/plain-words.ts';
import { playSound, wakeSoundOn } from '../../ui/sounds.ts';
import { Drill, movablePieces } from '../drill/drill.ts';
import { drillBoard, drillPage } from '../drill/drill-view.ts';
import { type Judge, tableJudge } from '../drill/judges.ts';
import { boardFrame, type PanelPage, panelPage, StudyScreen } from '../frame.ts';
import { finishStep, progress } from '../progress.ts';
import { type Exercise, exerciseJudge } from './exercise.ts';
import { exercisesOf, LESSON_GAME, strategySteps } from './exercises.ts';
import { first, t } from './messages.ts';

interface LessonStep {
  /** What follows `#/lesson/`. It is also what is stored once the step is finished. */
  id: string;
  start: Game;
  judge: Judge;
  /** Only in a first lesson. */
  exercise?: Exercise;
}

/** `#/lesson/<game>` is a game's first lesson. `#/lesson` and `#/lesson/<step>` are the one on strategy. */
function lessonNamed(name?: string): LessonStep[] {
  if (!name || strategySteps.some(({ id }) => id === name))
    return strategySteps.map(({ id, position, task }) => {
      return { id, start: new Game(LESSON_GAME, { position }), judge: tableJudge(engine, task) };
    });
  // A written lesson is in the game's usual rules, whatever options were named.
  const variant = orRefusal(() => parseVariant(addressOf(parseVariant(name))));
  if (variant instanceof Error) return [];
  return exercisesOf(variant).map((exercise) => {
    const id = `${addressOf(variant)}/${exercise.id}`;
    const start = new Game(variant.id, { position: exercise.position });
    return { id, start, judge: exerciseJudge(exercise, start.turn), exercise };
  });
}

/** Rings on where to go or, where any move will do, a mark on each piece to tap. */
function ringsOf({ feat }: Exercise, { game, side, state }: Drill): Mark[] {
  if (state.phase === 'solved') return [];
  if (feat === 'win') return goalRings(game, side);
  if (feat === 'move') return movablePieces(game).map((square) => ({ square }));
  const squares = typeof feat === 'object' && 'lands' in feat ? feat.lands.split(' ') : [];
  return squares.map((square) => ({ square, kind: 'fill' }));
}

function wordsOf({ words }: Exercise, { game, state }: Drill): [heading: string, text: string] {
  if (state.phase === 'solved')
    return [first('wellDone'), game.result ? say(plainEnding(game, game.result)) : ''];
  const { refused, slower } = state.phase === 'asking' ? state : {};
  if (refused) return [plain('refused'), say(refused)];
  if (slower) return [first('tryAgain'), plain(slower.startsWith('@') ? 'tapRing' : 'followArrow')];
  return ['', say(words)];
}

/** A first lesson ends in a real game against level 0. */
function playButton(variant: string, side: Side): TemplateResult {
  function play(): void {
    // A beginner's next games are gentle too. Anyone else keeps the level that they chose.
    if (settings().newcomer) changeSettings({ newcomer: false, level: 0 });
    startGame(new Game(variant), { computer: opponent(side), level: 0 });
  }
  return action(sidePicture(variant, side), sideName(parseVariant(variant), side), play, 'primary');
}

/** A game's first lesson, as a child sees it, or the one on holding the geese's line and breaking it. */
export class LessonScreen extends StudyScreen {
  /** Whether the last step is behind them. */
  @state() private closing = false;
  #steps: LessonStep[] = [];
  #index = 0;
  #drill!: Drill;

  protected override enter(): void {
    this.#steps = lessonNamed(this.params[0]);
    const named = this.#steps.findIndex(({ id }) => id === this.params.join('/'));
    const unfinished = this.#steps.findIndex(({ id }) => !progress().steps.includes(id));
    if (this.#steps.length > 0) this.#open(named >= 0 ? named : Math.max(0, unfinished));
    wakeSoundOn(this);
    this.signal.addEventListener('abort', () => this.#drill?.stop());
  }

  /** The closing words come after the last step. */
  #open(index: number): void {
    this.closing = index === this.#steps.length;
    if (this.closing) return;
    const { id, start, judge } = this.#steps[index];
    this.#index = index;
    this.setAddress(`#/lesson/${id}`);
    this.#drill?.stop();
    this.#drill = new Drill(start.toJSON(), judge, engine, () => {
      this.requestUpdate();
      if (this.#drill.state.phase !== 'solved') return;
      playSound('win');
      if (!isHouse(parseVariant(start.variant))) finishStep(id);
    });
    this.#drill.ask();
  }

  #firstBoard(drill: Drill, exercise: Exercise): unknown {
    const { state, marking } = drill;
    // A good move is shown once the learner has asked for one, or has tried one that leads nowhere.
    const helps = state.phase === 'asking' && (state.help || state.slower) && !state.refused;
    const arrows: Arrow[] = helps && marking ? [{ move: marking.right[0], kind: 'hint' }] : [];
    const game = this.closing ? new Game(drill.game.variant) : undefined;
    return drillBoard(drill, { plain: true, game, arrows, marks: ringsOf(exercise, drill) });
  }

  #firstPanel(drill: Drill, exercise: Exercise): TemplateResult {
    const { variant } = drill.game;
    const isSolved = drill.state.phase === 'solved';
    const [heading, text] = this.closing ? [first('ready'), first('chooseSide')] : wordsOf(exercise, drill);
    const onward = isSolved
      ? button([first('next'), icon('next')], () => this.#open(this.#index + 1), 'primary')
      : action('hint', plain('showMe'), () => drill.hint());
    return html`<plain-words class=${isSolved ? 'good' : ''} .picture=${sidePicture(variant, drill.side)} .heading=${heading} .text=${text}></plain-words>
      <div class="large-buttons">${this.closing ? sides.map((side) => playButton(variant, side)) : onward}</div>`;
  }

  #strategyPage(drill: Drill, index: number): PanelPage {
    const { id, task } = strategySteps[index];
    const text = task === 'move' || drill.atStart ? t(`${id}.question`) : t(`${id}.onward`);
    if (drill.state.phase !== 'solved') return drillPage(drill, { heading: t(`${id}.title`), text });
    if (this.closing) {
      const challenge = (): void => startGame(new Game(LESSON_GAME), { computer: 'fox', level: TOP_LEVEL });
      const puzzles = action('target', app('puzzles'), '#/puzzles');
      const play = action('play', t('play'), challenge, 'primary');
      return { tone: 'good', heading: t('end'), text: t('closing'), actions: [puzzles, play] };
    }
    const isLast = index === strategySteps.length - 1;
    const label = t(isLast ? 'finish' : 'next');
    const again = action('again', t('again'), () => this.#open(index));
    const next = action(isLast ? 'check' : 'next', label, () => this.#open(index + 1), 'primary');
    return { tone: 'good', heading: t('wellDone'), text: t(`${id}.moral`), actions: [again, next] };
  }

  #outline(): TemplateResult {
    const steps = strategySteps.map(({ id }, index) => {
      const title = t(`${id}.title`);
      const isDone = progress().steps.includes(id);
      return html`<button class="button quiet" aria-pressed=${index === this.#index} aria-label=${isDone ? t('finishedStep', { title }) : nothing} @click=${() => this.#open(index)}>
        <b>${isDone ? icon('check') : index + 1}</b>${title}
      </button>`;
    });
    return html`<div class="extra ruled"><div class="ways" role="group" aria-label=${t('steps')}>${steps}</div></div>`;
  }

  protected override render(): TemplateResult {
    const [index, steps, drill] = [this.#index, this.#steps, this.#drill];
    if (!drill) return messagePage(t('missing'), '', action('learn', t('allLessons'), '#/learn', 'primary'));
    const { start, exercise } = steps[index];
    const goTo = (step: number, name: 'previous' | 'next', label: string): TemplateResult =>
      tool(name, label, () => this.#open(step), { bare: true, disabled: !steps[step] });
    return boardFrame({
      variant: start.variant,
      title: exercise ? titleOf(parseVariant(start.variant)) : t(drill.side),
      subtitle: t('place', { step: index + 1, steps: steps.length }),
      tools: [goTo(index - 1, 'previous', t('back')), goTo(index + 1, 'next', t('skip'))],
      board: exercise ? this.#firstBoard(drill, exercise) : drillBoard(drill),
      panel: exercise
        ? this.#firstPanel(drill, exercise)
        : [panelPage(this.#strategyPage(drill, index)), this.#outline()],
    });
  }
}
