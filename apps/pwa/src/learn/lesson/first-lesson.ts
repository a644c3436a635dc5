// A game's first lesson, as a child sees it. It ends in a real game against level 0.
import type { BoardEventMap, Mark } from '@fox-geese/board';
import { opponent, type Side, sideName, sides, type Variant } from '@fox-geese/rules';
import { type Sentence, say } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { startGame } from '../../round/start.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { addressOf, isHouse, titleOf } from '../../ui/game-names.ts';
import { icon } from '../../ui/icons.ts';
import { sidePicture } from '../../ui/pictures.ts';
import { goalRings, plain, plainEnding, plainRefusal } from '../../ui/plain-words.ts';
import { gameAt } from '../../ui/scene.ts';
import { playSound } from '../../ui/sounds.ts';
import { type Drill, movablePieces } from '../drill/drill.ts';
import { answerDrill } from '../drill/drill-view.ts';
import { type Exercise, exerciseJudge } from './exercise.ts';
import { exercisesOf } from './exercises.ts';
import { t } from './first-messages.ts';
import { Lesson, type LessonStep, type LessonView } from './lesson.ts';

/** Rings on where to go or, where any move will do, a mark on each piece to tap. */
function ringsOf({ feat }: Exercise, { game, side, state }: Drill): Mark[] {
  if (state.phase === 'solved') return [];
  if (feat === 'win') return goalRings(game, side);
  if (feat === 'move') return movablePieces(game).map((square) => ({ square }));
  const squares = typeof feat === 'object' && 'lands' in feat ? feat.lands.split(' ') : [];
  return squares.map((square) => ({ square, kind: 'fill' }));
}

function playAs(variant: Variant, side: Side): void {
  // A beginner's next games are gentle too. Anyone else keeps the level that they chose.
  if (settings().newcomer) changeSettings({ newcomer: false, level: 0 });
  startGame(gameAt(variant.id), { computer: opponent(side), level: 0 });
}

export class FirstLesson extends Lesson {
  readonly steps: (LessonStep & { exercise: Exercise })[];
  /** Why the board refused their last try. It is shown for as long as the drill stays as it was. */
  #refused?: { reason: Sentence; state: Drill['state'] };

  constructor(
    private readonly variant: Variant,
    changed: () => void,
  ) {
    super(changed);
    this.remembered = !isHouse(variant);
    this.steps = exercisesOf(variant).map((exercise) => {
      const game = gameAt(variant.id, exercise.scene);
      const id = `${addressOf(variant)}/${exercise.id}`;
      return { id, exercise, start: game.toJSON(), judge: exerciseJudge(exercise, game.turn) };
    });
  }

  #refuse(reason?: Sentence): void {
    if (reason) playSound('refused');
    this.#refused = reason && { reason, state: this.drill.state };
    this.changed();
  }

  #words(refusal?: Sentence): [heading: string, text: string] {
    const { game, state } = this.drill;
    if (this.closing) return [t('ready'), t('chooseSide')];
    if (state.phase === 'solved')
      return [t('wellDone'), game.result ? say(plainEnding(game, game.result)) : ''];
    if (refusal) return [plain('refused'), say(refusal)];
    if (state.phase === 'asking' && state.slower)
      return [t('tryAgain'), plain(state.slower.startsWith('@') ? 'tapRing' : 'followArrow')];
    return ['', say(this.steps[this.index].exercise.words)];
  }

  #buttons(): unknown {
    const { variant, drill } = this;
    const playButton = (side: Side): TemplateResult =>
      html`<button class="button primary" @click=${() => playAs(variant, side)}>${sidePicture(variant.id, side)}${sideName(variant, side)}</button>`;
    if (this.closing) return sides.map(playButton);
    return drill.state.phase === 'solved'
      ? html`<button class="button primary" @click=${() => this.goOn()}>${t('next')}${icon('next')}</button>`
      : html`<button class="button" @click=${() => drill.hint()}>${icon('hint')}${plain('showMe')}</button>`;
  }

  view(): LessonView {
    const { variant, drill } = this;
    const { state, side, marking } = drill;
    const refusal = this.#refused?.state === state ? this.#refused.reason : undefined;
    const [heading, text] = this.#words(refusal);
    // A good move is shown once the learner has asked for one, or has tried one that leads nowhere.
    const helps = state.phase === 'asking' && (state.help || state.slower) && !refusal;
    return {
      title: titleOf(variant),
      board: html`<fox-geese-board
        bare
        no-coordinates
        .game=${this.closing ? gameAt(variant.id) : drill.game}
        .orientation=${side}
        .movable=${state.phase === 'asking' ? side : 'none'}
        .marks=${ringsOf(this.steps[this.index].exercise, drill)}
        .arrows=${helps && marking ? [{ move: marking.right[0], kind: 'hint' }] : []}
        @proposemove=${({ detail }: BoardEventMap['proposemove']) => answerDrill(drill, detail.move)}
        @illegalmove=${({ detail }: BoardEventMap['illegalmove']) => this.#refuse(plainRefusal(detail))}
        @pieceselect=${({ detail }: BoardEventMap['pieceselect']) => detail.square && this.#refuse()}
      ></fox-geese-board>`,
      panel: html`<plain-words class=${state.phase === 'solved' ? 'good' : ''} .picture=${sidePicture(variant.id, side)} .heading=${heading} .text=${text}></plain-words>
        <div class="large-buttons">${this.#buttons()}</div>`,
    };
  }
}
