import type { JSX } from "preact";
import { paint_of, PieceArt } from "../board/piece_art";
import { pieces_of, squares_of } from "../board/position";
import { is_cpu, other_side, type Colour, type Variant } from "../net/protocol";
import { useStore } from "../store";
import { side_names } from "../text/board";
import { game_text } from "../text/game";
import { match_text } from "../text/online";
import { PlayerName } from "../ui/player_name";
import type { GameView, LiveGame } from "./live_game";
import { ClockAt } from "./past_clock";

interface PlayerBarProps {
  variant: Variant;
  game: LiveGame;
  view: GameView;
  colour: Colour;
  /** The position on the board. */
  fen: string;
  ply: number;
}

function name_of({ variant, view: { state }, colour }: PlayerBarProps): [name: string, note?: string] {
  const player = state.players[colour];
  if (state.opponent === "local") return [side_names[paint_of(variant, colour)]];
  if (!player) return [game_text.empty_seat];
  if (is_cpu(player)) return [game_text.modes.bot, game_text.level(state.level ?? 0)];
  if (player.kind === "guest" && state.you === colour) return [game_text.you, game_text.kinds.guest];
  const note = game_text.kinds[player.kind];
  return [player.name, note?.toLowerCase() === player.name.toLowerCase() ? undefined : note];
}

/** Who plays a side, whether they are there, how many pieces they have taken, and their clock. */
export function PlayerBar(props: PlayerBarProps): JSX.Element {
  const { variant, game, view, colour, fen } = props;
  const { state } = view;
  const person = state.opponent === "person" ? state.players[colour] : null;
  const here = useStore(game.audience.presence)?.[colour];
  const whereabouts = here ? match_text.present : match_text.away;
  const [name, note] = name_of(props);
  const prey = other_side(colour);
  const count = (position: string) => squares_of(pieces_of(position), prey).length;
  const taken = count(state.initial_fen) - count(fen);
  return (
    <div class={colour === variant.first ? "player-bar opens" : "player-bar"} data-side={colour}>
      <span role="img" aria-label={side_names[paint_of(variant, colour)]}>
        <PieceArt variant={variant} colour={colour} king={false} />
      </span>
      {person ? (
        <span class="who">
          <PlayerName player={person.kind === "guest" && state.you === colour ? { ...person, name } : person} />
          {here !== undefined && (state.status === "playing" || state.you) && (
            <span class={here ? "presence here" : "presence"} role="img" aria-label={whereabouts} title={whereabouts} />
          )}
        </span>
      ) : (
        <span class="who">
          <bdi>{name}</bdi> {note && <small>{note}</small>}
        </span>
      )}
      {taken > 0 && (
        <span class="haul" role="img" aria-label={game_text.taken(taken)} title={game_text.taken(taken)}>
          <PieceArt variant={variant} colour={prey} king={false} />×{taken}
        </span>
      )}
      <ClockAt view={view} colour={colour} ply={props.ply} />
    </div>
  );
}
