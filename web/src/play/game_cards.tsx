import type { JSX } from "preact";
import { game_path } from "../game/table";
import { other_side, type OfferKind, type OwnGame } from "../net/protocol";
import { socket } from "../net/socket";
import { useStore } from "../store";
import { match_text, own_games_text as words } from "../text/online";
import { shell_text } from "../text/shell";
import { terms_name } from "../text/terms";
import { IconButton } from "../ui/icon";
import { report } from "../ui/notice";
import { PlayerName } from "../ui/player_name";
import { address } from "../shell/router";
import { terms_of } from "./clocks";
import { in_view } from "./in_view";
import { ended_games, is_offered, own_games } from "./own_games";
import { ending_key, mark_seen, seen } from "./seen";

/** A random opening is three plies, and each side's first move one more. */
const first_plies = 5;
const offer_kinds: OfferKind[] = ["rematch", "draw", "takeback"];

/** A card for each game off the screen that has begun or ended unseen, or in which the opponent offers something. */
export function useGameCards(): JSX.Element[] {
  const shown = useStore(in_view)?.game;
  const { pathname } = useStore(address);
  const known = useStore(seen);
  const open = useStore(own_games);
  const is_elsewhere = ({ id }: OwnGame) => id !== shown && pathname !== game_path(id);
  const endings = useStore(ended_games).flatMap((game) => {
    const key = ending_key(game.id);
    if (!is_elsewhere(game) || key in known || open.some(({ id }) => id === game.id)) return [];
    return <GameCard key={key} game={game} news="ended" on_dismiss={() => mark_seen(key)} />;
  });
  const cards = open.filter(is_elsewhere).flatMap((game) => {
    const offer = offer_kinds.find((kind) => is_offered(game, kind));
    const news = offer ?? (game.status === "playing" && game.ply < first_plies && "begun");
    const key = offer ? `${game.id} ${offer} ${game.ply}` : game.id;
    // A rematch offer stays until it is answered, as nothing else leads back to a finished game.
    if (!news || (news !== "rematch" && key in known)) return [];
    return <GameCard key={key} game={game} news={news} on_dismiss={() => mark_seen(key)} />;
  });
  return [...cards, ...endings];
}

function GameCard(props: { game: OwnGame; news: keyof typeof words.news; on_dismiss: () => void }): JSX.Element {
  const { game, news, on_dismiss } = props;
  const opponent = game.players[other_side(game.you)];
  const decline = () => void socket.request("rematch", { game: game.id, action: "decline" }).catch(report);
  return (
    <div class="card">
      <p>
        {opponent && <PlayerName player={opponent} plain />} {words.news[news]}
        <small>{terms_name(terms_of(game))}</small>
      </p>
      <div class="row">
        {news === "rematch" && (
          <button type="button" onClick={decline}>
            {match_text.decline}
          </button>
        )}
        <a class="button primary" href={game_path(game.id)}>
          {news === "ended" ? words.see_end : words.go}
        </a>
        {news !== "rematch" && <IconButton icon="close" label={shell_text.dismiss} onClick={on_dismiss} />}
      </div>
    </div>
  );
}
