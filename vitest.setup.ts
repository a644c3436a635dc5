// The engine keeps what it has loaded, so tests that share a process all get the tables, whichever runs first.
import { useTablesOnDisk } from './packages/engine/scripts/disk-tables.ts';

useTablesOnDisk();
