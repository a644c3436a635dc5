// What first lessons and gentle games say. It names no square, and uses no word that a child of six lacks.

import type { BoardEventMap, Mark } from '@fox-geese/board';
import {
  type Game,
  makeSquare,
  type Outcome,
  outcomeSentences,
  type Side,
  variantOf,
} from '@fox-geese/rules';
import { catalogue, type Sentence } from '@fox-geese/text';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { changeSettings, settings } from '../storage/settings.ts';
import { t as app, tool } from './controls.ts';
import { AppElement } from './element.ts';
import { canSpeak, expectSpeech, hush, speak } from './speech.ts';
import './plain-words.css';

export const plain = catalogue('plain', {
  readAloud: 'Read aloud',
  showMe: 'Show me',
  followArrow: 'Follow the arrow.',
  tapRing: 'Tap the ring.',
  pass: 'You cannot move. Tap Pass.',
  refused: 'Not that way',
  gotHome: 'The fox got home.',

  lightSquare: 'Stay on the dark squares.',
  occupied: 'Someone is there already.',
  blocked: 'Someone is in the way.',
  noLine: 'Follow the lines on the board.',
  mustCapture: 'You can jump, so you must.',
  goOn: 'Keep jumping!',
  place: 'Put your piece on a blue dot.',
  other: 'The board shows where you can go.',
});

/** The refusals that name a square, and have words of their own above. */
const reworded = ['lightSquare', 'occupied', 'blocked', 'noLine', 'mustCapture', 'goOn'] as const;

/** The refusals that a child can follow as they are. */
const alreadyPlain = 'turn heading oneSquare crooked exactly atMost sideways cannotTake'.split(' ');

/** Why a move was refused. */
export function plainRefusal({ code, values }: BoardEventMap['illegalmove']['detail']): Sentence {
  const key = code.replace('illegal.', '');
  if (alreadyPlain.includes(key)) return app.sentence('sentence', { text: { code, values } as Sentence });
  if (key === 'placeFirst' || key === 'placeElsewhere') return plain.sentence('place');
  return plain.sentence(reworded.find((name) => name === key) ?? 'other');
}

/** Why a game ended. */
export function plainEnding(game: Game, outcome: Outcome): Sentence {
  const { why } = outcomeSentences(game, outcome);
  if (why.code === 'rules.reachedSquare') return plain.sentence('gotHome');
  return app.sentence('sentence', { text: why });
}

/** Marks the empty squares on which a side wins by arriving. */
export function goalRings(game: Game, side: Side): Mark[] {
  const taken = game.pieces().map(({ point }) => point);
  return variantOf(game)
    .goals.filter(({ kind, winner }) => kind === 'reach' && winner === side)
    .flatMap(({ squares }) => squares.map(makeSquare))
    .flatMap((square) => (taken.includes(square) ? [] : { square, kind: 'win' }));
}

/** A picture, a heading and a sentence or two. While reading aloud is on, it speaks whenever `text` changes. */
@customElement('plain-words')
export class PlainWords extends AppElement {
  @property({ attribute: false }) picture?: TemplateResult;
  @property() heading = '';
  @property() text = '';

  protected override enter(): void {
    expectSpeech(this.signal);
    this.signal.addEventListener('abort', () => settings().readAloud && hush());
  }

  #read(): void {
    hush();
    if (settings().readAloud) speak(`${this.heading}\n${this.text}`.trim());
  }

  #toggle(): void {
    changeSettings({ readAloud: !settings().readAloud });
    this.#read();
    this.requestUpdate();
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('text') && settings().readAloud) this.#read();
  }

  protected override render(): TemplateResult {
    const voice = tool('sound', plain('readAloud'), () => this.#toggle(), { pressed: settings().readAloud });
    return html`${this.picture}
      <div role="status" tabindex="0">
        ${this.heading ? html`<h2>${this.heading}</h2>` : nothing}
        <p>${this.text}</p>
      </div>
      ${canSpeak ? voice : nothing}`;
  }
}
