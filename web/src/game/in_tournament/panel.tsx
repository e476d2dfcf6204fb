// All that stands beside a tournament's game. It is fetched with the first such game.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import tournament_game_text from "#text/tournament_game";
import { is_refusal, type GameState } from "../../net/protocol";
import { useAnswer } from "../../net/use_answer";
import { announces, inbox, notice_key } from "../../people/inbox";
import { is_correspondence } from "../../play/clocks";
import { boards_in, own_games } from "../../play/own_games";
import { mark_seen } from "../../play/seen";
import { useStore } from "../../store";
import { unsteered } from "../../text/direction";
import { has_rounds } from "../../tournaments/model";
import { tournament_path } from "../../tournaments/paths";
import type { GameView } from "../live_game";
import { HostBoards } from "./host_boards";
import { ending_in_words, place_name } from "./place";
import { useAddedTime } from "./use_added_time";
import { useArenaEnd } from "./use_arena_end";
import { usePlace } from "./use_place";
import { WayBack } from "./way_back";
import "./in_tournament.css";

interface TournamentPanelProps {
  id: string;
  view: GameView;
  /** Whether the game ended before the player's eyes. */
  just_ended: boolean;
  looking_back: boolean;
}

export function TournamentPanel({ id, view, just_ended, looking_back }: TournamentPanelProps): JSX.Element {
  const { state } = view;
  const { value, error, refresh } = useAnswer("GET /tournaments/{id}", {
    path: { id },
    query: { limit: 1, rounds: "none" },
  });
  const plays_on = boards_in(useStore(own_games), id).length > 0;
  const is_host = state.you !== null && value?.system === "simul" && value.you?.player === value.host;
  // It has been deleted, or is hidden from this visitor.
  const gone = ["not_found", "bad_token", "not_allowed"].some((code) => is_refusal(error, code));
  const place = usePlace(value, state);
  const too_late = useArenaEnd(value, state.you !== null && state.status === "playing", refresh);
  useNoticesSeen(state);
  useAddedTime(view);
  return (
    <>
      {state.paused && <Urgent text={state.you ? tournament_game_text.paused_for_you : tournament_game_text.paused} />}
      {too_late && <Urgent text={tournament_game_text.arena_over} />}
      {is_host && <HostBoards id={id} view={view} just_ended={just_ended} looking_back={looking_back} />}
      {state.you && state.status === "over" && !gone && (
        <WayBack
          key={state.game}
          path={tournament_path(id)}
          news={place ? ending_in_words(place, state.you) : []}
          by_itself={just_ended && !plays_on && !place?.has_sequel && !is_correspondence(state.time_control)}
        />
      )}
      <p class="terms-line tournament-line">
        {gone ? (
          tournament_game_text.unnamed
        ) : (
          <a href={tournament_path(id)}>{value ? <bdi>{unsteered(value.name)}</bdi> : tournament_game_text.unnamed}</a>
        )}
        {place && value && has_rounds(value) && <span>{place_name(place)}</span>}
        {value?.venue === "board" && <span>{tournament_game_text.wooden_board}</span>}
      </p>
    </>
  );
}

/** One who sits at the board needs no notice of whom they play. */
function useNoticesSeen(state: GameState): void {
  const playing = state.you && state.status === "playing";
  const notices = useStore(inbox).filter((notice) => playing && !notice.read && announces(notice, state));
  useEffect(() => notices.map(notice_key).forEach(mark_seen));
}

function Urgent({ text }: { text: string }): JSX.Element {
  return (
    <div class="prompts">
      <div class="prompt urgent">
        <p>{text}</p>
      </div>
    </div>
  );
}
