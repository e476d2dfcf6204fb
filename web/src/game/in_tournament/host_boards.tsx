import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import tournament_game_text from "#text/tournament_game";
import type { OwnGame } from "../../net/protocol";
import { useAnswer } from "../../net/use_answer";
import type { Schema } from "../../net/wire";
import { boards_in, hosted, is_offered, own_games } from "../../play/own_games";
import { ending_key, mark_seen } from "../../play/seen";
import { useStore } from "../../store";
import { unsteered } from "../../text/direction";
import type { GameView } from "../live_game";
import { game_path } from "../table";
import { pick_board, useHostRound } from "./use_host_round";

type Board = Schema<"board">;

interface HostBoardsProps {
  id: string;
  view: GameView;
  just_ended: boolean;
  looking_back: boolean;
}

/** A strip of all the boards of a simul, for its host. It stands in for the tray and the header's ways to them. */
export function HostBoards({ id, view, just_ended, looking_back }: HostBoardsProps): JSX.Element {
  const playing = boards_in(useStore(own_games), id);
  const games = playing.map((game) => game.id);
  useHostRound(games, view, just_ended, looking_back);

  const { value, refresh } = useAnswer("GET /tournaments/{id}", { path: { id }, query: { rounds: "last" } });
  const in_play = games.join();
  useEffect(() => (in_play.split(",").forEach(mark_seen), refresh()), [in_play, refresh]);
  const boards = value?.rounds.at(-1)?.boards;
  useEffect(() => boards?.forEach(({ game, result }) => game && result && mark_seen(ending_key(game))), [boards]);
  useLayoutEffect(() => {
    hosted.set(id);
    return () => hosted.set(null);
  }, [id]);

  // Not by `scrollIntoView`, which would also scroll the page away from the board.
  const strip = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const current = strip.current?.querySelector<HTMLElement>("[aria-current]");
    if (current) strip.current?.scrollTo(current.offsetLeft - (strip.current.clientWidth - current.clientWidth) / 2, 0);
  }, [view.state.game, boards]);

  const names = new Map(value?.standings.map(({ player, name }) => [player, name]));
  return (
    <nav ref={strip} class="host-boards" aria-label={tournament_game_text.boards} data-unguarded>
      {boards?.map((board) => {
        const { game, white, black } = board;
        if (!game) return null;
        const own = playing.find((each) => each.id === game);
        const standing = standing_of(board, own, white === value?.host ? "white" : "black");
        return (
          <a
            key={game}
            class={standing}
            href={game_path(game)}
            aria-current={game === view.state.game ? "page" : undefined}
            onClick={(event) => {
              if (event.ctrlKey || event.metaKey || event.shiftKey) return;
              event.preventDefault();
              pick_board(game);
            }}
          >
            <span>
              <strong>{board.board}</strong>{" "}
              <bdi>{unsteered(names.get(white === value?.host ? black : white) ?? "")}</bdi>
            </span>{" "}
            <small>{tournament_game_text[`board_${standing}`]}</small>
          </a>
        );
      })}
    </nav>
  );
}

function standing_of({ result }: Board, own: OwnGame | undefined, host: "white" | "black") {
  if (own) return is_offered(own, "draw") ? "offer" : own.your_turn ? "due" : "thinking";
  if (result === "white" || result === "black") return result === host ? "won" : "lost";
  return result === "draw" ? "drawn" : "over";
}
