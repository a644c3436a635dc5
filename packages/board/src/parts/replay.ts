import { copyGame, sideNoun, sides, variantOf } from '@fox-geese/rules';
import { readableComments, taggedPlayer } from '@fox-geese/rules/notes';
import type { GameRecord } from '@fox-geese/rules/records';
import { lineThrough, type MoveNode, nodesAlong, treeOf } from '@fox-geese/rules/tree';
import { css, html, type TemplateResult } from 'lit';
import type { FoxGeeseBoard } from '../board.ts';
import { originOf } from '../game-line.ts';
import { sentence as boardSentence } from '../messages.ts';
import { replayButtons, stepByKey } from './controls.ts';
import { sentence } from './messages.ts';
import { BoardPart, type Mount } from './part.ts';
import { stepForKey } from './stepper.ts';

interface LoadedRecord {
  record: GameRecord;
  origin: string;
  tree: MoveNode;
}

/**
 * Steps through a game with buttons, a move list and the arrow keys. It shows a record with its comments and variations, or else its board's `moves`.
 *
 * @tagname fox-geese-replay
 *
 * @csspart button - Each button.
 * @csspart players - The players' names.
 * @csspart moves - The list of moves.
 * @csspart variation - Each variation in that list.
 * @csspart comment - Each comment.
 */
export class FoxGeeseReplay extends BoardPart {
  /** @internal */
  static override styles = [
    BoardPart.styles,
    css`
      .even {
        direction: ltr;
      }
      fox-geese-moves {
        height: 44px;
      }
      .tree {
        height: 132px;
      }
      [part='comment']:not(.unseen) {
        height: 4em;
        overflow: auto;
        line-height: 1.33;
      }
    `,
  ];

  static override properties = { record: {}, src: {}, game: {} };
  /** The text of a record. It sets the board's variant, position and moves, and is shown from its start. */
  record: string | null = null;
  /** The address of a record, in place of its text. */
  src: string | null = null;
  /** Which game of the record to show, counted from 1. */
  game = 1;

  #loaded?: LoadedRecord;
  #source = '';
  #loading?: AbortController;

  /** @internal */
  protected override mounted({ board, signal }: Mount): void {
    board.addEventListener('keydown', stepByKey, { capture: true, signal });
    board.addEventListener('keydown', (event) => this.#switchByKey(board, event), { capture: true, signal });
    this.direct({ locked: true });
  }

  /** @internal */
  protected override renderIn({ board, stage }: Mount): TemplateResult {
    const { words } = stage;
    const { game, moves } = board;
    const { history } = game;
    this.#load(board);

    const { tree, record } = this.#shownOn(board);
    const current = tree && nodesAlong(tree, history).at(-1);
    // Stepping back out of a variation rejoins the line that it branches from.
    if (tree && String(lineThrough(tree, history)) !== String(moves)) this.#seek(board, history);
    this.direct({ outcome: String(history) === String(record?.moves) ? record?.outcome : null });

    const players = sides.flatMap((side) => {
      const name = taggedPlayer(record?.tags, side);
      return name ? words(sentence('player', { side: sideNoun(variantOf(game), side), name })) : [];
    });
    const notices = history.length ? [] : record?.noticeCodes?.map(words);
    const comments = [notices, current?.preface, current?.comments].flatMap((texts) => texts ?? []);
    const notes = record?.annotations ?? [];
    const branches = notes.some(({ variations }) => variations.length);
    const hasComments = branches || record?.notices.length || notes.some(({ comments }) => comments.length);
    const isInList = branches && !record?.notices.length;

    // Every height here is fixed, so that the buttons stay under the finger.
    return html`<div class="row even">${replayButtons(board, stage)}</div>
      <fox-geese-moves part="moves" exportparts="variation, note: comment" class=${branches ? 'tree' : ''} .game=${{ ...game.toJSON(), moves }} .ply=${history.length} .tree=${tree} .current=${current} .words=${words} @visit=${({ detail }: CustomEvent<string[]>) => this.#seek(board, detail)}></fox-geese-moves>
      ${hasComments ? html`<p part="comment" role="status" class=${isInList ? 'unseen' : ''} tabindex=${isInList ? -1 : 0} .textContent=${readableComments(comments)}></p>` : ''}
      ${players.length ? html`<p part="players" .textContent=${players.join(' · ')}></p>` : ''}`;
  }

  /** The record, for as long as the board shows one of its lines. */
  #shownOn({ game, moves }: FoxGeeseBoard): Partial<LoadedRecord> {
    const loaded = this.#loaded;
    if (loaded?.origin !== originOf(game)) return {};
    return `${lineThrough(loaded.tree, moves)}` === `${moves}` ? loaded : {};
  }

  #seek(board: FoxGeeseBoard, path: string[]): void {
    const { tree } = this.#shownOn(board);
    if (tree) board.moves = lineThrough(tree, path);
    board.ply = path.length;
  }

  /** Up and Down go through the moves that may be played instead of the one on show. */
  #switchByKey(board: FoxGeeseBoard, event: KeyboardEvent): void {
    const [{ history }, { tree }] = [board.game, this.#shownOn(board)];
    const move = history.pop();
    const choices = tree && nodesAlong(tree, history).at(-1)?.next;
    const by = move && choices && choices.length > 1 && stepForKey(event);
    if (!by) return;
    const index = choices.findIndex((node) => node.move === move);
    this.#seek(board, [...history, choices[(index + by + choices.length) % choices.length].move]);
  }

  async #load(board: FoxGeeseBoard): Promise<void> {
    const source = JSON.stringify([this.record, this.src, this.game]);
    if (source === this.#source) return;
    this.#source = source;
    this.#loading?.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    // The author's `ply` is for the first record. A later one starts from its beginning.
    const ply = this.#loaded ? 0 : (board.ply ?? 0);
    this.report('record');
    if (!this.record && !this.src) return;
    const record = await import('./record-source.ts').then(
      ({ loadRecord }) => loadRecord(this, signal),
      () => boardSentence('notLoaded', { name: 'record' }),
    );
    if (signal.aborted) return;
    if ('code' in record) return this.report(this.record ? 'record' : 'src', record);
    this.#loaded = { record, origin: originOf(copyGame(record, 0)), tree: treeOf(record) };
    Object.assign(board, { variant: record.variant, position: record.position, moves: record.moves, ply });
  }
}
