import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import tournament_text from "#text/tournament";
import page_text from "#text/tournament_page";
import { clock_time } from "../../game/clock_face";
import { useCountdown } from "../../game/use_countdown";
import { has_rounds, type Tournament } from "../model";
import { tournament_path } from "../paths";
import { time_text } from "../wording";

/** What comes next and when, with a countdown. */
export function Timing({ tournament }: { tournament: Tournament }): JSX.Element | null {
  const { status, stage, paused, held, round, starts_at, ends_at, next_round_at, next } = tournament;
  if (status === "finished") {
    return next ? (
      <p class="card panel timing">
        <a href={tournament_path(next)}>{page_text.next_edition}</a>
      </p>
    ) : null;
  }
  const note = (text: string) => <p class="card panel timing">{text}</p>;
  if (paused) return note(page_text.paused);
  if (held) return note(page_text.waits_for_organiser);
  const start = next_round_at ?? starts_at;
  if (status === "open") {
    const due = stage === "too_few_players" ? page_text.too_few : page_text.due_start;
    return start ? <Countdown to={start} label={page_text.starts_in} due={due} /> : note(page_text.no_start);
  }
  if (ends_at) return <Countdown to={ends_at} label={page_text.ends_in} due={page_text.due_end} />;
  if (stage === "too_few_players") return note(page_text.too_few);
  if (!next_round_at) return null;
  const coming = { round: round + 1 };
  return <Countdown to={next_round_at} label={page_text.round_in(coming)} due={page_text.due_round(coming)} />;
}

function Countdown({ to, label, due }: { to: string; label: string; due: string }): JSX.Element {
  // Timers stand still while a device sleeps, so the wall clock is read again at each rendering of the page.
  const now = Math.floor(Date.now() / 10_000);
  const { ms, since } = useMemo(() => ({ ms: Date.parse(to) - Date.now(), since: performance.now(), now }), [to, now]);
  const left = useCountdown(ms, since);
  return (
    <p class="card panel timing">
      {left > 0 ? (
        <span>
          {label} <strong role="timer">{clock_time(left + 999)}</strong>
        </span>
      ) : (
        <span>{due}</span>
      )}{" "}
      <time class="muted" dateTime={to}>
        {time_text(to)}
      </time>
    </p>
  );
}

export function Schedule({ tournament }: { tournament: Tournament }): JSX.Element | null {
  const { starts_at, ends_at, round, status, next, settings } = tournament;
  const round_times = has_rounds(tournament) ? (settings.round_times ?? []) : [];
  if (!starts_at && round_times.length === 0) return null;
  const line = (label: string, iso: string, current = false) => (
    <div key={label} aria-current={current || undefined}>
      <dt>{label}</dt>
      <dd>
        <time dateTime={iso}>{time_text(iso)}</time>
      </dd>
    </div>
  );
  return (
    <section class="card panel" aria-labelledby="schedule">
      <h2 id="schedule">{page_text.schedule}</h2>
      <dl class="facts">
        {starts_at && round_times.length === 0 && line(page_text.start, starts_at)}
        {round_times.map((iso, at) =>
          line(tournament_text.round({ round: at + 1 }), iso, status === "running" && at + 1 === round),
        )}
        {ends_at && line(page_text.end, ends_at)}
      </dl>
      {(settings.repeat ?? next) && (
        <p>
          {settings.repeat && page_text[`repeat_${settings.repeat}`]}{" "}
          {next && status !== "finished" && <a href={tournament_path(next)}>{page_text.next_edition}</a>}
        </p>
      )}
    </section>
  );
}
