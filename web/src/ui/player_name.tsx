import type { JSX } from "preact";
import type { Player } from "../net/protocol";
import { player_label, player_name, rating_change, rating_help, written_rating } from "./player_wording";
import "./player_name.css";

export function profile_path(name: string): string {
  return `/player/${encodeURIComponent(name)}`;
}

/** A name with its label and rating. An account's links to its profile, unless `plain`. */
export function PlayerName({ player, plain }: { player: Player; plain?: boolean }): JSX.Element {
  const { kind, rating, provisional, rating_change: change } = player;
  const name = player_name(player);
  const label = player_label(player);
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
        <span class="rating" title={rating_help(provisional)}>
          {written_rating(rating, provisional)}
        </span>
      )}{" "}
      {change !== undefined && <span class={change < 0 ? "change loss" : "change"}>{rating_change(change)}</span>}
    </span>
  );
}
