import { expect, test } from 'vitest';
import { decodeText } from './decode.ts';

const text =
  '[Fox "Zoë"]\n[Geese "Peña O’Brien"]\n\n1. d8-c7 {The fox is in the corner and can do nothing} *\n';

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16 LE', Buffer.from(text, 'utf16le')],
  ['UTF-16 LE with a mark', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(text, 'utf16le').swap16()],
  ['UTF-16 BE with a mark', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(text.replace('’', '\x92'), 'latin1')],
])('a short record in %s keeps its names', (_, bytes) => expect(decodeText(bytes)).toBe(text));
