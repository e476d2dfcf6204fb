import { language } from "../text/language";

const collator = new Intl.Collator(language, { numeric: true });

/** Compares names as people do, so that pupil2 comes before pupil10, and 9A before 10A. */
export function in_order(a: string, b: string): number {
  return collator.compare(a, b);
}
