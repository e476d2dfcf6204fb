import game_text from "#text/game";

const two_digits = (value: number) => String(Math.floor(value)).padStart(2, "0");

/** "2d 23h", "1:30:00" or "4:59". */
export function clock_time(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const hours = Math.floor(seconds / 3600);
  if (hours >= 24) return game_text.clock_days({ days: Math.floor(hours / 24), hours: hours % 24 });
  const minutes = hours ? `${hours}:${two_digits((seconds / 60) % 60)}` : Math.floor(seconds / 60);
  return `${minutes}:${two_digits(seconds % 60)}`;
}

export function clock_tenths(ms: number): string {
  return `.${Math.floor(ms / 100) % 10}`;
}
