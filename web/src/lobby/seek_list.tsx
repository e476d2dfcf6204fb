import type { JSX } from "preact";
import lobby_text from "#text/lobby";
import type { Lobby } from "../net/protocol";
import { socket } from "../net/socket";
import { take_up } from "../play/arrivals";
import { terms_name } from "../play/wording";
import { useStore } from "../store";
import { PlayerName } from "../ui/player_name";
import { player_in_words } from "../ui/player_wording";
import { has_account } from "./proposal";

export function SeekList({ lobby }: { lobby: Lobby | null }): JSX.Element {
  const me = useStore(socket.player);
  const unlisted = lobby ? lobby.seek_count - lobby.seeks.length : 0;
  return (
    <section class="card panel seek-list" aria-labelledby="seeks">
      <h2 id="seeks">{lobby_text.seeks}</h2>
      {lobby?.seeks.length === 0 && <p class="nothing">{lobby_text.no_seeks}</p>}
      <ul class="rows">
        {lobby?.seeks.map((seek) => (
          <li key={seek.seek} class="entry">
            <span class="about">
              <PlayerName player={seek.player} />
              <small>{terms_name(seek)}</small>
            </span>
            {seek.player.id === me?.id ? (
              <small>{lobby_text.yours}</small>
            ) : seek.rated && !has_account() ? (
              <a class="button quiet" href="/account" title={lobby_text.rated_needs_account}>
                {lobby_text.log_in_to_play}
              </a>
            ) : (
              <button
                type="button"
                aria-label={lobby_text.play_against({ name: player_in_words(seek.player), terms: terms_name(seek) })}
                onClick={() => void take_up(seek, "accept_seek", { seek: seek.seek })}
              >
                {lobby_text.play}
              </button>
            )}
          </li>
        ))}
      </ul>
      {unlisted > 0 && <p class="muted">{lobby_text.more_seeks({ seeks: unlisted })}</p>}
    </section>
  );
}
