import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import analysis_text from "#text/analysis";
import { paint_of } from "../board/paint";
import type { Colour, Variant } from "../net/protocol";
import { explain } from "../text/refusals";
import { BestLines } from "./best_lines";
import type { Verdict } from "./findings";
import { ReviewProgressBar, ReviewReport, Sign } from "./review";
import type { PanelProps } from "./subject";
import { useAssessment, type Asked } from "./use_assessment";
import { useDetour } from "./use_detour";
import { useReview } from "./use_review";
import { verdict_in_words } from "./wording";

/** The best lines and the review, and what they show on the board and in the move list. */
export function Panel(props: PanelProps): JSX.Element {
  const { game, view, replay, variant, bottom, lines, on_overlay } = props;
  const assessment = useAssessment(game.id, replay, lines && !view.pending);
  const progress = useReview(game.id, props.review);
  const review = props.review && progress.value?.status === "done" ? progress.value : undefined;
  const [detour, take_detour] = useDetour(props);

  // The bar stays where it was until the next verdict arrives.
  const found = lines ? assessment.value : undefined;
  const latest = useRef<Verdict>();
  const verdict = (latest.current = found?.verdict ?? review?.verdicts[replay.ply] ?? latest.current);
  const best_move = found?.lines[0]?.moves[0]?.move;

  const remarks = useMemo(
    () => new Map(review?.mistakes.map(({ ply, severity }) => [ply, <Sign severity={severity} />])),
    [review],
  );
  useLayoutEffect(() => {
    const gauge = verdict && <Gauge variant={variant} bottom={bottom} verdict={verdict} />;
    on_overlay({ remarks, ...(detour ?? { gauge, arrows: best_move ? [best_move] : undefined }) });
    return () => on_overlay({});
  }, [on_overlay, remarks, detour, verdict, best_move, variant, bottom]);

  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void card.current?.scrollIntoView({ block: "nearest" }), [lines, props.review]);

  return (
    <div ref={card} class="card findings" data-paint={paint_of(variant, "black")}>
      {lines && (
        <div class="best-lines">
          {assessment.error ? (
            <Failure {...assessment} />
          ) : (
            <BestLines subject={props} assessment={found} place={assessment.place} on_detour={take_detour} />
          )}
        </div>
      )}
      {props.review && (
        <div class="review">
          <p class="visually-hidden" aria-live="polite">
            {review && analysis_text.reviewed({ moves: review.mistakes.length })}
          </p>
          {progress.error ? (
            <Failure {...progress} />
          ) : review ? (
            <ReviewReport subject={props} review={review} on_detour={take_detour} />
          ) : (
            <ReviewProgressBar progress={progress.value} />
          )}
        </div>
      )}
    </div>
  );
}

function Failure({ error, retry }: Asked<unknown>): JSX.Element {
  return (
    <div class="failure" role="alert">
      <p class="fault">{explain(error)}</p>
      <button type="button" onClick={retry}>
        {analysis_text.retry}
      </button>
    </div>
  );
}

/** The evaluation bar. Each side's share grows from its own end of the board. */
function Gauge({ variant, bottom, verdict }: { variant: Variant; bottom: Colour; verdict: Verdict }): JSX.Element {
  const percent = Math.round(verdict.points * 100);
  const words = verdict_in_words(variant, verdict);
  return (
    <div
      class={`gauge from-${bottom}`}
      data-paint={paint_of(variant, "black")}
      role="meter"
      aria-label={analysis_text.gauge}
      aria-valuenow={percent}
      aria-valuetext={words}
      title={words}
    >
      <div style={{ flexBasis: `${percent}%` }} />
    </div>
  );
}
