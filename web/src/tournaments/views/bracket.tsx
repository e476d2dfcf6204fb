import type { JSX } from "preact";
import tournament_text from "#text/tournament";
import views_text from "#text/tournament_views";
import { rows_by_id, type Pairing, type Row, type Tournament } from "../model";
import { bracket_ties, first_column_within, type Tie } from "./bracket_ties";
import { Entrant, GameLink } from "./marks";
import { useQueryField } from "./use_query_field";
import { share_text } from "./wording";
import "./bracket.css";

function stage_name(round: number, rounds: number): string {
  const names = [views_text.final, views_text.semi_finals, views_text.quarter_finals];
  return names[rounds - round] ?? tournament_text.round({ round });
}

/** A longer column is too tall to take in, so the bracket opens after it once play has moved on. */
const most_ties_at_first = 32;

/** A knockout, from the draw to the final. A large one begins at the round that `?round=` names. */
export function Bracket({ tournament }: { tournament: Tournament }): JSX.Element {
  const [choice, choose] = useQueryField("round");
  const columns = bracket_ties(tournament);
  const first_short = first_column_within(columns, most_ties_at_first);
  const usual = Math.min(first_short, Math.max(tournament.round - 1, 0));
  const from = columns[Number(choice) - 1] ? Number(choice) - 1 : usual;
  return (
    <section class="card panel">
      {first_short > 0 && (
        <div class="list-tools">
          <select
            aria-label={views_text.first_shown}
            value={from + 1}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {columns.map((_, index) => (
              <option key={index} value={index + 1}>
                {stage_name(index + 1, columns.length)}
              </option>
            ))}
          </select>
        </div>
      )}
      <BracketColumns tournament={tournament} columns={columns} from={from} />
      <p class="help legend">{tournament.round === 0 ? views_text.draw_provisional : views_text.legend_bracket}</p>
    </section>
  );
}

interface ColumnsProps {
  tournament: Tournament;
  columns: Tie[][];
  /** The index of the first to show. */
  from: number;
}

export function BracketColumns({ tournament, columns, from }: ColumnsProps): JSX.Element {
  const rows = rows_by_id(tournament);
  return (
    <div class="bracket" role="region" tabIndex={0} aria-label={tournament_text.tab_bracket}>
      {columns.slice(from).map((ties, index) => (
        <div key={from + index}>
          <h2>{stage_name(from + index + 1, columns.length)}</h2>
          <ol>
            {ties.map((tie, place) => (
              <li key={place}>
                <div class="tie">
                  {tie.lines.map((id, line) => (
                    <Line key={line} tournament={tournament} tie={tie} row={rows.get(id ?? "")} />
                  ))}
                </div>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

function Line({ tournament, tie, row }: { tournament: Tournament; tie: Tie; row?: Row }): JSX.Element {
  if (!row) return <div class="muted">{tie.settled && views_text.rest_bye}</div>;
  const winner = tie.pairing?.winner;
  return (
    <div class={winner ? (winner === row.player ? "through" : "out") : undefined}>
      <small class="muted">{row.seed}</small>
      <Entrant tournament={tournament} id={row.player} name={row.name} />
      {winner === row.player && (
        <span class="tick-mark" role="img" aria-label={views_text.won_tie}>
          ✓
        </span>
      )}
      {tie.pairing && <Scores tournament={tournament} pairing={tie.pairing} player={row.player} />}
    </div>
  );
}

function Scores({
  tournament,
  pairing,
  player,
}: {
  tournament: Tournament;
  pairing: Pairing;
  player: string;
}): JSX.Element {
  return (
    <span class="tie-scores">
      {pairing.games.map((game) => {
        const share = share_text(game, game.white === player ? "white" : "black", tournament.settings);
        const score = share || (game.playing ? "…" : "");
        return (
          <span key={game.nth}>
            <GameLink game={game.game}>{score && game.play_off ? `(${score})` : score}</GameLink>
          </span>
        );
      })}
    </span>
  );
}
