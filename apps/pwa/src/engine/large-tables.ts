import type { TableFile } from '@fox-geese/engine/tables';

/** A large table is fetched when it is first needed. The service worker installs the others with the app. */
export const isLarge = ({ bytes }: TableFile): boolean => bytes > 100_000;
