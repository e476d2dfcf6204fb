import type { JSX } from "preact";
import { useState } from "preact/hooks";
import page_text from "#text/tournament_page";
import { side_name } from "../../board/wording";
import { game_path } from "../../game/table";
import { call_api } from "../../net/api";
import { variant_of } from "../../net/variants";
import { isolated } from "../../text/direction";
import { has_rounds, has_team_matches, type Tournament } from "../model";
import { result_text } from "../wording";
import { Act } from "./act";
import type { OwnGame } from "./own_state";

const most_at_first = 5;

interface OwnGamesProps {
  tournament: Tournament;
  games: OwnGame[];
  names: Record<string, string>;
  refresh: () => Promise<void>;
}

/** Whom the reader plays, where and with which colour, and the way to each board. */
export function OwnGames({ games, ...rest }: OwnGamesProps): JSX.Element {
  const [all, set_all] = useState(false);
  const shown = all ? games : games.slice(0, most_at_first);
  return (
    <>
      <ul class="rows own-games">
        {shown.map((own) => (
          <li key={`${own.round.number} ${own.pairing.board} ${own.game.nth}`} class="entry">
            <Game own={own} {...rest} />
          </li>
        ))}
      </ul>
      {shown.length < games.length && (
        <button type="button" class="quiet" onClick={() => set_all(true)}>
          {page_text.all_own_games({ games: games.length })}
        </button>
      )}
    </>
  );
}

function place_text(tournament: Tournament, { round, pairing: { board, games }, game }: OwnGame): string {
  if (!has_rounds(tournament)) return page_text.place_board({ board });
  const place = { round: round.number, board };
  if (has_team_matches(tournament.settings)) return page_text.place_in_match({ ...place, nth: game.nth });
  if (game.play_off) return page_text.place_play_off(place);
  return games.length > 1 ? page_text.place_nth({ ...place, nth: game.nth }) : page_text.place(place);
}

function outcome_text({ game, side }: OwnGame, { settings }: Tournament): string {
  const outcome = game.result === "draw" ? "drew" : game.result === side ? "won" : "lost";
  if (game.late) return page_text.outcome_late;
  return page_text[`outcome_${outcome}`]({ forfeit: game.forfeit, score: result_text(game, settings) });
}

function Game({ tournament, own, names, refresh }: Omit<OwnGamesProps, "games"> & { own: OwnGame }): JSX.Element {
  const { id, venue, variant, system, settings } = tournament;
  const { round, pairing, game, side, opponent } = own;
  const name = isolated(names[opponent ?? ""] ?? page_text.empty_seat);
  const by_agreement =
    venue === "online" && system === "round_robin" && settings.order === "free" && !game.result && !game.playing;
  const they_asked = game.ready !== null && game.ready === opponent;

  function note(): string {
    if (game.result) return outcome_text(own, tournament);
    if (game.playing) return page_text.game_is_on;
    if (by_agreement)
      return they_asked ? page_text.they_asked({ name }) : game.ready ? page_text.you_asked({ name }) : "";
    if (venue === "board") return page_text.game_on_wood;
    return round.started ? page_text.game_for_arbiter : page_text.game_not_started;
  }

  async function ask(): Promise<void> {
    const path = { id, round: round.number, board: pairing.board };
    await call_api("POST /tournaments/{id}/rounds/{round}/boards/{board}/start", { path });
    await refresh();
  }

  return (
    <>
      <span class="about">
        <strong>{page_text.against({ side: side_name(variant_of(variant), side), name })}</strong>{" "}
        <span>{place_text(tournament, own)}</span> <small>{note()}</small>
      </span>
      {game.game && (game.playing || game.result) && (
        <a class={game.playing ? "button primary" : "button"} href={game_path(game.game)}>
          {game.playing ? page_text.to_board : page_text.see_game}
        </a>
      )}
      {by_agreement && (
        <Act primary={they_asked} act={ask}>
          {game.ready && !they_asked ? page_text.ask_again : page_text.play_now}
        </Act>
      )}
    </>
  );
}
