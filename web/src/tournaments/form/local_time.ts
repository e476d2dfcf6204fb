// Between the server's instants and a `datetime-local` field, which is in the browser's zone.

export function own_zone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function to_field(iso: string | null | undefined): string {
  if (!iso) return "";
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function from_field(text: string): string | null {
  const date = new Date(text);
  return Number.isNaN(date.getTime()) ? null : date.toISOString();
}

/** A guess at the next round's time: as far on as the last two were apart on the wall clock, or else a week. */
export function next_time(times: string[]): string | null {
  const [last, before] = [times.at(-1), times.at(-2)].map((iso) => Date.parse(`${to_field(iso)}Z`)) as [number, number];
  if (Number.isNaN(last)) return null;
  const gap = last > before ? last - before : 7 * 24 * 3600_000;
  return from_field(new Date(last + gap).toISOString().slice(0, 16));
}
