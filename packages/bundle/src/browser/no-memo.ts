// The message library caches only for a method that is never called here.
export const memoize = (work: unknown): unknown => work;
