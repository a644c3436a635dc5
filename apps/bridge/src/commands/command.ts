// What the commands have in common: how one is begun, and how the values of its flags are read.
import { Command, InvalidArgumentError } from '@commander-js/extra-typings';

export const newCommand = (name: string, description: string, examples?: string): Command =>
  new Command(name)
    .description(description)
    .addHelpText('after', examples ? `\nExamples:\n  ${examples}` : '')
    .showHelpAfterError('Add --help to see the options.')
    .exitOverride();

export function invalid(remedy: string): never {
  throw new InvalidArgumentError(remedy);
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  const fits = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  return (text) => (fits(text) ? Number(text) : invalid(`Give a whole number from ${least} to ${most}.`));
}

export const portNumber = wholeNumber(0, 65_535);
export const gameCount = wholeNumber(1, 100_000);

/** An empty host would mean every address, and an empty folder this one. */
export const filled = (text: string): string => (text.trim() ? text : invalid('It cannot be empty.'));

export function origin(text: string): string {
  const isSite = /^https?:\/\//i.test(text) && URL.canParse(text);
  return isSite ? new URL(text).origin : invalid('Give a site such as https://club.example.');
}

export const addOrigin = (text: string, origins: string[] = []): string[] => [...origins, origin(text)];

export function milliseconds(text: string): number {
  const [, number, unit] = /^(\d*\.?\d+) ?(ms|s)?$/.exec(text) ?? [];
  const ms = Math.round(Number(number) * (unit === 's' ? 1000 : 1));
  const fits = ms >= 1 && ms <= 86_400_000 && (unit || !text.includes('.'));
  return fits ? ms : invalid('Give milliseconds such as 500, or seconds such as 1.5s, up to a day.');
}
