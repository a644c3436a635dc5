import { inEnglish, type Sentence } from '@fox-geese/text';

export type RulesErrorCode = 'variant' | 'position' | 'move';

/** Bad input to the rules. The message names the input and the reason. */
export class RulesError extends Error {
  override readonly name = 'RulesError';
  /** The cause alone, in English and in a player's words: "a goose cannot move backward". */
  readonly reason: string;

  constructor(
    /** Which input was bad. */
    readonly code: RulesErrorCode,
    /** The cause as a code and its values, to be shown in any language. */
    readonly sentence: Sentence,
    subject: string,
  ) {
    super(`${subject}: ${inEnglish(sentence)}`);
    this.reason = inEnglish(sentence);
  }
}

/** Runs something that the rules may refuse, and gives their refusal in place of its result. */
export function orRefusal<Value>(attempt: () => Value): Value | RulesError {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof RulesError) return error;
    throw error;
  }
}
