// What the two commands that run until they are stopped have in common.
import { InvalidArgumentError } from 'commander';
import { exitAfterOutput, neverWaitForOutput } from '../output.ts';

export function wholeNumberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 0 to ${most}.`);
  };
}

export const portNumber = wholeNumberUpTo(65_535);

/** An empty host would mean every address, and an empty folder this one. */
export function filled(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError('It cannot be empty.');
}

export function originOf(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError('Give a site such as https://club.example.');
}

export const addOrigin = (text: string, origins: string[] = []): string[] => [...origins, originOf(text)];

/** `told` resolves on Ctrl-C, on a request to stop, or when the terminal closes. */
export async function runUntilStopped(service: (told: Promise<void>) => Promise<void>): Promise<void> {
  neverWaitForOutput();
  const told = new Promise<void>((resolve) => {
    // Not `once`: npm passes on a Ctrl-C that the terminal has already delivered.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });
  await service(told);
  // Left to wind down by itself, Node gives up its signal handlers first, and a repeated Ctrl-C would kill it.
  await exitAfterOutput(told);
}
