import { language } from "../text/language";
import type { Period } from "./search";

const local_days = new Intl.DateTimeFormat(language, { dateStyle: "medium" });
// A file's date has no time zone, so it is read and written in the same one.
const days = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeZone: "UTC" });
const months = new Intl.DateTimeFormat(language, { year: "numeric", month: "short", timeZone: "UTC" });

/** The day of a game that was played here. */
export function day_played(at: string): string {
  return local_days.format(new Date(at));
}

export function day_in_file(date: string): string {
  return Number.isNaN(Date.parse(date)) ? date : days.format(new Date(date));
}

/** `written` is how the file gives it. */
export function period_in_file({ kind, first, last }: Period, written: string): string {
  switch (kind) {
    case "year":
      return first.slice(0, 4);
    case "month":
      return months.format(new Date(first));
    case "range":
      return first.endsWith("-01-01") && last.endsWith("-12-31")
        ? written
        : days.formatRange(new Date(first), new Date(last));
    case "either":
      return written;
  }
}
