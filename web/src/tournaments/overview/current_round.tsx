import type { JSX } from "preact";
import tournament_text from "#text/tournament";
import page_text from "#text/tournament_page";
import { game_path } from "../../game/table";
import { isolated } from "../../text/direction";
import { listed } from "../../text/language";
import { goes_by_rounds, rows_by_id, type Glimpse, type Round, type Tournament } from "../model";
import { tournament_path } from "../paths";
import { pairing_text } from "../wording";

const most_boards = 12;

interface Line {
  board: number | string;
  white: string;
  black: string;
  score: string;
  /** The game to link to. */
  game?: string | null;
  playing: boolean;
  late?: boolean;
}

function lines_of(tournament: Tournament, { boards }: Round): Line[] {
  const rows = rows_by_id(tournament);
  const in_order = tournament.system === "arena" ? [...boards].sort((a, b) => b.board - a.board) : boards;
  return in_order.slice(0, most_boards).map((pairing) => ({
    board: pairing.board,
    white: rows.get(pairing.white)?.name ?? "",
    black: rows.get(pairing.black)?.name ?? "",
    score: pairing_text(pairing, tournament.settings, rows),
    game: tournament.members || pairing.forfeit ? null : pairing.game,
    playing: pairing.games.some(({ playing }) => playing),
    late: pairing.games.some(({ late }) => late),
  }));
}

/** The top boards of the round. Without one round that is being played, or in a large event, the top games in play. */
export function CurrentRound({
  tournament,
  glimpse,
}: {
  tournament: Tournament;
  glimpse?: Glimpse;
}): JSX.Element | null {
  const { id, system, status, settings } = tournament;
  const by_rounds = goes_by_rounds(settings);
  const round = by_rounds || system !== "round_robin" ? tournament.rounds.at(-1) : undefined;
  const live = (glimpse?.boards ?? []).map((each) => ({
    ...each,
    board: system === "round_robin" ? `${each.round}.${each.board}` : each.board,
    score: "",
    playing: true,
  }));
  const lines: Line[] = round ? lines_of(tournament, round) : live;
  if (status === "open" || lines.length === 0) return null;

  const rows = rows_by_id(tournament);
  const name_of = (player: string) => isolated(rows.get(player)?.name ?? "");
  const byes = round?.byes.map(name_of) ?? [];
  const tie_winners = (round?.boards.slice(0, most_boards) ?? []).flatMap(({ result, winner }) =>
    result === "draw" && winner ? [name_of(winner)] : [],
  );
  const late = lines.filter((line) => line.late).map(({ board }) => String(board));
  const title = !round
    ? page_text.in_play
    : by_rounds
      ? tournament_text.round({ round: round.number })
      : page_text.games({ system });
  return (
    <section class="card panel current-round" aria-labelledby="current-round">
      <h2 id="current-round">
        {title} {Boolean(glimpse?.playing) && <small>{page_text.playing({ games: glimpse?.playing ?? 0 })}</small>}
      </h2>
      <ul class="rows">
        {lines.map(({ board, white, black, score, game, playing }) => {
          const middle = score || (playing ? page_text.board_live : "–");
          return (
            <li key={game ?? board}>
              <span class="muted">{board}</span> <bdi>{white}</bdi>{" "}
              <strong>{game ? <a href={game_path(game)}>{middle}</a> : middle}</strong> <bdi>{black}</bdi>
            </li>
          );
        })}
      </ul>
      {late.length > 0 && <p>{page_text.late_boards({ count: late.length, boards: listed(late.reverse()) })}</p>}
      {tie_winners.length > 0 && <p>{page_text.tie_winners({ names: listed(tie_winners) })}</p>}
      {byes.length > 0 && byes.length <= most_boards && (
        <p>{page_text.byes({ count: byes.length, names: listed(byes) })}</p>
      )}
      <p>
        <a href={tournament_path(id, "rounds")}>{page_text.all_results}</a>
      </p>
    </section>
  );
}
