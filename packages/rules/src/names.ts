// What games, options, sides and pieces are called. Their English is in the descriptions, and enters the catalogue
// when a game is added or compiled.
import { canSay, catalogue, type Sentence } from '@fox-geese/text';
import type { Equipment, PieceRules } from './compile.ts';
import type { PieceDescription } from './description.ts';
import type { GameInfo } from './options.ts';
import type { PieceLetter, Side } from './piece.ts';

export const pluralOf = ({ name, plural }: PieceDescription): string => plural ?? `${name}s`;

/** A label has the form `small`, for the middle of a sentence. */
const label = (text: string): string => `{form, select, small {${text.toLowerCase()}} other {${text}}}`;

export function addTitles({ id, name, options }: GameInfo): void {
  const titles = { [id]: name };
  for (const option of options) {
    titles[`${id}.${option.id}`] = label(option.label);
    for (const choice of option.choices) titles[`${id}.${option.id}.${choice.id}`] = label(choice.label);
  }
  catalogue('game', titles);
}

export function addNouns(pieces: readonly PieceDescription[]): void {
  for (const piece of pieces) {
    const [one, many] = [piece.name, pluralOf(piece)];
    if (canSay({ code: `noun.${one}` })) continue;
    catalogue('noun', {
      [one]: `{form, select, a {${/^[aeiou]/.test(one) ? 'an' : 'a'} ${one}} the {the ${one}} other {${one}}}`,
      [`${one}.plural`]: `{form, select, the {the ${many}} agreement {plural} other {${many}}}`,
    });
  }
}

export const gameTitle = ({ id }: GameInfo): Sentence => ({ code: `game.${id}` });

export const optionLabel = ({ id }: GameInfo, option: string): Sentence => ({ code: `game.${id}.${option}` });

export const choiceLabel = ({ id }: GameInfo, option: string, choice: string): Sentence => ({
  code: `game.${id}.${option}.${choice}`,
});

/** "goose", or for any other count "geese". It has the forms `a`, `the` and `agreement`. */
export const pieceNoun = ({ pieces }: Equipment, letter: PieceLetter, count = 1): Sentence => ({
  code: `noun.${pieces[letter]?.name}${count === 1 ? '' : '.plural'}`,
});

/** "fox", "hens", "shepherd", with the same forms. */
export function sideNoun(equipment: Equipment, side: Side): Sentence {
  const { leader, plural } = equipment.sides[side];
  return pieceNoun(equipment, leader, plural ? 2 : 1);
}

const subjects = catalogue('subject', { only: '{piece, form, the}', any: '{piece, form, a}' });

/** "the fox" where there is only one, otherwise "a goose". */
export const pieceSubject = (equipment: Equipment, letter: PieceLetter): Sentence =>
  subjects.sentence((equipment.pieces[letter] as PieceRules).count[1] === 1 ? 'only' : 'any', {
    piece: pieceNoun(equipment, letter),
  });
