import type { ComponentChild, JSX } from "preact";
import notices_text from "#text/notices";
import { written_moment } from "../accounts/wording";
import { game_path } from "../game/table";
import { unsteered } from "../text/direction";
import { with_elements } from "../text/with_elements";
import { tournament_path } from "../tournaments/paths";
import { PlayerName } from "../ui/player_name";
import type { StoredNotice } from "./inbox";

/** What has happened, and whether the notice's `text` is somebody's own words, to be quoted under that. */
function wording({ kind, player, until, text }: StoredNotice): [sentence: ComponentChild, quotes: boolean] {
  const opponent = player && <PlayerName player={player} plain />;
  const tournament = <bdi>{unsteered(text)}</bdi>;
  switch (kind) {
    case "paired": {
      const parts = { opponent, tournament, time: until && written_moment(until) };
      const message = notices_text[`paired${opponent ? "_against" : ""}${until ? "_at" : ""}`];
      return [with_elements<keyof typeof parts>(message, parts), false];
    }
    case "bye":
      return [with_elements(notices_text.bye, { tournament }), false];
    case "ready":
      return [with_elements(notices_text.ready, { opponent, tournament }), false];
    case "seated":
      return [opponent ? with_elements(notices_text.seated_against, { opponent }) : notices_text.seated, false];
    case "warning":
      return [notices_text.warning, true];
    case "muted":
      return [until ? notices_text.muted_until({ time: written_moment(until) }) : notices_text.muted, true];
    case "refund":
      return [notices_text.refund({ points: Math.round(Number(text)) }), false];
    case "role":
      return [notices_text.role({ role: text }), false];
    case "game_closed":
      return [notices_text.game_closed, true];
    default:
      // A newer server may have kinds that this page has never heard of.
      return [notices_text.other, true];
  }
}

export function StoredNoticeCard({ notice, is_new }: { notice: StoredNotice; is_new: boolean }): JSX.Element {
  const { kind, at, text, game, tournament } = notice;
  const [sentence, quotes] = wording(notice);
  return (
    <div class={kind === "warning" ? "card warning" : "card"}>
      <p>
        {sentence}{" "}
        {quotes && text && (
          <q>
            <bdi>{unsteered(text)}</bdi>
          </q>
        )}
        <small>
          {is_new && <strong>{notices_text.fresh}</strong>} <time dateTime={at}>{written_moment(at)}</time>
        </small>
      </p>
      {game && (
        <a class="button" href={game_path(game)}>
          {notices_text.see_game}
        </a>
      )}
      {tournament && !game && (
        <a class="button" href={tournament_path(tournament)}>
          {notices_text.see_tournament}
        </a>
      )}
    </div>
  );
}
