import type { Clock } from '../clock.ts';
import { certabo } from './certabo.ts';
import { chessLink } from './chesslink.ts';
import { chessnut } from './chessnut.ts';
import { dgt, pegasus } from './dgt.ts';
import { iChessOne } from './ichessone.ts';
import { open } from './open.ts';
import { type Make, Simulator } from './simulator.ts';
import { squareOff } from './squareoff.ts';

export type { SimulatedPiece, Simulator } from './simulator.ts';

export const makes = {
  dgt: { driver: 'dgt', firmware: dgt({ hasLeds: false }) },
  'dgt-10x10': { driver: 'dgt', firmware: dgt({ hasLeds: false }), side: 10 },
  revelation: { driver: 'dgt', firmware: dgt({ hasLeds: true }) },
  chesslink: { driver: 'chesslink', firmware: chessLink },
  certabo: { driver: 'certabo', firmware: certabo('certabo') },
  spectrum: { driver: 'certabo', firmware: certabo('spectrum') },
  sentio: { driver: 'certabo', firmware: certabo('sentio') },
  open: { driver: 'open', firmware: open },
  chessnut: { driver: 'chessnut', firmware: chessnut },
  'chessnut-move': { driver: 'chessnut-move', firmware: chessnut },
  ichessone: { driver: 'ichessone', firmware: iChessOne },
  squareoff: { driver: 'squareoff', firmware: squareOff },
  pegasus: { driver: 'pegasus', firmware: pegasus },
} satisfies Record<string, Make>;

export type Model = keyof typeof makes;

export const simulate = (model: Model, clock: Clock, side?: number): Simulator =>
  new Simulator(makes[model], clock, side);
