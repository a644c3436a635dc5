export const exitCodes = { failed: 1, usage: 2 } as const;

/** Something that the user can mend. Only its message is printed. */
export class Failure extends Error {}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** For work whose failure only means that there is no answer. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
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

/** Why a file operation failed, as the middle of a sentence. */
export function causeOf(error: unknown): string {
  return causes[codeOf(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}
