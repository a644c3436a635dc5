import type { Scene } from '../../ui/scene.ts';
import type { TableTask } from '../drill/judges.ts';

export const LESSON_GAME = 'classic';

/** The exercises. An id is stored once its step is finished. What their words claim, the tests put to the engine. */
export const steps = [
  { id: 'close', scene: { turn: 'geese', f: 'd6', G: 'a5 d4 e5 g5' }, task: 'move' },
  { id: 'far-end', scene: { turn: 'geese', f: 'c3', G: 'b2 d2 f2 h2' }, task: 'move' },
  { id: 'straggler', scene: { turn: 'geese', f: 'd6', G: 'b4 d4 f4 g1' }, task: 'move' },
  { id: 'flank', scene: { turn: 'geese', f: 'f6', G: 'b4 d4 f4 e3' }, task: 'move' },
  { id: 'pen', scene: { turn: 'geese', f: 'g7', G: 'c7 e7 e5 g5' }, task: 'quickest' },
  { id: 'gap', scene: { turn: 'fox', f: 'd4', G: 'a3 c3 f2 h2' }, task: 'win' },
  { id: 'two-doors', scene: { turn: 'fox', f: 'e5', G: 'b2 d2 f2 c1' }, task: 'win' },
  { id: 'step-back', scene: { turn: 'fox', f: 'd4', G: 'c3 g3 d2 f2' }, task: 'win' },
] as const satisfies { id: string; scene: Scene; task: TableTask }[];
