import type { JSX } from "preact";
import game_text from "#text/game";
import play_text from "#text/play";
import { PieceArt } from "../board/piece_art";
import { pieces_of, squares_of } from "../board/position";
import { side_name } from "../board/wording";
import { is_cpu, is_stand_in, other_side, type Colour, type Variant } from "../net/protocol";
import { useStore } from "../store";
import { PlayerName } from "../ui/player_name";
import { kind_name } from "../ui/player_wording";
import type { GameView, LiveGame } from "./live_game";
import { ClockAt } from "./past_clock";
import { level_name } from "./wording";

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
  if (state.opponent === "local") return [side_name(variant, colour)];
  if (!player) return [game_text.empty_seat];
  if (is_cpu(player)) return [game_text.mode_bot, level_name(state.level ?? 0)];
  if (player.kind === "guest" && state.you === colour) return [game_text.you, kind_name(player)];
  const note = kind_name(player);
  return [player.name, note?.toLowerCase() === player.name.toLowerCase() ? undefined : note];
}

/** Who plays a side, whether they are there, how many pieces they have taken, and their clock. */
export function PlayerBar(props: PlayerBarProps): JSX.Element {
  const { variant, game, view, colour, fen } = props;
  const { state } = view;
  const person = state.opponent === "person" ? state.players[colour] : null;
  const here = useStore(game.audience.presence)?.[colour];
  const whereabouts = here ? play_text.present : play_text.away;
  const [name, note] = name_of(props);
  const prey = other_side(colour);
  const count = (position: string) => squares_of(pieces_of(position), prey).length;
  const taken = count(state.initial_fen) - count(fen);
  return (
    <div class={colour === variant.first ? "player-bar opens" : "player-bar"} data-side={colour}>
      <span role="img" aria-label={side_name(variant, colour)}>
        <PieceArt variant={variant} colour={colour} king={false} />
      </span>
      {person ? (
        <span class="who">
          <PlayerName player={person.kind === "guest" && state.you === colour ? { ...person, name } : person} />
          {here !== undefined && !is_stand_in(person) && (state.status === "playing" || state.you) && (
            <span class={here ? "presence here" : "presence"} role="img" aria-label={whereabouts} title={whereabouts} />
          )}
        </span>
      ) : (
        <span class="who">
          <bdi>{name}</bdi> {note && <small>{note}</small>}
        </span>
      )}
      {taken > 0 && (
        <span
          class="haul"
          role="img"
          aria-label={game_text.taken({ pieces: taken })}
          title={game_text.taken({ pieces: taken })}
        >
          <PieceArt variant={variant} colour={prey} king={false} />×{taken}
        </span>
      )}
      <ClockAt view={view} colour={colour} ply={props.ply} />
    </div>
  );
}
