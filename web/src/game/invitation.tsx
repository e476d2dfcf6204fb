import type { JSX } from "preact";
import game_text from "#text/game";
import shell_text from "#text/shell";
import { side_name, variant_name } from "../board/wording";
import { other_side, type Colour, type GameState, type Variant } from "../net/protocol";
import { public_link } from "../net/site";
import { terms_of } from "../play/clocks";
import { terms_name } from "../play/wording";
import { address, navigate } from "../shell/router";
import { useStore } from "../store";
import { copy_text } from "../ui/clipboard";
import { PlayerName } from "../ui/player_name";
import type { LiveGame } from "./live_game";
import { QrCode } from "./qr_code";
import { game_path, unsent_invitations } from "./table";

const loopback = ["localhost", "127.0.0.1", "[::1]"];

export function free_seat(state: GameState): Colour {
  return state.players.white ? "black" : "white";
}

export function watch_link(id: string): string {
  return public_link(game_path(id));
}

interface InvitationProps {
  variant: Variant;
  game: LiveGame;
  state: GameState;
}

/** A waiting game: its links for the host, and the free seat for a visitor. Only a click takes the seat. */
export function Invitation({ variant, game, state }: InvitationProps): JSX.Element {
  const invite = new URLSearchParams(useStore(address).hash.slice(1)).get("invite") ?? undefined;
  const link = watch_link(game.id);
  const invite_link = state.invite ? `${link}#invite=${state.invite}` : link;
  const host = state.players[other_side(free_seat(state))];

  async function join(): Promise<void> {
    // The code leaves the address, which is then safe to pass on.
    if (await game.ask("join", { invite, seq: state.seq })) navigate(game_path(game.id), { replace: true });
  }

  const touch = () => unsent_invitations.delete(game.id);
  return (
    <section class="card invitation" aria-labelledby="invitation" onPointerDown={touch} onFocusIn={touch}>
      <h2 id="invitation">
        {state.you
          ? game_text.invitation_host
          : invite || !state.invite_only
            ? game_text.invitation_guest
            : game_text.invitation_watcher}
      </h2>
      <p class="terms">
        {host && !state.you && <PlayerName player={host} />} <span class="muted">{terms_name(terms_of(state))}</span>
      </p>
      {state.you ? (
        <>
          <LinkField
            name="invite"
            link={invite_link}
            label={game_text.invitation_to_play_label}
            copy={game_text.invitation_to_play_copy}
          />
          <QrCode link={invite_link} />
          <LinkField
            name="watch"
            link={link}
            label={game_text.invitation_to_watch_label}
            copy={game_text.invitation_to_watch_copy}
          />
          {loopback.includes(new URL(link).hostname) && <small class="muted">{game_text.invitation_only_here}</small>}
        </>
      ) : invite || !state.invite_only ? (
        <>
          <p>
            {game_text.invitation_terms({ variant: variant_name(variant), side: side_name(variant, free_seat(state)) })}
          </p>
          <button key={state.seq} type="button" class="primary" onClick={() => void join()}>
            {game_text.invitation_join}
          </button>
        </>
      ) : (
        <p>{game_text.invitation_watch_only}</p>
      )}
    </section>
  );
}

function LinkField(props: { name: string; link: string; label: string; copy: string }): JSX.Element {
  const { name, link, label, copy } = props;
  return (
    <div class="link-field">
      <label class="field">
        <span>{label}</span>
        <input name={name} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <button
        type="button"
        class={name === "invite" ? "primary" : ""}
        aria-label={copy}
        onClick={() => void copy_text(link)}
      >
        {shell_text.copy}
      </button>
    </div>
  );
}
