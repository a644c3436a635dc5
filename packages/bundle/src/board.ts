export * from '@fox-geese/board';
