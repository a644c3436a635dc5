/** UTF-16 with no byte order mark shows itself by the zero half of each ASCII character. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] + bytes[1] === 0xff + 0xfe) return bytes[0] === 0xff ? 'utf-16le' : 'utf-16be';
  const zero = bytes.subarray(0, 64).indexOf(0);
  return zero < 0 || bytes[zero + 2] !== 0 ? undefined : zero % 2 ? 'utf-16le' : 'utf-16be';
}

/** A file's text. Libraries that guess by the frequency of letters take short UTF-8 for Latin-1, and garble names. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16Of(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some versions of Node leave the curly quotes and dashes of this encoding undecoded.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
