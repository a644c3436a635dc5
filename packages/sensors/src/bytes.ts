const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export const bytesOf = (text: string): Uint8Array => encoder.encode(text);

/** Bit 7 is dropped: it is parity on a ChessLink and means nothing in the other text protocols. */
export const asciiOf = (bytes: Uint8Array): string => decoder.decode(bytes.map((byte) => byte & 0x7f));

export const hexByte = (value: number): string => value.toString(16).toUpperCase().padStart(2, '0');

export const makeHex = (bytes: Uint8Array): string => Array.from(bytes, hexByte).join('');

export const parseHex = (text: string): Uint8Array =>
  Uint8Array.from(text.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));

/** Takes a stream's bytes as they come: split, merged or cut. */
export type Receiver = (bytes: Uint8Array) => void;

const longestMessage = 200;

/** For text in which each message has an `end`. */
export function splitter(end: string | RegExp, onMessage: (text: string) => void): Receiver {
  let rest = '';
  return (bytes) => {
    const messages = (rest + asciiOf(bytes)).split(end);
    rest = (messages.pop() ?? '').slice(-longestMessage);
    for (const message of messages) onMessage(message);
  };
}

/** Boards repeat one frame until a piece moves, so the last answer is kept. */
export function rememberingLast<T>(convert: (text: string) => T): (text: string) => T {
  let last: { text: string; value: T } | undefined;
  return (text) => {
    if (last?.text !== text) last = { text, value: convert(text) };
    return last.value;
  };
}
