import type { JSX } from "preact";
import tournament_text from "#text/tournament";
import views_text from "#text/tournament_views";
import { rows_by_id, type Pairing, type Row, type Tournament } from "../model";
import { bracket_ties, type Tie } from "./bracket_ties";
import { Entrant, GameLink } from "./marks";
import { share_text } from "./wording";
import "./bracket.css";

function stage_name(round: number, rounds: number): string {
  const names = [views_text.final, views_text.semi_finals, views_text.quarter_finals];
  return names[rounds - round] ?? tournament_text.round({ round });
}

/** A knockout, from the draw to the final. */
export function Bracket({ tournament }: { tournament: Tournament }): JSX.Element {
  const columns = bracket_ties(tournament);
  const rows = rows_by_id(tournament);
  return (
    <section class="card panel">
      <div class="bracket" role="region" tabIndex={0} aria-label={tournament_text.tab_bracket}>
        {columns.map((ties, index) => (
          <div key={index}>
            <h2>{stage_name(index + 1, columns.length)}</h2>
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
      <p class="help legend">{tournament.round === 0 ? views_text.draw_provisional : views_text.legend_bracket}</p>
    </section>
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
