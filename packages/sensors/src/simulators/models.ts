import type { Clock } from '../clock.ts';
import { certabo } from './certabo.ts';
import { chessLink } from './chesslink.ts';
import { chessnut } from './chessnut.ts';
import { dgt } from './dgt.ts';
import { iChessOne } from './ichessone.ts';
import { open } from './open.ts';
import { pegasus } from './pegasus.ts';
import { type Make, Simulator, type SimulatorOptions } from './simulator.ts';
import { squareOff } from './squareoff.ts';

const dgtLine = { driver: 'dgt', baudRate: 9600, usbId: '0403:6001' } as const;
const certaboLine = {
  driver: 'certabo',
  baudRate: 38400,
  usbId: '10c4:ea60',
  bluetoothName: 'Certabo',
} as const;
const chessnutLine = { firmware: chessnut, usbId: '2d80:8002' };
const chessLinkLine = { baudRate: 38400, usbId: '0403:6001', bluetoothName: 'MILLENNIUM CHESS' };

const makes = {
  dgt: { ...dgtLine, firmware: dgt({ hasLeds: false }) },
  'dgt-10x10': { ...dgtLine, firmware: dgt({ hasLeds: false }), side: 10 },
  revelation: { ...dgtLine, firmware: dgt({ hasLeds: true }) },
  chesslink: { ...chessLinkLine, driver: 'chesslink', firmware: chessLink },
  certabo: { ...certaboLine, firmware: certabo('certabo') },
  spectrum: { ...certaboLine, firmware: certabo('spectrum') },
  sentio: { ...certaboLine, firmware: certabo('sentio') },
  open: { driver: 'open', firmware: open, baudRate: 38400, usbId: '2341:0043' },
  chessnut: { ...chessnutLine, driver: 'chessnut', bluetoothName: 'Chessnut Air' },
  'chessnut-move': { ...chessnutLine, driver: 'chessnut-move', bluetoothName: 'Chessnut Move' },
  ichessone: { driver: 'ichessone', firmware: iChessOne, baudRate: 115_200, bluetoothName: 'iChessOne' },
  squareoff: { driver: 'squareoff', firmware: squareOff, bluetoothName: 'Squareoff Pro' },
  pegasus: { driver: 'pegasus', firmware: pegasus, bluetoothName: 'DGT_PEGASUS_00000' },
} satisfies Record<string, Make>;

export type Model = keyof typeof makes;
export const models = Object.keys(makes) as Model[];

export const simulate = (model: Model, clock: Clock, options: SimulatorOptions = {}): Simulator =>
  new Simulator(makes[model], clock, options);
