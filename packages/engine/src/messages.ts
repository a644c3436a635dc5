import { catalogue, inEnglish, type Sentence } from '@fox-geese/text';
import type { Warned } from './types.ts';

export const t = catalogue('engine', {
  failed: 'The table {file} could not be loaded ({cause}), so play is no longer exact.',
  damaged: 'The table {file} is damaged, so play is no longer exact.',
  slow: 'The table {file} is still loading, so play is no longer exact.',
  noNetwork: 'The network {file} could not be loaded, so the computer judges less well.',
  partial:
    'This position has too many chains of jumps to judge them all. Only {count, number} moves are listed.',
});

export const warningOf = (why: Sentence): Warned => ({ warning: inEnglish(why), warningSentence: why });

/** Just the warning of something that may have one. */
export const warningIn = (source?: Warned): Warned =>
  source?.warningSentence ? warningOf(source.warningSentence) : {};

export const messageOf = (error: unknown): string => String((error as Error | undefined)?.message ?? error);
