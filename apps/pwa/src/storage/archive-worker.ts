import { expose } from 'comlink';
import * as archive from './archive.ts';

expose(archive);
