import type { JSX } from "preact";
import type { Player } from "../net/protocol";
import { player_text } from "../text/terms";
import "./player_name.css";

export function profile_path(name: string): string {
  return `/player/${encodeURIComponent(name)}`;
}

/** A name with its label and rating. An account's links to its profile, unless `plain`. */
export function PlayerName({ player, plain }: { player: Player; plain?: boolean }): JSX.Element {
  const { kind, rating, provisional, rating_change: change } = player;
  const name = player_text.name(player);
  const label = player_text.label(player);
  const linked = !plain && (kind === "account" || kind === "bot");
  return (
    <span class="player-name">
      {linked ? (
        <a href={profile_path(name)}>
          <bdi>{name}</bdi>
        </a>
      ) : (
        <bdi>{name}</bdi>
      )}{" "}
      {label && <span class={`kind ${kind}`}>{label}</span>}{" "}
      {rating !== undefined && (
        <span class="rating" title={player_text.rating_help(provisional)}>
          {player_text.rating(rating, provisional)}
        </span>
      )}{" "}
      {change !== undefined && <span class={change < 0 ? "change loss" : "change"}>{player_text.change(change)}</span>}
    </span>
  );
}
