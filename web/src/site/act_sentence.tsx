import type { ComponentChild, JSX } from "preact";
import acts_text from "#text/acts";
import { game_path } from "../game/table";
import type { Schema } from "../net/wire";
import { unsteered } from "../text/direction";
import { look_up } from "../text/look_up";
import { with_elements } from "../text/with_elements";
import { PlayerName } from "../ui/player_name";
import { moment } from "./times";

type Act = Schema<"act">;
type Part = "by" | "player" | "game" | "group" | "until" | "detail" | "role";
type Message = (parts: Record<Part, string>) => string;

/** Most actions have one sentence. These have another, by what the act holds. */
function message_of({ action, until }: Act): Message {
  if ((action === "mute" || action === "ban") && until) return acts_text[`${action}_until`];
  return acts_text[action];
}

/** One privileged act as a sentence, with links to its players and its game. */
export function ActSentence({ act }: { act: Act }): JSX.Element {
  const { by, player, game, group, until, detail } = act;
  const parts: Record<Part, ComponentChild> = {
    by: by ? <PlayerName player={by} /> : acts_text.the_operator,
    player: player ? <PlayerName player={player} /> : acts_text.somebody,
    game: game ? <a href={game_path(game)}>{acts_text.a_game}</a> : acts_text.a_game,
    group: <bdi>{group}</bdi>,
    until: until && moment(until),
    detail: <bdi>{unsteered(detail)}</bdi>,
    role: look_up(acts_text, `role_${detail}`),
  };
  return <>{with_elements<Part>(message_of(act), parts)}</>;
}
