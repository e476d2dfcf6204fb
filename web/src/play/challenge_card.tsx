import type { JSX } from "preact";
import play_text from "#text/play";
import { side_name } from "../board/wording";
import { answer_challenge, is_mine } from "../lobby/challenges";
import { other_side, type Challenge } from "../net/protocol";
import { variant_of } from "../net/variants";
import { with_elements } from "../text/with_elements";
import { IconButton } from "../ui/icon";
import { PlayerName } from "../ui/player_name";
import { is_real_time } from "./clocks";
import { mark_seen } from "./seen";
import { terms_name } from "./wording";

/** A challenge from or to the player. A kept one may wait for days, so the tray lets it be put away. */
export function ChallengeCard({ challenge, may_hide }: { challenge: Challenge; may_hide?: boolean }): JSX.Element {
  const { from, to, color, variant, kept, clock } = challenge;
  const mine = is_mine(challenge);
  const side = color && color !== "random" && side_name(variant_of(variant), mine ? color : other_side(color));
  const answer = (action: "accept" | "decline" | "cancel") => () => answer_challenge(challenge, action);
  return (
    <div class="card">
      {mine && !kept && <span class="waiting-ring" />}
      <p>
        {with_elements(mine ? play_text.pairing_challenging : play_text.pairing_challenged, {
          player: <PlayerName player={mine ? to : from} />,
        })}
        <small>{terms_name(challenge)}</small>
        {side && <small>{play_text.pairing_your_side({ side })}</small>}
        {kept && mine && <small>{is_real_time(clock) ? play_text.pairing_kept_live : play_text.pairing_kept}</small>}
      </p>
      <div class="row">
        {mine ? (
          <button type="button" onClick={answer("cancel")}>
            {play_text.pairing_withdraw}
          </button>
        ) : (
          <>
            <button type="button" onClick={answer("decline")}>
              {play_text.pairing_decline}
            </button>
            <button type="button" class="primary" onClick={answer("accept")}>
              {play_text.pairing_accept}
            </button>
          </>
        )}
        {kept && may_hide && (
          <IconButton icon="close" label={play_text.pairing_hide} onClick={() => mark_seen(challenge.challenge)} />
        )}
      </div>
    </div>
  );
}
