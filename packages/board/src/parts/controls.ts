import { levelNumbers, levelTitle } from '@fox-geese/engine/levels';
import { opponent, type Side, sideNoun, sides, variantOf } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import type { TemplateResult } from 'lit';
import type { FoxGeeseBoard } from '../board.ts';
import { choiceProblem, isOn, listFrom, orientationOf } from '../input.ts';
import type { Stage } from '../stage.ts';
import { iconButton, select, textButton } from './buttons.ts';
import { plyForKey, stepButtons } from './stepper.ts';

export { styles } from './control-styles.ts';

const { sentence } = catalogue('board.controls', {
  undo: 'Undo',
  newGame: 'New game',
  flip: 'Flip the board',
  level: 'Level',
  levelChoice: '{level}. {name}',
  side: 'Your side',
  sideChoice: 'You: {side}',
  twoPlayers: 'Two players',
});

function seek(board: FoxGeeseBoard, ply: number): void {
  board.ply = ply < board.moves.length ? ply : null;
}

/** Steps through the moves for a key pressed in the board. */
export function stepByKey(event: KeyboardEvent): void {
  const board = event.currentTarget as FoxGeeseBoard;
  const ply = plyForKey(event, board.game.history.length, board.moves.length);
  if (ply !== undefined) seek(board, ply);
}

const flipButton = ({ host: board, words }: Stage): TemplateResult =>
  iconButton(words(sentence('flip')), 'M8 19V5L4 9m4-4 4 4M16 5v14l4-4m-4 4-4-4', () => {
    board.orientation = orientationOf(board) === 'fox' ? 'geese' : 'fox';
  });

export const replayButtons = (board: FoxGeeseBoard, stage: Stage): TemplateResult[] => [
  ...stepButtons(board.game.history.length, board.moves.length, (ply) => seek(board, ply), stage.words),
  flipButton(stage),
];

function onKey(event: KeyboardEvent): void {
  const { readonly, controls } = event.currentTarget as FoxGeeseBoard;
  if (isOn(readonly) && isOn(controls)) stepByKey(event);
}

/** The buttons that the `controls` attribute adds. */
export function renderControls(stage: Stage): TemplateResult[] {
  const { host: board, line, words, puzzle } = stage;
  // Adding the same listener again does nothing.
  board.addEventListener('keydown', onKey, true);
  if (isOn(board.readonly)) return replayButtons(board, stage);
  if (line.hostGame) return [flipButton(stage)];
  const begun = board.moves.length > (puzzle?.history.length ?? 0);
  return [
    textButton(words(sentence('undo')), () => board.undo(), begun),
    textButton(words(sentence('newGame')), () => board.reset(), begun),
    flipButton(stage),
  ];
}

/** The lists that the `choices` attribute adds. */
export function renderChoices(stage: Stage): unknown[] {
  const { host: board, words } = stage;
  const variant = variantOf(board.game);
  const levels = levelNumbers.map((level): [number, string] => [
    level,
    words(sentence('levelChoice', { level, name: levelTitle(level) })),
  ]);
  const opponents = sides.map((side): [Side | 'none', string] => [
    opponent(side),
    words(sentence('sideChoice', { side: sideNoun(variant, side) })),
  ]);
  opponents.push(['none', words(sentence('twoPlayers'))]);
  const chooseOpponent = (computer: Side | 'none'): void => {
    // An opening move by the computer is no game to keep.
    if (board.moves.length === 1 && board.game.turn !== board.computer && board.computer !== 'none')
      board.reset();
    board.computer = computer;
  };
  const lists: Record<string, TemplateResult> = {
    level: select(words(sentence('level')), board.level, levels, (level) => Object.assign(board, { level })),
    side: select(words(sentence('side')), board.computer || 'none', opponents, chooseOpponent),
  };
  const names = listFrom(board.choices);
  const problems = names.map((name) => choiceProblem('choices', name, Object.keys(lists)));
  stage.report('choices', problems.find(Boolean));
  return names.map((name) => (Object.hasOwn(lists, name) ? lists[name] : undefined));
}
