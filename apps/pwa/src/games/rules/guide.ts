import type { Side, Winner } from '@fox-geese/rules';
import { catalogue, type Sentence } from '@fox-geese/text';
import type { Scene } from '../../ui/scene.ts';

/** A board that shows one rule, and can be played. */
export interface Diagram<Text = Sentence> {
  /** The page's own by default. */
  variant?: string;
  /** The start by default. */
  scene?: Scene | string;
  caption: Text;
  /** The moves that "Show me" plays, with spaces between. */
  line: string;
  /** A piece whose every move is drawn at first, in place of the line's first move. */
  reach?: string;
  /** Squares to mark, with spaces between. */
  marks?: string;
  /** What the caption says of the line's end, for the tests to hold it to. */
  ends?: { winner?: Winner; counter?: number };
  /** A move that the caption says is not allowed once the line has been played this far. */
  refuses?: { after: number; move: string };
}

/** A few paragraphs, with a board beside them. */
export interface Passage<Text = Sentence> {
  text: Text[];
  diagram?: Diagram<Text>;
}

export interface Section<Text = Sentence> extends Passage<Text> {
  title: Text;
}

/** A game's rules in plain words. */
export interface Guide<Text = Sentence> {
  /** In order. A section's key is part of the codes of its sentences. */
  sections: Record<string, Section<Text>>;
  /** By option id. */
  options: Record<string, Passage<Text>>;
  /** Which parts are ours rather than the sources'. */
  reconstructed?: Text;
  /** What best play leads to, in the games that have a table. `moves` are the winner's own. */
  solved?: { winner: Side; moves: number; text?: Text };
  /** The same for a game whose winner is known, but not how soon. */
  proven?: Text;
  history: Text[];
  sources?: Text;
}

/** A guide in English, written beside its diagrams. Without sections, it takes those of the description. */
export type WrittenGuide = Partial<Guide<string>>;

/** Enters a written guide in the catalogue, under codes such as `guide.classic.setUp.caption`. */
export function publish(game: string, written: WrittenGuide): Omit<Guide, 'sections'> & Partial<Guide> {
  const enter = (key: string, english: string): Sentence =>
    catalogue(`guide.${game}`, { [key]: english }).sentence(key);
  const optional = (key: string, english?: string): Sentence | undefined =>
    english ? enter(key, english) : undefined;
  const paragraphs = (key: string, text: string[]): Sentence[] =>
    text.map((paragraph, index) => enter(`${key}.${index + 1}`, paragraph));
  const passage = (key: string, { text, diagram }: Passage<string>): Passage => ({
    text: paragraphs(key, text),
    diagram: diagram && { ...diagram, caption: enter(`${key}.caption`, diagram.caption) },
  });
  const each = <From, To>(
    all: Record<string, From>,
    make: (key: string, item: From) => To,
  ): Record<string, To> =>
    Object.fromEntries(Object.entries(all).map(([key, item]) => [key, make(key, item)]));

  const { sections, options = {}, reconstructed, solved, proven, history = [], sources } = written;
  return {
    sections:
      sections &&
      each(sections, (key, section) => ({
        title: enter(`${key}.title`, section.title),
        ...passage(key, section),
      })),
    options: each(options, (key, option) => passage(`option.${key}`, option)),
    reconstructed: optional('reconstructed', reconstructed),
    solved: solved && { ...solved, text: optional('solved', solved.text) },
    proven: optional('proven', proven),
    history: paragraphs('history', history),
    sources: optional('sources', sources),
  };
}
