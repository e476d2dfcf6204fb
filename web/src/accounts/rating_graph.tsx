import type { JSX } from "preact";
import { useState } from "preact/hooks";
import accounts_text from "#text/accounts";
import { game_path } from "../game/table";
import type { AnswerOf } from "../net/wire";
import { written_day } from "./wording";

type RatingPoint = AnswerOf<"GET /players/{id}/ratings">["history"][number];

/** Round ratings, evenly spaced, that enclose these: at most six. Highest first. */
function grid_lines(ratings: number[]): number[] {
  const least = ratings.reduce((a, b) => Math.min(a, b)) - 1;
  const most = ratings.reduce((a, b) => Math.max(a, b)) + 1;
  const step = [10, 25, 50, 100, 200, 500].find((size) => (most - least) / size <= 4) ?? 1000;
  const top = Math.ceil(most / step);
  return Array.from({ length: top - Math.floor(least / step) + 1 }, (_, i) => (top - i) * step);
}

/** A rating after each game. Over it lies an unseen slider, so that touch, keys and screen readers can pick a game. */
export function RatingGraph({ history, label }: { history: RatingPoint[]; label: string }): JSX.Element {
  const last = history.length - 1;
  const [picked, pick] = useState(last);
  const index = Math.min(picked, last);
  const point = history[index]!;
  const lines = grid_lines(history.map(({ rating }) => rating));
  const x = (i: number) => (last ? (100 * i) / last : 50);
  const y = (rating: number) => (100 * (lines[0]! - rating)) / (lines[0]! - lines.at(-1)!);
  const points = history.map(({ rating }, i) => `${x(i).toFixed(2)},${y(rating).toFixed(2)}`).join(" ");
  const reading = accounts_text.profile_point({
    number: index + 1,
    day: written_day(point.at),
    rating: Math.round(point.rating),
  });

  function point_at({ currentTarget, clientX }: JSX.TargetedPointerEvent<HTMLElement>): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    pick(Math.max(Math.round(((clientX - left) / width) * last), 0));
  }

  return (
    <figure class="rating-graph">
      <div class="plot" onPointerMove={point_at}>
        {lines.map((rating) => (
          <span key={rating} class="level" style={{ top: `${y(rating)}%` }} data-rating={rating} aria-hidden="true" />
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${x(0)},100 ${points} ${x(last)},100`} />
          <polyline points={points} />
        </svg>
        <span class="dot" style={{ left: `${x(index)}%`, top: `${y(point.rating)}%` }} />
        <input
          type="range"
          min={0}
          max={last}
          value={index}
          aria-label={label}
          aria-valuetext={reading}
          onInput={(event) => pick(Number(event.currentTarget.value))}
        />
      </div>
      <figcaption>
        <span>{reading}</span> {point.game && <a href={game_path(point.game)}>{accounts_text.profile_open_game}</a>}
      </figcaption>
    </figure>
  );
}
