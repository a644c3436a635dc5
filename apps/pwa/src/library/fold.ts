/** The Latin letters that Unicode does not take apart into a letter and an accent. */
const plain: Record<string, string> = {
  ø: 'o',
  ß: 'ss',
  œ: 'oe',
  æ: 'ae',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ħ: 'h',
  ŧ: 't',
  ŋ: 'n',
  ə: 'e',
  '’': "'",
  '‘': "'",
};

/** In plain small letters, so that "helene" finds Hélène and "soren" Søren. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]/g, (letter) => plain[letter] ?? letter);
