/** The marks of a PDN file: the sign that books print, its meaning, and its number as a `$` glyph. */
export const mark_text: { sign: string; meaning: string; glyph: number }[] = [
  { glyph: 1, sign: "!", meaning: "Good move" },
  { glyph: 2, sign: "?", meaning: "Poor move" },
  { glyph: 3, sign: "!!", meaning: "Very good move" },
  { glyph: 4, sign: "??", meaning: "Very poor move" },
  { glyph: 5, sign: "!?", meaning: "Interesting move" },
  { glyph: 6, sign: "?!", meaning: "Doubtful move" },
  { glyph: 7, sign: "□", meaning: "Forced move" },
  { glyph: 8, sign: "□", meaning: "The only move" },
  { glyph: 10, sign: "=", meaning: "A drawn position" },
  { glyph: 11, sign: "=", meaning: "Equal chances in a quiet position" },
  { glyph: 12, sign: "=", meaning: "Equal chances in a lively position" },
  { glyph: 13, sign: "∞", meaning: "An unclear position" },
  { glyph: 14, sign: "+=", meaning: "White stands a little better" },
  { glyph: 15, sign: "=+", meaning: "Black stands a little better" },
  { glyph: 16, sign: "±", meaning: "White stands better" },
  { glyph: 17, sign: "∓", meaning: "Black stands better" },
  { glyph: 18, sign: "+−", meaning: "White is winning" },
  { glyph: 19, sign: "−+", meaning: "Black is winning" },
];

export const other_mark = (mark: string): string => `The file marks this move ${mark}`;
export const unknown_time = "–:––";
