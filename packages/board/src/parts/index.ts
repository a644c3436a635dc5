import { define } from '../dom.ts';
import { FoxGeeseEditor } from './editor.ts';
import { FoxGeeseMirror } from './mirror.ts';
import { defineMoveList } from './move-list.ts';
import { FoxGeesePuzzle } from './puzzle.ts';
import { FoxGeeseReplay } from './replay.ts';

export function defineParts(): void {
  define('fox-geese-editor', FoxGeeseEditor);
  define('fox-geese-puzzle', FoxGeesePuzzle);
  defineMoveList();
  define('fox-geese-replay', FoxGeeseReplay);
  define('fox-geese-mirror', FoxGeeseMirror);
}
