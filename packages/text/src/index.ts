// A sentence is a code and its values until someone is shown it. Its wording is an ICU pattern in a catalogue:
//
//   {square}                                        a string, a number or another sentence
//   {count, plural, one {# hen} other {# hens}}     and `select`
//   {squares, list, or}                             "a1, b2 or c3"; also `and`, and a form may follow: `or the`
//   {piece, form, the}                              another sentence, given the value `form`: "the fox"
//   {piece, capital, the}                           the same with a capital letter; the form is optional
//   {side, agree, plural {win} other {wins}}        selects on the other sentence's form `agreement`
//
// So a noun is a pattern too: `{form, select, the {the geese} agreement {plural} other {geese}}`.
// A translation gives its nouns whatever forms its grammar needs.
import {
  MessageFormatter,
  pluralTypeHandler,
  selectTypeHandler,
  type TypeHandler,
} from '@ultraq/icu-message-formatter';

export type SentenceValue = string | number | boolean | Sentence | readonly SentenceValue[];
export type SentenceValues = Readonly<Record<string, SentenceValue | undefined>>;

/** Plain JSON, so it can be stored and sent. */
export interface Sentence {
  code: string;
  values?: SentenceValues;
}

export interface Catalogue<Key extends string> {
  /** The words, in the page's language. Call it when drawing, since the language can change. */
  (key: Key, values?: SentenceValues): string;
  /** For code that decides what to say but does not show it. */
  sentence(key: Key, values?: SentenceValues): Sentence;
  /** For a sentence with markup in it: values that are not text, such as templates, are left in their places. */
  parts(key: Key, values: Readonly<Record<string, unknown>>): unknown[];
}

/** English with ⟦ ⟧ round each sentence and ‹ › round each value, which shows up text that is in no catalogue. */
export const PSEUDO_LANGUAGE = 'en-XA';

export const languages = ['en', 'de', 'es', 'fr', 'nl', 'sv'] as const;
export type Language = (typeof languages)[number];

/** Patterns by code. */
export type Translation = Readonly<Record<string, string>>;

/** The English, by code, of the catalogues that have been loaded. */
export const patterns = new Map<string, string>();
const translations = new Map<string | undefined, Translation>();
let pageLanguage = 'en';

/** Which of ours serves a tag such as `de-CH`. */
export const languageFor = (tag = ''): Language | undefined =>
  languages.find((language) => language === tag.toLowerCase().split(/[-_]/)[0]);

export const isLoaded = (language: Language): boolean => language === 'en' || translations.has(language);

export function addTranslation(language: Language, translation: Translation): void {
  translations.set(language, { ...translations.get(language), ...translation });
}

export function setLanguage(language: string): void {
  pageLanguage = language;
}

/** Registers the English of one area of the product. A sentence's code is `area.key`. */
export function catalogue<Key extends string>(area: string, english: Record<Key, string>): Catalogue<Key> {
  for (const key in english) patterns.set(`${area}.${key}`, english[key]);
  const sentence = (key: Key, values?: SentenceValues): Sentence => ({
    code: `${area}.${key}`,
    ...(values && { values }),
  });
  return Object.assign((key: Key, values?: SentenceValues) => say(sentence(key, values)), {
    sentence,
    parts: (key: Key, values: Readonly<Record<string, unknown>>) =>
      partsOf(`${area}.${key}`, values, pageLanguage),
  });
}

/** False if it, or a sentence inside it, has no words here in English or in `language`, as one from a newer version. */
export const canSay = ({ code, values }: Sentence, language?: unknown): boolean =>
  (patterns.has(code) || code in (translations.get(languageFor(`${language}`)) ?? {})) &&
  Object.values(values ?? {})
    .flat()
    .every((value) => !isSentence(value) || canSay(value, language));

export function say({ code, values }: Sentence, language: string = pageLanguage): string {
  return partsOf(code, values, language).join('');
}

/** For the `message` and `text` fields that programs read, and for terminals. */
export const inEnglish = (sentence: Sentence): string => say(sentence, 'en');

const isSentence = (value: unknown): value is Sentence =>
  typeof value === 'object' && value !== null && 'code' in value;

const inForm = (value: SentenceValue, form: string | undefined, language: string): string =>
  isSentence(value) ? say({ ...value, values: { ...value.values, form } }, language) : String(value);

const handlers: Record<string, TypeHandler> = {
  // The library tries `one` before `=0`, and in French 0 is `one`.
  plural: (value, cases, language, values, process) =>
    pluralTypeHandler(value, cases, value === 0 && cases?.includes('=0') ? 'en' : language, values, process),
  select: selectTypeHandler,
  number: (value, _, language) => value.toLocaleString(language),
  form: inForm,
  // A square's name keeps its small letter.
  capital: (value, form, language) =>
    inForm(value, form, language).replace(/^[⟦¡¿]*.(?!\d)/, (start) => start.toUpperCase()),
  agree: (value, cases, language, values, process) =>
    selectTypeHandler(inForm(value, 'agreement', language.slice(0, 2)), cases, language, values, process),
  list(items: SentenceValue[] | null | undefined, how, language) {
    const [kind, form] = how?.split(' ') ?? [];
    // British lists have no comma before their last word.
    return new Intl.ListFormat(language.replace(/^en.*/, 'en-GB'), {
      type: kind === 'or' ? 'disjunction' : 'conjunction',
    }).format((items ?? []).map((item) => inForm(item, form, language)));
  },
};

function partsOf(code: string, values: Readonly<Record<string, unknown>> = {}, language: string): unknown[] {
  const pseudo = language === PSEUDO_LANGUAGE;
  const ours = languageFor(language);
  const translated = translations.get(ours)?.[code];
  // A sentence with no translation is English throughout.
  const spoken = pseudo ? language : (translated !== undefined && ours) || 'en';
  const pattern = translated ?? patterns.get(code) ?? code;
  const parts = new MessageFormatter(spoken, handlers)
    .process(pattern, values)
    .flat(Number.POSITIVE_INFINITY)
    .map((part) => (isSentence(part) ? say(part, spoken) : part));
  if (!pseudo) return parts;
  const given = Object.keys(values).map((name) => !pattern.includes(`{${name}, select`) && values[name]);
  return [
    '⟦',
    ...parts.map((part) => (typeof part === 'string' && given.includes(part) ? `‹${part}›` : part)),
    '⟧',
  ];
}
