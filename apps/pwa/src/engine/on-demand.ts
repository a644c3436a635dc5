import type { TableFile } from '@fox-geese/engine/tables';

/** Networks and large tables are fetched when first needed. The service worker installs the others with the app. */
export const isOnDemand = ({ bytes, network }: TableFile): boolean => !!network || bytes > 100_000;
