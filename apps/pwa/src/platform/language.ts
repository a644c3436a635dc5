import { addTranslation, type Language, languageFor, PSEUDO_LANGUAGE, setLanguage } from '@fox-geese/text';
import { importTranslation } from '@fox-geese/text/translations';
import { settings } from '../storage/settings.ts';
import { appChanges } from './changes.ts';

const wantedLanguage = (): Language =>
  [settings().language, ...navigator.languages].map(languageFor).find(Boolean) ?? 'en';

async function load(language: Language): Promise<void> {
  if (language === 'en') return;
  const [shared, own] = await Promise.all([
    importTranslation(language),
    import(`../../languages/${language}.json`),
  ]);
  addTranslation(language, { ...shared, ...own.default });
}

/**
 * Shows the app in the language that the player chose, or else in the first of the browser's that we have.
 * False if that could not be fetched, which leaves the app's language as it was.
 */
export async function followLanguage(): Promise<boolean> {
  const language = wantedLanguage();
  try {
    await load(language);
  } catch {
    return false;
  }
  // A later choice may have overtaken this one.
  if (language !== wantedLanguage()) return true;
  const tag = navigator.language === PSEUDO_LANGUAGE ? PSEUDO_LANGUAGE : language;
  setLanguage(tag);
  document.documentElement.lang = tag;
  appChanges.announce();
  return true;
}

/** Nothing is drawn before this. */
export const languageReady: Promise<boolean> = followLanguage();

/** The app's language as the player's country writes and speaks it, for dates, numbers and voices. */
export function locale(): string {
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => languageFor(tag) === lang) ?? lang;
}
