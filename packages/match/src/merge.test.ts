import { expect, test } from 'vitest';
import { applyCommand, newMatch } from './index.ts';
import { mergeMatch } from './merge.ts';

const after = (start, ...steps) =>
  steps.reduce((match, step) => {
    const change = applyCommand(match, typeof step === 'string' ? { type: 'move', move: step } : step, 0);
    expect(change.refusal).toBeUndefined();
    return change.match;
  }, start);

const resign = (side) => ({ type: 'resign', side });
const takeback = { type: 'takeback' };
const players = { fox: { kind: 'here' }, geese: { kind: 'elsewhere' } };
const backup = after(newMatch({ id: 'a', variant: 'classic', players }), 'd8-c7', 'a1-b2');
const later = after(backup, 'c7-d6', 'c1-d2', 'd6-e5', 'e1-f2');
const finished = after(later, resign('fox'));

test.each([
  ['the same state', later, later, 'same'],
  ['more moves', backup, later, 'newer'],
  ['an ending', backup, finished, 'newer'],
  ['the same ending', finished, finished, 'same'],
  ['a move taken back', later, after(later, takeback), 'taken-back'],
  ['two taken back, and another played', later, after(later, takeback, takeback, 'd6-c5'), 'taken-back'],
  ['a takeback and then an ending', later, after(later, takeback, resign('geese')), 'taken-back'],
  ['a backup of a finished game', finished, backup, 'older'],
  ['a backup from just before the ending', finished, later, 'older'],
  ['a backup of an unfinished game', later, backup, 'older'],
  ['a backup that is one move behind', after(backup, 'c7-d6'), backup, 'older'],
  ['a backup of a finished game that ends again', finished, after(backup, resign('geese')), 'older'],
  ['a backup that goes another way', finished, after(backup, 'c7-b6'), 'apart'],
  ['a backup that is played past the ending', finished, after(later, 'e5-d4'), 'apart'],
  ['a backup that is given up', after(backup, 'c7-d6'), after(backup, resign('geese')), 'newer'],
  ['more taken back than one takeback can', later, after(backup, takeback), 'older'],
])('the server sends %s', (_, stored, sent, kept) => {
  expect(mergeMatch(stored, sent).relation).toBe(kept);
});

test('a resignation that crossed with a move keeps both, at either end', () => {
  const [moved, resigned] = [after(backup, 'c7-d6'), after(backup, resign('geese'))];
  const { match } = mergeMatch(moved, resigned);
  for (const merged of [match, mergeMatch(resigned, match).match])
    expect([merged.moves, merged.outcome]).toEqual([moved.moves, resigned.outcome]);
});
