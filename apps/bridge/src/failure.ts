export const exitCodes = { failed: 1, usage: 2 } as const;

/** Something that the user can mend. Only its message is printed. */
export class Failure extends Error {}

export const codeOf = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException | undefined)?.code;

/** For work whose failure only means that there is no answer. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** For work that is done only to learn how it fails. */
export function codeThrownBy(work: () => unknown): string | undefined {
  try {
    return void work();
  } catch (error) {
    return codeOf(error);
  }
}

/** Whatever stops the work is thrown as a `Failure`, in these words unless it is one already. */
export function orFail<T>(words: (error: unknown) => string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(words(error));
  }
}

const causes: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is a file',
  EEXIST: 'a file of that name exists',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

/** Why something failed, as the middle of a sentence. A library that does not load says so in many lines. */
export const causeOf = (error: unknown): string =>
  causes[codeOf(error) ?? ''] ?? String(error instanceof Error ? error.message : error).split('\n')[0];
