import { deburr } from 'es-toolkit/string';

/** In plain small letters, so that "helene" finds Hélène and "soren" Søren. */
export function fold(text: string): string {
  const small = text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');
  // Unicode does not take every letter apart into a letter and an accent.
  const plain = small.replace(/[^ -~]/g, deburr);
  return plain.replaceAll('ə', 'e').replace(/[’‘]/g, "'");
}
