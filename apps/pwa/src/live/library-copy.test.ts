import { applyCommand, newMatch } from '@fox-geese/match';
import { expect, test } from 'vitest';
import { copyToKeep } from './library-copy.ts';

const after = (start, ...steps) =>
  steps.reduce((match, step) => {
    const change = applyCommand(match, typeof step === 'string' ? { type: 'move', move: step } : step, 0);
    expect(change.refusal).toBeUndefined();
    return change.match;
  }, start);

const resign = (side) => ({ type: 'resign', side });
const takeback = { type: 'takeback' };
const backup = after(newMatch({ id: 'a', variant: 'classic' }), 'd8-c7', 'a1-b2');
const later = after(backup, 'c7-d6', 'c1-d2', 'd6-e5', 'e1-f2');
const finished = after(later, resign('fox'));

test.each([
  ['the same state', later, later, 'sent'],
  ['more moves', backup, later, 'sent'],
  ['an ending', backup, finished, 'sent'],
  ['the same ending', finished, finished, 'sent'],
  ['a move taken back', later, after(later, takeback), 'sent'],
  ['two taken back, and another played', later, after(later, takeback, takeback, 'd6-c5'), 'sent'],
  ['a takeback and then an ending', later, after(later, takeback, resign('geese')), 'sent'],
  ['a backup of a finished game', finished, backup, 'stored'],
  ['a backup from just before the ending', finished, later, 'stored'],
  ['a backup of an unfinished game', later, backup, 'stored'],
  ['a backup that is one move behind', after(backup, 'c7-d6'), backup, 'stored'],
  ['a backup of a finished game that ends again', finished, after(backup, resign('geese')), 'stored'],
  ['a backup that goes another way', finished, after(backup, 'c7-b6'), 'both'],
  ['a backup that is played past the ending', finished, after(later, 'e5-d4'), 'both'],
  ['a backup that is given up', after(backup, 'c7-d6'), after(backup, resign('geese')), 'both'],
  ['more taken back than one takeback can', later, after(backup, takeback), 'stored'],
])('the server sends %s', (_, stored, sent, kept) => {
  expect(copyToKeep(stored, sent)).toBe(kept);
});
