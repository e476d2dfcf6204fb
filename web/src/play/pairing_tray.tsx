import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import play_text from "#text/play";
import { side_name } from "../board/wording";
import { answer_challenge, challenges, is_mine } from "../lobby/challenges";
import { seeking, stop_seeking } from "../lobby/seeking";
import { other_side, type Challenge } from "../net/protocol";
import { variant_of } from "../net/variants";
import { address } from "../shell/router";
import { Store, useStore } from "../store";
import { with_elements } from "../text/with_elements";
import { IconButton } from "../ui/icon";
import { PlayerName } from "../ui/player_name";
import { is_real_time } from "./clocks";
import { useGameCards } from "./game_cards";
import { mark_seen, seen } from "./seen";
import { terms_name } from "./wording";
import "./play.css";

const most_shown = 2;
const docked = new Store(false);

/** The player's seek, open challenges and news of their other games, in a corner of every page. */
export function PairingTray(): JSX.Element | null {
  return useStore(docked) ? null : <Tray class="pairing-tray floating" />;
}

/** The same in the flow of a page, where floating could cover a clock or an offer. */
export function DockedTray(): JSX.Element {
  useLayoutEffect(() => {
    docked.set(true);
    return () => docked.set(false);
  }, []);
  return <Tray class="pairing-tray docked" />;
}

/** Kept challenges may wait for days, so the lobby lists the player's own, and those that they have hidden. */
export function WaitingChallenges(): JSX.Element {
  const known = useStore(seen);
  const waiting = useStore(challenges).filter((challenge) => is_set_aside(challenge, known));
  return (
    <div class="pairing-tray docked" aria-live="polite">
      {waiting.map((challenge) => (
        <ChallengeCard key={challenge.challenge} challenge={challenge} />
      ))}
    </div>
  );
}

function is_set_aside(challenge: Challenge, hidden: object): boolean {
  return Boolean(challenge.kept) && (is_mine(challenge) || challenge.challenge in hidden);
}

function Tray({ class: classes }: { class: string }): JSX.Element {
  const terms = useStore(seeking);
  const open = useStore(challenges);
  const known = useStore(seen);
  const in_lobby = useStore(address).pathname.startsWith("/lobby");
  const [whole, show_whole] = useState(false);
  const floats = (challenge: Challenge) =>
    !(challenge.challenge in known || (in_lobby && is_set_aside(challenge, known)));
  const cards = [
    ...useGameCards(),
    ...open
      .filter(floats)
      .sort((a, b) => Number(is_mine(a)) - Number(is_mine(b)))
      .map((challenge) => <ChallengeCard key={challenge.challenge} challenge={challenge} may_hide />),
  ];
  return (
    <div class={classes} aria-live="polite">
      {whole ? cards : cards.slice(0, most_shown)}
      {cards.length > most_shown && (
        <button type="button" aria-expanded={whole} onClick={() => show_whole(!whole)}>
          {whole ? play_text.pairing_fewer : play_text.pairing_more({ cards: cards.length - most_shown })}
        </button>
      )}
      {terms && (
        <div class="card">
          <span class="waiting-ring" />
          <p>
            <strong>{play_text.pairing_seeking}</strong>
            <small>{terms_name(terms)}</small>
          </p>
          <button type="button" onClick={() => void stop_seeking()}>
            {play_text.pairing_stop_seeking}
          </button>
        </div>
      )}
    </div>
  );
}

function ChallengeCard({ challenge, may_hide }: { challenge: Challenge; may_hide?: boolean }): JSX.Element {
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
