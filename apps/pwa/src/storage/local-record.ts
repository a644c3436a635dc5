import * as v from 'valibot';
import { attempt } from './attempt.ts';
import { reportRefusedSetting } from './trouble.ts';

export const listOf = <T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> =>
  v.fallback(v.array(item), []);

export interface LocalRecord<T> {
  /** Reads afresh each time, since another tab may have changed it. */
  read(): T;
  /** Says whether storage took the change. */
  change(changes: Partial<T>): boolean;
}

/**
 * A small versioned object in localStorage. Give each field of `schema` a fallback, so that one damaged value
 * costs no other. Changes that storage refuses hold until the page is closed.
 */
export function localRecord<T extends object>(
  key: string,
  version: number,
  schema: v.GenericSchema<unknown, T>,
): LocalRecord<T> {
  let refused: Partial<T> = {};
  const stored = (): object => ({ ...attempt(() => JSON.parse(localStorage.getItem(key) ?? '{}')) });

  return {
    read: () => ({ ...v.parse(schema, stored()), ...refused }),
    change(changes) {
      refused = { ...refused, ...changes };
      try {
        // Fields of a newer version of the app, which this one does not know, are left as they are.
        localStorage.setItem(key, JSON.stringify({ version, ...stored(), ...refused }));
        refused = {};
        return true;
      } catch {
        reportRefusedSetting();
        return false;
      }
    },
  };
}
