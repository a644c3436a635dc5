const CONTEXTS = 1 << 15;
/** The range is kept between this and 256 times this, which is the largest integer that every engine holds unboxed. */
const LEAST_RANGE = 1 << 22;
/** How many bits of a number, after its leading one, are worth predicting. */
const PREDICTED_BITS = 2;

/**
 * An adaptive binary range coder. Writing and reading make the same calls in the same order: a writer returns the
 * value that it is given, and a reader ignores that value and returns the one that was written.
 */
export abstract class BitCoder {
  protected range = 1;
  /** The chance of a 1 in each context, out of 65,536. */
  private readonly chances = new Uint16Array(CONTEXTS).fill(1 << 15);

  /** Narrows the range to its first `chance` 4,096ths for a 1, and to the rest for a 0. */
  protected abstract narrow(chance: number, bit: boolean): boolean;

  bit(context: number, value: boolean): boolean {
    const chance = this.chances[context];
    const bit = this.narrow((chance >> 4) | 1, value);
    this.chances[context] = chance + (((bit ? 65535 : 0) - chance) >> 5);
    return bit;
  }

  /** A number from 1 to 65,535, as its length and then its bits. It uses 64 contexts from the one given. */
  number(context: number, value: number): number {
    let length = 0;
    while (this.bit(context + length * 4, value >> length > 1)) length++;
    let result = 1;
    for (let shift = length - 1; shift >= 0; shift--) {
      const bit = ((value >> shift) & 1) === 1;
      const predicted = result < 1 << PREDICTED_BITS;
      const coded = predicted ? this.bit(context + length * 4 + result, bit) : this.narrow(2048, bit);
      result = result * 2 + Number(coded);
    }
    return result;
  }
}

export class BitReader extends BitCoder {
  /** Where the written number lies within the range. */
  private code = 0;
  private offset = 0;

  constructor(private readonly bytes: Uint8Array) {
    super();
  }

  protected narrow(chance: number): boolean {
    for (; this.range < LEAST_RANGE; this.range <<= 8)
      this.code = (this.code << 8) | this.bytes[this.offset++];
    const split = (this.range >> 12) * chance;
    if (this.code < split) {
      this.range = split;
      return true;
    }
    this.code -= split;
    this.range -= split;
    return false;
  }
}

export class BitWriter extends BitCoder {
  /** The bottom of the range, as one long number in base 256. */
  readonly bytes: number[] = [];

  protected narrow(chance: number, bit: boolean): boolean {
    const { bytes } = this;
    for (; this.range < LEAST_RANGE; this.range <<= 8) bytes.push(0);
    const split = (this.range >> 12) * chance;
    this.range = bit ? split : this.range - split;
    for (let carry = bit ? 0 : split, index = bytes.length - 1; carry > 0; carry >>= 8, index--) {
      carry += bytes[index];
      bytes[index] = carry & 255;
    }
    return bit;
  }
}
