import { catalogue } from '@fox-geese/text';

/** A step's `onward` is said between its first move and its end. */
export const t = catalogue('lesson', {
  missing: 'There is no such lesson',
  allLessons: 'See all the lessons',
  geese: 'Holding the line',
  fox: 'Breaking the line',
  place: 'Step {step} of {steps}',
  steps: 'Steps',
  finishedStep: '{title}, finished',
  back: 'Step back',
  skip: 'Skip this step',
  next: 'Next step',
  again: 'Again',
  finish: 'Finish',
  wellDone: 'Well done',
  end: 'That is the lesson',
  closing:
    'With best play the geese always win, so the fox needs a slip. Can you hold the line for a whole game against a perfect fox?',
  puzzles: 'Puzzles',
  play: 'Play the geese',

  'close.title': 'Close the line',
  'close.question':
    'Four geese in a row are a wall. This wall has a hole, and the fox is next to it. Close it.',
  'close.moral': 'With the row complete, the fox can only go back. Any other move would have lost.',
  'far-end.title': 'Move at the far end',
  'far-end.question': 'The wall is perfect, but you must move. Find a step that the fox cannot use.',
  'far-end.moral':
    'The geese on b2 and d2 block the fox, so they must stay. Advance at the other end, towards the fox.',
  'straggler.title': 'Bring up the straggler',
  'straggler.question': 'Three geese are holding the fox off by themselves. Which goose should move?',
  'straggler.moral':
    'Any move by the front three would have lost. A goose at the back gives you moves to spare.',
  'flank.title': 'Guard the flank',
  'flank.question': 'The fox is about to run round your line by g5. Only one move holds.',
  'flank.moral':
    'That leaves f4 open, but not for long: if the fox comes to e5, the goose from e3 fills the gap.',
  'pen.title': 'Shut the gate',
  'pen.question': 'The fox is running out of board. Pen it with two moves.',
  'pen.onward': 'Now take its last square.',
  'pen.moral': 'That is the whole plan: keep the line, and walk the fox to the edge.',
  'gap.title': 'Take the gap',
  'gap.question': 'Now you are the fox, and the geese have split into two pairs. Get through, and run home.',
  'gap.onward': 'They cannot stop you now. Run for row 1.',
  'gap.moral': 'Go at once. Had you waited one move, the geese would have closed up and won.',
  'two-doors.title': 'Try two doors',
  'two-doors.question': 'One goose has been left behind. Find the square from which you have two ways in.',
  'two-doors.onward': 'From f4 you threatened both e3 and g3, and they cannot shut both. Run for row 1.',
  'two-doors.moral': 'The geese move one at a time, so look for two threats at once.',
  'step-back.title': 'Step back to get round',
  'step-back.question': 'The opening on e3 is a trap. Where is this line really weak?',
  'step-back.onward':
    'From c5 you threatened b4. A goose that goes to block it opens the middle. Run for row 1.',
  'step-back.moral':
    'You can go back and they cannot. Draw a goose forward, then use the square that it left.',
});
