import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import views_text from "#text/tournament_views";
import { Clock } from "../../game/clock";
import { LiveGame, type GameView } from "../../game/live_game";
import { table } from "../../game/table";
import { GameCard } from "../../lobby/game_card";
import type { Schema } from "../../net/wire";
import { has_rounds, type Tournament } from "../model";
import { result_text } from "../wording";
import "../../lobby/lobby.css";
import "./views.css";

type LiveBoard = Schema<"live_board">;

/** How long a game that has ended stays, with its result. */
const linger_ms = 5000;

export interface WallPlaces {
  shown: LiveBoard[];
  release: (game: string) => void;
}

/** Up to `most` of the top boards. A game keeps its place until it is released, even if others overtake it. */
export function useWall(top: LiveBoard[] | undefined, most: number): WallPlaces {
  const [{ shown, ended }, set_wall] = useState<{ shown: LiveBoard[]; ended: string[] }>({ shown: [], ended: [] });
  const release = useCallback((game: string) => {
    set_wall((wall) => ({ shown: wall.shown.filter((board) => board.game !== game), ended: [...wall.ended, game] }));
  }, []);
  useEffect(() => {
    const fresh = top?.filter(({ game }) => !ended.includes(game) && !shown.some((board) => board.game === game)) ?? [];
    if (fresh.length === 0 || shown.length >= most) return;
    const still_listed = ended.filter((game) => top?.some((board) => board.game === game));
    set_wall({ shown: [...shown, ...fresh].slice(0, most), ended: still_listed });
  }, [top, most, shown, ended]);
  return { shown, release };
}

/** Follows a game for as long as the component is shown. */
function useWatched(id: string): GameView | "missing" | null {
  const [view, set_view] = useState<GameView | "missing" | null>(null);
  useEffect(() => {
    // The socket follows a game only once, so leaving the one on the table would leave it for the table too.
    const game = table.value?.id === id ? table.value : new LiveGame(id, null);
    set_view(game.view.value);
    const stop = game.view.changes.add(set_view);
    return () => {
      stop();
      if (game !== table.value) game.close();
    };
  }, [id]);
  return view;
}

/** Small live boards with their clocks. */
export function Wall({ tournament, places }: { tournament: Tournament; places: WallPlaces }): JSX.Element {
  return (
    <div class="live-games wall" data-boards={places.shown.length}>
      {places.shown.map((board) => (
        <WallBoard key={board.game} tournament={tournament} board={board} release={places.release} />
      ))}
    </div>
  );
}

interface WallBoardProps {
  tournament: Tournament;
  board: LiveBoard;
  release: (game: string) => void;
}

function WallBoard({ tournament, board: { game, round, board }, release }: WallBoardProps): JSX.Element | null {
  const view = useWatched(game);
  const ended = view === "missing" || view?.state.status === "over";
  useEffect(() => {
    if (!ended) return;
    const timer = setTimeout(() => release(game), linger_ms);
    return () => clearTimeout(timer);
  }, [ended, game, release]);
  if (!view || view === "missing") return null;

  const { state } = view;
  const { result } = state;
  const place = has_rounds(tournament)
    ? views_text.round_and_board({ round, board })
    : views_text.board_number({ board });
  return (
    <GameCard
      game={{ ...state, last_move: state.moves.at(-1) ?? null, spectators: 0 }}
      beside={(colour) => <Clock view={view} colour={colour} />}
      caption={
        <>
          <span>{place}</span>{" "}
          <strong>
            {result === "aborted"
              ? views_text.called_off
              : result_text({ result, forfeit: false }, tournament.settings)}
          </strong>
        </>
      }
    />
  );
}
