import { type Sentence, say } from '@fox-geese/text';
import { type CSSResultGroup, css, LitElement, noChange, type ReactiveController, unsafeCSS } from 'lit';
import { artStyles } from '../art/palette.ts';
import type { FoxGeeseBoard } from '../board.ts';
import { languageOf, type Stage, stageOf } from '../stage.ts';
import { commonStyles } from '../styles.ts';
import { styles as controlStyles } from './control-styles.ts';
import { sentence } from './messages.ts';

/** A part's board, for as long as the part is in it. */
export interface Mount {
  board: FoxGeeseBoard;
  stage: Stage;
  /** Aborted when the part leaves. */
  signal: AbortSignal;
}

/** An element that goes inside a board and adds one use to it. It updates whenever the board does. */
export abstract class BoardPart extends LitElement {
  /** @internal */
  static override styles: CSSResultGroup = [
    unsafeCSS(artStyles),
    commonStyles,
    controlStyles,
    css`
      :host {
        display: grid;
        gap: 6px;
        padding-top: 4px;
      }
      .row {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 6px;
      }
      .row > .grow,
      .even > * {
        flex: 1;
      }
      [aria-pressed='true'] {
        outline: 2px solid;
        outline-offset: -2px;
      }
      :focus-visible {
        outline: 3px solid var(--fox-geese-focus, #3584e4);
      }
      p {
        margin: 0;
        overflow-wrap: anywhere;
      }
    `,
  ];

  /** @internal */
  protected mount?: Mount;
  #stay?: AbortController;

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    const board = this.closest('fox-geese-board') as FoxGeeseBoard | null;
    const stage = board && stageOf(board);
    if (!stage) return;
    this.#stay = new AbortController();
    const follower: ReactiveController = { hostUpdated: () => this.requestUpdate() };
    board.addController(follower);
    this.#stay.signal.onabort = () => board.removeController(follower);
    this.mount = { board, stage, signal: this.#stay.signal };
    this.mounted?.(this.mount);
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stay?.abort();
    this.report('');
    this.direct({ locked: false, outcome: undefined, puzzle: undefined, hand: undefined });
    this.mount = undefined;
  }

  /** @internal */
  protected mounted?(mount: Mount): void;

  /** @internal */
  protected abstract renderIn(mount: Mount): unknown;

  /** @internal Changes how the board behaves. */
  protected direct(changes: Partial<Pick<Stage, 'locked' | 'outcome' | 'puzzle' | 'hand'>>): void {
    const stage = this.mount?.stage;
    if (stage && Object.entries(changes).some(([name, value]) => stage[name as 'hand'] !== value))
      Object.assign(stage, changes).host.requestUpdate();
  }

  /** @internal Shows a message about one of this part's attributes on the board, or withdraws it. */
  protected report(attribute: string, problem?: Sentence): void {
    this.mount?.stage.report(this.localName, problem, attribute);
  }

  protected override render(): unknown {
    if (this.mount?.stage.loading) return noChange;
    if (this.mount) return this.renderIn(this.mount);
    return say(sentence('astray', { tag: this.localName }), languageOf(this));
  }
}
