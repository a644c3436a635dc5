/** A square's name keeps its small letter. */
export const capitalise = (text: string): string => text.replace(/^.(?!\d)/, (first) => first.toUpperCase());

/** "a, b or c" */
export const listOf = (items: readonly string[], conjunction: 'and' | 'or'): string =>
  new Intl.ListFormat('en-GB', { type: conjunction === 'or' ? 'disjunction' : 'conjunction' }).format(items);

/** Someone's text, cut to fit in a message and rid of control characters. */
export function excerpt(text: string): string {
  return (text.length > 40 ? `${text.slice(0, 40)}…` : text).replace(/\p{Cc}/gu, '\ufffd');
}
