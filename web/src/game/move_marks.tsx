import type { JSX } from "preact";
import { mark_text, other_mark } from "../text/marks";

function read_mark(mark: string): { sign: string; meaning: string } {
  const known = mark_text.find(({ sign, glyph }) => mark.replace(/[()]/g, "") === sign || mark === `$${glyph}`);
  return known ?? { sign: mark, meaning: other_mark(mark) };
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
