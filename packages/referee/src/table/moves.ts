import { type Game, moveDetails } from '@fox-geese/rules';

export const mustPass = (game: Game): boolean => moveDetails(game)[0]?.kind === 'pass';
