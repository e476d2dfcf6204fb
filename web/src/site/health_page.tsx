import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import health_text from "#text/health";
import { useAnswer } from "../net/use_answer";
import type { AnswerOf } from "../net/wire";
import { language } from "../text/language";
import { Form } from "../ui/form";
import { notify } from "../ui/notice";
import { save_file } from "../ui/save_file";
import { LoadFailure } from "./load_failure";
import { StaffFrame } from "./staff_frame";
import { written_moment } from "../accounts/wording";
import "./site.css";

type Health = AnswerOf<"GET /site/health">;

const refresh_ms = 10_000;

const count = (value: number) => value.toLocaleString(language);

/** In the largest of the units that the value fills. Each unit comes with its size. */
function measure(value: number, units: [string, number][], maximumFractionDigits: number): string {
  const [unit, size] = units.find(([, each]) => value >= each) ?? units.at(-1)!;
  const unitDisplay = unit.endsWith("byte") ? "short" : "long";
  return (value / size).toLocaleString(language, { style: "unit", unit, unitDisplay, maximumFractionDigits });
}

const size = (bytes: number) =>
  measure(bytes, Object.entries({ terabyte: 1e12, gigabyte: 1e9, megabyte: 1e6, kilobyte: 1e3 }), 1);
const duration = (seconds: number) =>
  measure(seconds, Object.entries({ day: 86_400, hour: 3600, minute: 60, second: 1 }), 0);

function verdict({ healthy, free_bytes, database_bytes }: Health): "well" | "failing" | "cramped" {
  if (!healthy) return "failing";
  // An upgrade copies the database, and so needs twice its size.
  return free_bytes < Math.max(2 * database_bytes, 100e6) ? "cramped" : "well";
}

/** `/admin/health`: the server at a glance, and a backup to download. */
export function HealthPage(): JSX.Element {
  return (
    <StaffFrame role="admin" title={health_text.title}>
      <Glance />
    </StaffFrame>
  );
}

function Glance(): JSX.Element {
  const { value: health, error, refresh } = useAnswer("GET /site/health");
  const latest = useRef(refresh);
  latest.current = refresh;
  useEffect(() => {
    const timer = setInterval(() => document.hidden || latest.current(), refresh_ms);
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="stack">
      <LoadFailure error={error} retry={refresh} />
      {health && !error && <Figures health={health} />}
      {health && <Backup health={health} on_saved={refresh} />}
    </div>
  );
}

function Figures({ health }: { health: Health }): JSX.Element {
  const state = verdict(health);
  const figures = [
    [health_text.players_online, count(health.players_online)],
    [health_text.games_in_play, count(health.games_in_play)],
    [health_text.searches_waiting, count(health.searches_waiting)],
    [health_text.open_reports, count(health.open_reports), "/admin/reports"],
    [health_text.accounts, count(health.accounts), "/admin/members"],
    [health_text.stored_games, count(health.stored_games)],
    [health_text.database, size(health.database_bytes)],
    [health_text.free, size(health.free_bytes)],
  ];
  return (
    <section class="card panel" aria-labelledby="verdict">
      <h2 id="verdict" class={`verdict ${state}`} aria-live="polite">
        {health_text[state]}
      </h2>
      <p class="help">{health_text[`${state}_help`]({ uptime: duration(health.uptime_seconds) })}</p>
      <dl class="figures">
        {figures.map(([label, value, href]) => (
          <div key={label}>
            <dt>{href ? <a href={href}>{label}</a> : label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Backup({ health, on_saved }: { health: Health; on_saved: () => void }): JSX.Element {
  async function download(): Promise<void> {
    const day = new Date().toISOString().slice(0, 10);
    await save_file(`crownhead-${day}.db`, "POST /site/backup");
    notify(health_text.downloaded);
    on_saved();
  }

  const last = health.last_backup_at;
  return (
    <section class="card panel backup" aria-labelledby="backup-heading">
      <h2 id="backup-heading">{health_text.backup}</h2>
      <Form action={health_text.download} waiting={health_text.copying} on_submit={download}>
        <p>{health_text.backup_help({ size: size(health.database_bytes) })}</p>
        <p class="help">{last ? health_text.last_backup({ at: written_moment(last) }) : health_text.no_backup}</p>
      </Form>
    </section>
  );
}
