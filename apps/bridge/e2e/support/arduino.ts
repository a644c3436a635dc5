import { readFileSync } from 'node:fs';
import { seededRandom } from '@fox-geese/rules';
import { repoPath } from '@fox-geese/testkit/paths';
import {
  AVRIOPort,
  AVRTimer,
  AVRUSART,
  avrInstruction,
  CPU,
  PinState,
  portBConfig,
  portCConfig,
  portDConfig,
  timer0Config,
  usart0Config,
} from 'avr8js';
import { cellOf, openingSquares } from './board.ts';

const cyclesPerMs = 16_000;
const bounceMs = 12;

/** As in firmware-docs/wiring.svg. Pins 14 to 19 are A0 to A5. */
const rowPins = [2, 3, 4, 5, 6, 7, 8, 9];
const columnPins = [10, 11, 12, 14, 15, 16, 17, 18];
const ledPins = { data: 9, clock: 13, load: 19 };

function loadFlash(): Uint16Array {
  const flash = new Uint8Array(32_768);
  for (const line of readFileSync(repoPath('firmware-docs/reed_board.hex'), 'utf8').split(/\s+/)) {
    const record = Buffer.from(line.slice(1), 'hex');
    if (record[3] === 0) flash.set(record.subarray(4, 4 + record[0]), record.readUInt16BE(1));
  }
  return new Uint16Array(flash.buffer);
}

/** The committed .hex on an emulated Uno, with reed switches that bounce and a MAX7219. */
export class Arduino {
  private readonly cpu = new CPU(loadFlash(), 2048);
  private readonly ports = [portDConfig, portBConfig, portCConfig].map(
    (config) => new AVRIOPort(this.cpu, config),
  );
  private readonly usart = new AVRUSART(this.cpu, usart0Config, cyclesPerMs * 1000);
  private readonly magnets = new Array<boolean>(64).fill(false);
  private readonly bouncesUntil = new Array<number>(64).fill(0);
  private readonly incoming: number[] = [];
  private readonly outgoing: number[] = [];
  private readonly leds = { registers: new Uint8Array(16), shifted: 0, clock: false, load: false };

  constructor(private readonly random: () => number) {
    new AVRTimer(this.cpu, timer0Config);
    for (const port of this.ports) port.addListener(() => this.onPinChange());
    this.usart.onByteTransmit = (byte) => this.outgoing.push(byte);
    this.usart.onRxComplete = () => this.feed();
  }

  get ms(): number {
    return this.cpu.cycles / cyclesPerMs;
  }

  get baudRate(): number {
    return this.usart.baudRate;
  }

  get lit(): number[] {
    const { registers } = this.leds;
    const awake = registers[12] === 1 && registers[11] === 7;
    return [...this.magnets.keys()].filter(
      (cell) => awake && registers[1 + (cell >> 3)] & (0x80 >> (cell % 8)),
    );
  }

  setMagnet(cell: number, present: boolean): void {
    this.magnets[cell] = present;
    this.bouncesUntil[cell] = this.ms === 0 ? 0 : this.ms + bounceMs;
  }

  receive(bytes: Uint8Array): void {
    this.incoming.push(...bytes);
  }

  /** Returns what the firmware sent meanwhile. */
  run(ms: number): Uint8Array {
    const { cpu } = this;
    this.feed();
    for (const end = cpu.cycles + ms * cyclesPerMs; cpu.cycles < end; cpu.tick()) avrInstruction(cpu);
    return Uint8Array.from(this.outgoing.splice(0));
  }

  private feed(): void {
    if (this.incoming.length > 0 && this.usart.writeByte(this.incoming[0])) this.incoming.shift();
  }

  private pin(number: number): [AVRIOPort, number] {
    if (number < 8) return [this.ports[0], number];
    return number < 14 ? [this.ports[1], number - 8] : [this.ports[2], number - 14];
  }

  private stateOf(number: number): PinState {
    const [port, bit] = this.pin(number);
    return port.pinState(bit);
  }

  private isClosed(cell: number): boolean {
    return this.ms < this.bouncesUntil[cell] ? this.random() < 0.5 : this.magnets[cell];
  }

  private onPinChange(): void {
    const lowRows = [...rowPins.keys()].filter((row) => this.stateOf(rowPins[row]) === PinState.Low);
    for (const [column, number] of columnPins.entries()) {
      const [port, bit] = this.pin(number);
      const pulledUp = port.pinState(bit) === PinState.InputPullUp;
      port.setPin(bit, pulledUp && !lowRows.some((row) => this.isClosed(row * 8 + column)));
    }
    const { leds } = this;
    const [data, clock, load] = Object.values(ledPins).map(
      (number) => this.stateOf(number) === PinState.High,
    );
    if (clock && !leds.clock) leds.shifted = (leds.shifted << 1) | Number(data);
    if (load && !leds.load) leds.registers[(leds.shifted >> 8) & 15] = leds.shifted;
    Object.assign(leds, { clock, load });
  }
}

export function arduinoWithPieces(): Arduino {
  const arduino = new Arduino(seededRandom(1));
  for (const square of openingSquares) arduino.setMagnet(cellOf(square), true);
  return arduino;
}
