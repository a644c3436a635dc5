import { FoxGeeseBoard } from './board.ts';
import { define } from './dom.ts';
import type { FoxGeeseEditor } from './parts/editor.ts';
import type { FoxGeeseMirror } from './parts/mirror.ts';
import type { FoxGeesePuzzle } from './parts/puzzle.ts';
import type { FoxGeeseReplay } from './parts/replay.ts';

export type * from './types.ts';
export type { FoxGeeseEditor, FoxGeeseMirror, FoxGeesePuzzle, FoxGeeseReplay };
export { FoxGeeseBoard };

define('fox-geese-board', FoxGeeseBoard);

declare global {
  interface HTMLElementTagNameMap {
    'fox-geese-board': FoxGeeseBoard;
    'fox-geese-editor': FoxGeeseEditor;
    'fox-geese-mirror': FoxGeeseMirror;
    'fox-geese-puzzle': FoxGeesePuzzle;
    'fox-geese-replay': FoxGeeseReplay;
  }
}
