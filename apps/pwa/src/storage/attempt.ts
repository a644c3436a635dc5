/** Undefined in place of an error, for what is stored, pasted or sent and may be damaged. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
