import type { JSX } from "preact";
import analysis_text from "#text/analysis";
import type { Assessment } from "./findings";
import type { Subject } from "./subject";
import type { Detour } from "./use_detour";
import { leader_of, numbered, verdict_in_words, written_score } from "./wording";

interface BestLinesProps {
  subject: Subject;
  assessment?: Assessment;
  /** In the line for the engine, while there is no assessment. */
  place?: number;
  on_detour: (detour: Detour) => void;
}

export function BestLines({ subject, assessment, place, on_detour }: BestLinesProps): JSX.Element {
  if (!assessment) return <p class="muted">{place ? analysis_text.in_line({ place }) : analysis_text.thinking}</p>;
  const { ply, fen, lines } = assessment;
  if (lines.length === 0) return <p class="muted">{analysis_text.no_lines}</p>;
  return (
    <ol aria-label={analysis_text.lines} data-unguarded>
      {lines.map(({ verdict, moves }, rank) => {
        const words = verdict_in_words(subject.variant, verdict);
        const spelled = moves.map(({ move }) => move);
        return (
          <li key={rank}>
            <button
              type="button"
              onClick={() =>
                on_detour({
                  title: rank === 0 ? analysis_text.best_line : analysis_text.line({ number: rank + 1 }),
                  fen,
                  moves,
                })
              }
            >
              <b class={leader_of(verdict)} title={words} aria-hidden="true">
                {written_score(verdict)}
              </b>
              <span class="visually-hidden">{words}</span>
              <span class="moves">{numbered(subject, ply, spelled)}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
