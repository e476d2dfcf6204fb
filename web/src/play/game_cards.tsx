import type { JSX } from "preact";
import play_text from "#text/play";
import shell_text from "#text/shell";
import { game_path } from "../game/table";
import { other_side, type OfferKind, type OwnGame } from "../net/protocol";
import { socket } from "../net/socket";
import { address } from "../shell/router";
import { useStore } from "../store";
import { with_elements } from "../text/with_elements";
import { IconButton } from "../ui/icon";
import { report } from "../ui/notice";
import { PlayerName } from "../ui/player_name";
import { terms_of } from "./clocks";
import { in_view } from "./in_view";
import { ended_games, is_offered, own_games } from "./own_games";
import { ending_key, mark_seen, seen } from "./seen";
import { terms_name } from "./wording";

/** A random opening is three plies, and each side's first move one more. */
const first_plies = 5;
const offer_kinds: OfferKind[] = ["rematch", "draw", "takeback"];

export interface GameNews {
  game: OwnGame;
  what: "begun" | "paired" | "ended" | OfferKind;
  /** What `seen` holds once it has been dismissed. */
  key: string;
}

/** Each game off the screen that has begun or ended unseen, or in which the opponent offers something. */
export function useGameNews(): GameNews[] {
  const shown = useStore(in_view)?.game;
  const { pathname } = useStore(address);
  const known = useStore(seen);
  const open = useStore(own_games);
  const is_elsewhere = ({ id }: OwnGame) => id !== shown && pathname !== game_path(id);
  const endings = useStore(ended_games).flatMap((game): GameNews[] => {
    const key = ending_key(game.id);
    if (!is_elsewhere(game) || key in known || open.some(({ id }) => id === game.id)) return [];
    return [{ game, what: "ended", key }];
  });
  const others = open.filter(is_elsewhere).flatMap((game): GameNews[] => {
    const offer = offer_kinds.find((kind) => is_offered(game, kind));
    const begun = game.tournament ? "paired" : game.ply < first_plies && "begun";
    const what = offer ?? (game.status === "playing" && begun);
    const key = offer ? `${game.id} ${offer} ${game.ply}` : game.id;
    // A rematch offer stays until it is answered, as nothing else leads back to a finished game.
    if (!what || (what !== "rematch" && key in known)) return [];
    return [{ game, what, key }];
  });
  return [...others, ...endings];
}

export function GameCard({ news: { game, what, key } }: { news: GameNews }): JSX.Element {
  const opponent = game.players[other_side(game.you)];
  const decline = () => void socket.request("rematch", { game: game.id, action: "decline" }).catch(report);
  return (
    <div class="card">
      <p>
        {with_elements(play_text[`own_news_${what}`], { player: opponent && <PlayerName player={opponent} plain /> })}
        <small>{terms_name(terms_of(game))}</small>
      </p>
      <div class="row">
        {what === "rematch" && (
          <button type="button" onClick={decline}>
            {play_text.decline}
          </button>
        )}
        <a class="button primary" href={game_path(game.id)}>
          {what === "ended" ? play_text.own_see_end : play_text.own_go}
        </a>
        {what !== "rematch" && <IconButton icon="close" label={shell_text.dismiss} onClick={() => mark_seen(key)} />}
      </div>
    </div>
  );
}
