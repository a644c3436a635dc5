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

/** From here on, for a child of six: short sentences, everyday words, and never the name of a square. */
export const first = catalogue('firstLesson', {
  wellDone: 'Well done!',
  next: 'Next',
  tryAgain: 'Try again',
  ready: 'You are ready!',
  chooseSide: 'Pick a side for a real game.',
});

/** What each exercise asks. A ring marks where to go, and blue dots show where a piece may go. */
export const tasks = catalogue('task', {
  fox: 'You are the fox. Tap the fox, then tap a blue dot.',
  foxBack: 'The geese are in the way! Go back a step.',
  slip: 'Slip past the geese! Run to a ring.',
  goose: 'Now you are the geese. Geese only go forward. Move one.',
  trap: 'Trap the fox, so that it cannot move.',
  chase: 'Chase the fox to the edge. Trap it in two moves!',

  wallOfFive: 'Five geese make a wall. Move one to the ring to close it.',
  leopard: 'You are the leopard. Run past the geese to a ring.',
  wallOfSix: 'Six geese make a wall. Move one to the ring to close it.',
  trapLeopard: 'Trap the leopard, so that it cannot move.',
  corner: 'The fox’s home is the far corner. Run to the ring.',
  sideways: 'Hounds can go sideways too. Move one to the ring.',

  jumpHen: 'The fox can jump! Jump over a hen to catch her.',
  henhouse: 'Get to the far row to win. Jump to the ring.',
  extraHen: 'The fox missed a jump. You get a new hen! Tap a blue dot.',
  jumpGoose: 'The fox can jump! Jump over a goose to catch it.',
  twoJumps: 'Jump, then jump again. Catch two geese!',
  guardGoose: 'The fox wants to jump. Move a goose to the ring to stop it.',
  march: 'March a soldier into the fortress. Go to a ring.',
  mustJump: 'An officer must jump if he can. Jump over two soldiers!',
  fortress: 'Fill the whole fortress to win. One place is left!',

  sheep: 'Walk the front sheep forward, then off the board to the grass.',
  shepherd: 'The shepherd can catch a dog. Step onto it.',
  sheepDog: 'A dog runs two squares sideways. Land on a sheep!',
  thief: 'The thief takes one step, any way. Catch a sheep!',
  river: 'Buffaloes walk straight ahead. Get one across the river!',
  block: 'A dog can run far. Run to the ring to stop the buffalo.',
  chief: 'Only the chief can catch a buffalo. Step onto it.',

  twoFoxes: 'You have two foxes. Jump over a hen to catch her.',
  hensForward: 'Hens never go back. Move one to a ring in the fortress.',
  placeFox: 'You choose where the fox starts. Tap a blue dot.',
  trapJumper: 'Trap the fox. Leave it no room to jump!',
  hare: 'You are the hare. Run past the hounds to a ring.',
  hounds: 'Now you are the hounds. They never go back. Move one.',
  trapHare: 'Trap the hare, so that it cannot move.',
  jumpHunter: 'This hare can jump! Jump over a hunter to catch him.',
  guardHunter: 'The hare wants to jump. Move a hunter to the ring to stop it.',
  jumpDog: 'You are the jaguar. Jump over a dog to catch it.',
  den: 'The triangle is your den. Run to a ring inside it.',
  trapJaguar: 'Now you are the dogs. Trap the jaguar in its den.',
  placeGoat: 'The goats come in one by one. Put one on a blue dot.',
  jumpGoat: 'Now you are the tigers. Jump over the goat to catch it.',
  guardGoat: 'A tiger wants to jump. Put a goat on the ring to stop it.',
  trapThreeTigers: 'Trap all three tigers. Put a goat where they could still jump.',
  trapTigers: 'Trap all four tigers. Put a goat where they could still jump.',
});

/** The same for house rules, which have from one to four `foxes`. */
export const houseTasks = catalogue('houseTask', {
  fox: '{foxes, plural, one {Tap the fox} other {Tap a fox}}, then tap a blue dot.',
  jump: '{penalty, select, compulsory {A fox must jump if it can.} huff {A fox that misses a jump is out.} other {A fox can jump.}} Jump over a goose to catch it!',
  chain: 'Jump, then jump again. Catch two geese!',
  foxWins: 'One more move wins. Can you find it?',
  goose: 'Now you are the geese. Tap one to see where it can go, and move it.',
  geeseWin: 'The geese can win with one move. Can you find it?',
});
