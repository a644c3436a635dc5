export { isIntact, isSolved, type TableFile, tableFiles, tableFor } from './catalogue.ts';
export { fetchTable } from './fetch-table.ts';
