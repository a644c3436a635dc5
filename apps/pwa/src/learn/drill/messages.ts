import { catalogue } from '@fox-geese/text';

export const t = catalogue('drill', {
  loses: '{move} loses',
  tooSlow: '{move} does not win in time',
  losesPiece: '{move} loses a piece',
  answers: 'After {move}, {side, form, the} {side, agree, plural {answer} other {answers}} {reply}.',
  answersAndWins:
    'After {move}, {side, form, the} {side, agree, plural {answer} other {answers}} {reply} and {side, agree, plural {win} other {wins}} whatever you do.',
  answersAndWinsIn:
    'After {move}, {side, form, the} {side, agree, plural {answer} other {answers}} {reply} and {side, agree, plural {win} other {wins}} in {moves, plural, one {# move} other {# moves}}.',
  over: '{why}.',
  slower: '{move} also wins, but there is a quicker way.',
  lookAt: 'Look at the piece on {square}.',
  play: 'Play {move}.',
  hint: 'Hint',
  showMove: 'Show the move',
  showWhy: 'Show why',
  tryAgain: 'Try again',
});
