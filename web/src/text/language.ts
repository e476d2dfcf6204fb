/** The language of the catalogues, which dates and lists follow too. */
export const language = "en";

/** "a, b, and c", or with "or" for a disjunction. */
export function listed(items: string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(language, { type }).format(items);
}

/** Whole sentences, one after another, without those that do not apply. */
export function sentences(...all: (string | false)[]): string {
  return all.filter(Boolean).join(" ");
}
