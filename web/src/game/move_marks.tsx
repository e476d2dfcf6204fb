import type { JSX } from "preact";
import game_text from "#text/game";

/** The marks of a PDN file: the number of each as a `$` glyph, the sign that books print, and its meaning. */
const known_marks = [
  { glyph: 1, sign: "!", meaning: game_text.mark_good },
  { glyph: 2, sign: "?", meaning: game_text.mark_poor },
  { glyph: 3, sign: "!!", meaning: game_text.mark_very_good },
  { glyph: 4, sign: "??", meaning: game_text.mark_very_poor },
  { glyph: 5, sign: "!?", meaning: game_text.mark_interesting },
  { glyph: 6, sign: "?!", meaning: game_text.mark_doubtful },
  { glyph: 7, sign: "□", meaning: game_text.mark_forced },
  { glyph: 8, sign: "□", meaning: game_text.mark_only_move },
  { glyph: 10, sign: "=", meaning: game_text.mark_drawn },
  { glyph: 11, sign: "=", meaning: game_text.mark_equal_quiet },
  { glyph: 12, sign: "=", meaning: game_text.mark_equal_lively },
  { glyph: 13, sign: "∞", meaning: game_text.mark_unclear },
  { glyph: 14, sign: "+=", meaning: game_text.mark_white_little_better },
  { glyph: 15, sign: "=+", meaning: game_text.mark_black_little_better },
  { glyph: 16, sign: "±", meaning: game_text.mark_white_better },
  { glyph: 17, sign: "∓", meaning: game_text.mark_black_better },
  { glyph: 18, sign: "+−", meaning: game_text.mark_white_winning },
  { glyph: 19, sign: "−+", meaning: game_text.mark_black_winning },
];

function read_mark(mark: string): { sign: string; meaning: string } {
  const known = known_marks.find(({ sign, glyph }) => mark.replace(/[()]/g, "") === sign || mark === `$${glyph}`);
  return known ?? { sign: mark, meaning: game_text.other_mark({ mark }) };
}

/** What an imported game's annotator put after a move. `$0` says nothing, and `! $1` says one thing twice. */
export function MoveMarks({ marks = [] }: { marks?: string[] }): JSX.Element {
  const shown = marks.filter((mark) => mark !== "$0").map(read_mark);
  return (
    <>
      {[...new Map(shown.map(({ sign, meaning }) => [sign, meaning]))].map(([sign, meaning]) => (
        <b key={sign} class="move-mark" role="img" aria-label={meaning} title={meaning}>
          {sign}
        </b>
      ))}
    </>
  );
}
