// For a form that asks for house rules: its words, and how to keep clear of what would be refused.
import { addTitles } from '../names.ts';
import type { GameOption, Options } from '../options.ts';
import { conflictOf, house, houseBoards, USUAL_SETUP } from './house.ts';

export { countIn, layoutOf, MOST_FOXES, USUAL_SETUP } from './house.ts';
export * from './nearest.ts';

/** By option, its question and then its answers. */
const wording: Record<string, string[]> = {
  board: [
    'Which board do you have?',
    'A cross, with some diagonals',
    'A cross, with no diagonals',
    'A cross, with every diagonal',
    'Five points by five',
    'An 8×8 checkerboard',
    'A 10×10 checkerboard',
    'A 12×12 checkerboard',
  ],
  setup: ['Where do the pieces start?', 'As usual on this board'],
  first: ['Who moves first?', 'The fox', 'The geese'],
  start: ['Where does the fox start?', 'As in the diagram', 'Wherever its player likes'],
  fox: ['How does the fox move?', 'Along any line', 'Never diagonally', 'Diagonally only to capture'],
  geese: [
    'How do the geese move?',
    'Along any line',
    'Never backward',
    'Straight forward or sideways',
    'Only forward, straight or diagonally',
  ],
  jumps: [
    'Does the fox capture by jumping?',
    'Yes, several geese in a turn',
    'Yes, one goose in a turn',
    'No',
  ],
  capture: ['Must the fox jump when it can?', 'No', 'Yes', 'No, but it is huffed: taken off the board'],
  'fox-wins-at': ['How few geese must be left for the fox to win?', '5'],
  'fox-goal': ['Does the fox win by reaching the bottom row?', 'No', 'Yes'],
  'geese-goal': [
    'Can the geese win other than by trapping the fox?',
    'No',
    'Yes, by filling the nine top points',
    'Yes, by all reaching the top row',
  ],
};

addTitles({
  ...house,
  options: house.options.map(({ id, choices }) => {
    const [label, ...answers] = wording[id];
    return { id, label, choices: choices.map((choice, index) => ({ ...choice, label: answers[index] })) };
  }),
});

/** The choices that go with the other answers. */
export const possibleChoices = (answers: Options, { id, choices }: GameOption): GameOption['choices'] =>
  choices.filter((choice) => !conflictOf({ ...answers, [id]: choice.id }, id));

/** The answers on another board. The pieces stay where they are if it has the same points. */
export function onBoard(answers: Options, board: string): Options {
  const samePoints = houseBoards[board].setup === houseBoards[answers.board].setup;
  return { ...answers, board, setup: samePoints ? answers.setup : USUAL_SETUP };
}
