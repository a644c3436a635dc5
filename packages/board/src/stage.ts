import type { Game, Outcome } from '@fox-geese/rules';
import { inEnglish, isLoaded, languageFor, type Sentence, say } from '@fox-geese/text';
import type { ReactiveController } from 'lit';
import type { FoxGeeseBoard } from './board.ts';
import { emit } from './dom.ts';
import { GameLine } from './game-line.ts';
import type { Hand } from './hand.ts';
import { BoardPlay } from './play.ts';
import type { Pictures } from './view/pictures.ts';

const NOTICE_MS = 4000;

/** Puts a sentence into a board's language. */
export type Wording = (sentence: Sentence) => string;

const stages = new WeakMap<object, Stage>();

/** A board's stage, for its parts. It is kept off the element so that it is no part of the public API. */
export const stageOf = (board: object): Stage | undefined => stages.get(board);

/** The nearest `lang` attribute, through any shadow roots. */
export const languageOf = (element: Element | undefined): string | undefined =>
  element &&
  (element.closest('[lang]')?.getAttribute('lang') ?? languageOf((element.getRootNode() as ShadowRoot).host));

/** What a board and its parts share: the game, their language, the messages on show, and the hand that input goes to. */
export class Stage implements ReactiveController {
  readonly line: GameLine;
  readonly play: BoardPlay = new BoardPlay(this);
  /** What is wrong with the input, by attribute or by part. */
  readonly problems = new Map<string, Sentence>();
  /** What the live region says. */
  speech = '';
  /** A passing message. */
  notice?: Sentence;
  /** Takes the place of move entry, as the editor's hand does. */
  hand?: Hand;
  /** Whether a part keeps the user from moving. */
  locked = false;
  /** Whether the board is waiting for its game's rules, and so has no game to go by. */
  loading = false;
  /** An ending that the moves do not show, such as a resignation. */
  outcome?: Outcome | null;
  /** Where a puzzle starts. The buttons go back no further. */
  puzzle?: Game;
  pictures: Pictures = {};
  #language?: string;
  #noticeTimer?: ReturnType<typeof setTimeout>;
  readonly #languageWatcher = new MutationObserver(() => this.host.requestUpdate());

  constructor(readonly host: FoxGeeseBoard) {
    this.line = new GameLine(host);
    stages.set(host, this);
    host.addController(this);
  }

  readonly words: Wording = (sentence) => say(sentence, this.#language);

  hostConnected(): void {
    for (const root of [document, this.host.getRootNode()])
      this.#languageWatcher.observe(root, { subtree: true, attributeFilter: ['lang'] });
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#languageWatcher.disconnect();
  }

  readLanguage(): void {
    const before = this.#language;
    this.#language = languageOf(this.host);
    const language = languageFor(this.#language);
    if (this.#language === before || !language || isLoaded(language)) return;
    // The board speaks English until its language is here, and if that never comes.
    const loading = import('./language.ts').then(({ loadLanguage }) => loadLanguage(language));
    Promise.allSettled([loading]).then(() => this.host.requestUpdate());
  }

  /** Shows what is wrong with an attribute and fires `badinput`, or withdraws the message. */
  report(topic: string, problem?: Sentence, attribute = topic): void {
    if (JSON.stringify(this.problems.get(topic)) === JSON.stringify(problem)) return;
    if (problem) {
      this.problems.set(topic, problem);
      const detail = { attribute, message: inEnglish(problem), ...problem };
      // Not at once: a listener may set properties, and Lit would miss that in the middle of an update.
      queueMicrotask(() => emit(this.host, 'badinput', detail));
    } else this.problems.delete(topic);
    this.host.requestUpdate();
  }

  say(sentence: Sentence): void {
    const text = this.words(sentence);
    // A live region stays silent unless its text changes.
    this.speech = text === this.speech ? `${text}\u00a0` : text;
    this.host.requestUpdate();
  }

  /** Shows a message for a few seconds and says it aloud. With no message, clears the one on show. */
  notify(sentence?: Sentence): void {
    clearTimeout(this.#noticeTimer);
    this.notice = sentence;
    this.host.requestUpdate();
    if (!sentence) return;
    this.say(sentence);
    this.#noticeTimer = setTimeout(() => this.notify(), NOTICE_MS);
  }
}
