// What an entrant's card says about their games and their next step.
import page_text from "#text/tournament_page";
import { is_correspondence } from "../../play/clocks";
import { has_rounds, type BoardGame, type Pairing, type Round, type Row, type Tournament } from "../model";

export interface OwnGame {
  round: Round;
  pairing: Pairing;
  game: BoardGame;
  side: "white" | "black";
  /** Null for a seat that the other team cannot fill. */
  opponent: string | null;
}

export function games_of(player: string, rounds: Round[]): OwnGame[] {
  return rounds.flatMap((round) =>
    round.boards.flatMap((pairing) =>
      pairing.games
        .filter(({ white, black }) => white === player || black === player)
        .map((game): OwnGame => {
          const is_white = game.white === player;
          return {
            round,
            pairing,
            game,
            side: is_white ? "white" : "black",
            opponent: is_white ? game.black : game.white,
          };
        }),
    ),
  );
}

/** The next game of each pairing that has one. Those in play come first, and then those that somebody has asked for. */
export function open_games(games: OwnGame[]): OwnGame[] {
  const open = games.filter(({ game }) => !game.result);
  const urgency = ({ game }: OwnGame) => (game.playing ? 2 : game.ready ? 1 : 0);
  return open.filter(({ pairing }, at) => open[at - 1]?.pairing !== pairing).sort((a, b) => urgency(b) - urgency(a));
}

export function is_knocked_out({ system }: Tournament, you: Row, games: OwnGame[]): boolean {
  const last = games.at(-1)?.pairing;
  return (
    system === "knockout" && Boolean(last) && (last?.winner ? last.winner !== you.player : last?.result === "none")
  );
}

/** Without rounds, an absence lasts until somebody ends it. */
export function is_marked_absent(tournament: Tournament, you: Row): boolean {
  return you.absent && !has_rounds(tournament);
}

/** What the entrant waits for, when they have no game to play. */
export function waiting_text(tournament: Tournament, you: Row, rounds: Round[], games: OwnGame[]): string {
  const { system, status, venue, clock, round: number, settings } = tournament;
  const online = venue === "online";
  if (you.kept_out) return page_text.you_are_kept_out;
  if (you.withdrawn) return system === "arena" ? page_text.you_paused : page_text.you_withdrew;
  if (is_marked_absent(tournament, you)) return page_text.you_are_absent;
  if (status === "open") {
    const pace = !online ? "board" : is_correspondence(clock) ? "days" : "live";
    return you.player === tournament.host ? page_text.you_host : page_text.you_are_in({ pace });
  }
  if (system === "arena") return page_text.you_wait_in_arena({ online });
  if (is_knocked_out(tournament, you, games)) return page_text.you_are_out;
  const all_paired = !has_rounds(tournament) || (system === "round_robin" && settings.order !== "by_rounds");
  if (all_paired) return games.length > 0 ? page_text.you_are_done : page_text.you_have_no_game;

  const round = rounds.find((each) => each.number === number);
  const is_you = (id: string) => id === you.player || id === you.team;
  if (round?.byes.some(is_you)) return page_text.you_have_bye({ round: number, system });
  if (round?.absent.some(is_you)) return page_text.you_sit_out({ round: number });
  const last = games.at(-1);
  if (system === "knockout" && !last) return page_text.you_missed_the_draw;
  if (!last || last.round !== round) return page_text.you_are_not_paired({ round: number });
  if (system === "knockout" && !last.pairing.winner) return page_text.you_are_tied;
  return number === settings.rounds ? page_text.you_are_done : page_text.you_wait;
}
