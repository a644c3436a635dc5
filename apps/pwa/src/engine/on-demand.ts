import type { TableFile } from '@fox-geese/engine/tables';

/** Large tables are fetched when first needed. The others, and the networks, are part of the offline copy. */
export const isOnDemand = ({ bytes, network }: TableFile): boolean => !network && bytes > 100_000;
