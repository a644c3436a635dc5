import { certabo } from './certabo.ts';
import { chessLink } from './chesslink.ts';
import { chessnut, chessnutMove } from './chessnut.ts';
import { dgt } from './dgt.ts';
import { iChessOne } from './ichessone.ts';
import { open } from './open.ts';
import { pegasus } from './pegasus.ts';
import { squareOff } from './squareoff.ts';

/** In the order of probing a serial port. DGT comes before ChessLink, whose bytes look like DGT's bus commands. */
export const drivers = [dgt, chessLink, certabo, open, chessnut, chessnutMove, iChessOne, squareOff, pegasus];
export const driverNames = drivers.map(({ name }) => name);
export type DriverName = (typeof drivers)[number]['name'];
