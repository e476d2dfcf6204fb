// Variants as the server describes them, with the fields that a board reads.
import type { Variant } from "../../src/net/protocol.ts";

const international = {
  size: 10,
  rows: 10,
  squares: "dark",
  notation: "numeric",
  first: "white",
  mirrored: false,
  first_square: "top_left",
  family: "international",
  kings: true,
  line_moves: false,
  lifts_at_once: false,
  played_to_lose: false,
};
const small = { size: 8, rows: 8 };
const english = { ...small, first: "black", first_square: "bottom_right" };
const russian = { ...small, notation: "algebraic" };
const turkish = { ...russian, squares: "all", lifts_at_once: true };

const differences: Record<string, object> = {
  canadian: { size: 12, rows: 12 },
  frisian: { family: "frisian" },
  frysk: { family: "frisian" },
  simple: { ...russian, kings: false },
  english,
  pool: english,
  thai: { ...english, first_square: "top_left", lifts_at_once: true },
  italian: { ...small, mirrored: true },
  spanish: { ...small, mirrored: true, first_square: "bottom_right" },
  russian,
  czech: russian,
  spantsiretti: { ...russian, size: 10 },
  turkish,
  armenian: turkish,
  dameo: { ...turkish, line_moves: true, lifts_at_once: false },
};

export const variant = (id: string) => ({ id, ...international, ...differences[id] }) as Variant;
