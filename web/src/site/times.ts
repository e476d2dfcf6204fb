import { language } from "../text/language";

const moments = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** A day and a time of day, in the reader's time zone. */
export function moment(at: string): string {
  return moments.format(new Date(at));
}
