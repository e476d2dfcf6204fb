import type { JSX } from "preact";
import page_text from "#text/tournament_page";
import { typeset } from "../../board/notation";
import { side_name } from "../../board/wording";
import { clock_time } from "../../game/clock_face";
import { variant_of } from "../../net/variants";
import { is_correspondence } from "../../play/clocks";
import { clock_name } from "../../play/wording";
import { isolated, unsteered } from "../../text/direction";
import { sentences } from "../../text/language";
import { PlayerName } from "../../ui/player_name";
import { has_theme, type Tournament } from "../model";
import { ThemeBoard } from "../theme_board";
import { scoring_text, tie_break_name } from "../wording";

type Fact = [label: string, value: string];

function format_text({ system, variant, settings }: Tournament): string {
  const { rounds, cycles, order = "by_rounds", micro_match, team_boards, play_off, play_off_clock } = settings;
  const { host_color = "white", host_extra } = settings;
  const is_arena = system === "arena";
  const host_side = host_color === "alternate" ? "" : side_name(variant_of(variant), host_color);
  return sentences(
    page_text[`system_${system}`],
    (system === "swiss" || system === "keizer") && page_text.format_rounds({ rounds: rounds ?? 0 }),
    system === "round_robin" && cycles === 2 && page_text.format_double,
    system === "round_robin" && order !== "by_rounds" && page_text[`format_${order}`],
    is_arena && page_text.format_minutes({ minutes: Math.ceil((settings.duration ?? 3600) / 60) }),
    Boolean(micro_match) && page_text.format_micro_match,
    team_boards ? (is_arena ? page_text.format_scorers : page_text.format_boards)({ count: team_boards }) : false,
    system === "knockout" && (play_off ? page_text.format_play_off : page_text.format_ruling),
    system === "knockout" && play_off && play_off_clock
      ? page_text.format_play_off_clock({ clock: clock_name({ variant, clock: play_off_clock }) })
      : false,
    system === "simul" && (host_side ? page_text.format_host({ side: host_side }) : page_text.format_host_alternates),
    system === "simul" && host_extra ? page_text.format_host_extra({ time: clock_time(host_extra * 1000) }) : false,
  );
}

function facts_of(tournament: Tournament): Fact[] {
  const { system, venue, clock, settings, tie_breaks, group_name, rounds } = tournament;
  const { entry = "open", draws_from_move, wait, moves = [] } = settings;
  const online = venue === "online";
  const ballot = settings.opening === "random" ? rounds.at(-1)?.opening : undefined;
  const { absent_sixths: absent = 2, odd_sixths: odd = 4 } = settings;
  const facts: (Fact | false)[] = [
    [page_text.fact_format, format_text(tournament)],
    [
      page_text.fact_entry,
      entry === "group" ? page_text.entry_group({ group: isolated(group_name ?? "") }) : page_text[`entry_${entry}`],
    ],
    system === "keizer" && [page_text.fact_points, page_text.keizer_points({ absent, odd })],
    system !== "keizer" && system !== "knockout" && [page_text.fact_points, scoring_text(settings)],
    tie_breaks.length > 0 && [page_text.fact_tie_breaks, tie_breaks.map(tie_break_name).join(" · ")],
    online && draws_from_move ? [page_text.fact_draws, page_text.draws_from({ move: draws_from_move })] : false,
    online && wait && !is_correspondence(clock)
      ? [page_text.fact_wait, page_text.wait({ time: clock_time(wait * 1000) })]
      : false,
    settings.opening === "random" && [page_text.fact_opening, page_text.ballots({ system })],
    ballot?.length ? [page_text.fact_ballot, typeset(ballot.join(" "))] : false,
    moves.length > 0 && [page_text.fact_opening, typeset(moves.join(" "))],
  ];
  return facts.filter((fact) => fact !== false);
}

/** The organiser's description, and the terms that the page's heading has no room for. */
export function About({ tournament }: { tournament: Tournament }): JSX.Element {
  const { settings, organiser, variant } = tournament;
  return (
    <section class="card panel" aria-labelledby="about">
      <h2 id="about">{page_text.about}</h2>
      {settings.description && (
        <p class="description" dir="auto">
          {unsteered(settings.description)}
        </p>
      )}
      <dl class="facts">
        {facts_of(tournament).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
        <div>
          <dt>{page_text.fact_organiser}</dt>
          <dd>
            <PlayerName player={organiser} />
          </dd>
        </div>
      </dl>
      {has_theme(settings) && <ThemeBoard variant={variant} fen={settings.fen} moves={settings.moves} />}
    </section>
  );
}
