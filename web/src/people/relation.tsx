// What a profile shows of a player's place in the club, and of what they are to the visitor.
import type { JSX } from "preact";
import people_text from "#text/people";
import type { Player } from "../net/protocol";
import { socket } from "../net/socket";
import { useAnswer, type Answer } from "../net/use_answer";
import type { AnswerOf } from "../net/wire";
import { useStore } from "../store";
import { isolated, unsteered } from "../text/direction";
import { confirm } from "../ui/confirm";
import { report } from "../ui/notice";
import { player_in_words } from "../ui/player_wording";
import { set_blocked, useBlocked } from "./blocks";
import { FollowButton } from "./person_row";
import { useAccountChanges } from "./use_follows";

type Relation = Answer<AnswerOf<"GET /players/{id}/relation">>;

export function useRelation(player: Player): Relation {
  const relation = useAnswer("GET /players/{id}/relation", { path: { id: player.id! } });
  useAccountChanges(relation.refresh);
  return relation;
}

/** The full name, the role and the federation's details, as far as the visitor may see them. */
export function ClubDetails({ relation: { value } }: { relation: Relation }): JSX.Element | null {
  if (!value) return null;
  const { full_name, role, federation_number, rating } = value;
  const details = [
    role !== "member" && people_text[`role_${role}`],
    federation_number && people_text.federation_number({ number: isolated(federation_number) }),
    rating !== null && people_text.outside_rating({ rating }),
  ].filter(Boolean);
  return (
    <>
      {full_name && (
        <p class="full-name">
          <bdi>{unsteered(full_name)}</bdi>
        </p>
      )}
      {details.length > 0 && <p class="muted">{details.join(" · ")}</p>}
    </>
  );
}

/** Follow and Block, for an account that looks at another. */
export function RelationButtons({ player, relation }: { player: Player; relation: Relation }): JSX.Element | null {
  const me = useStore(socket.player);
  const blocked = useBlocked()(player);
  if (!relation.value || !me || me.kind === "guest" || me.id === player.id) return null;

  async function toggle_block(): Promise<void> {
    const title = people_text.block_title({ name: player_in_words(player) });
    if (!blocked && !(await confirm({ title, help: people_text.block_help, yes: people_text.block }))) return;
    await set_blocked(player, !blocked).then(relation.refresh, report);
  }

  return (
    <>
      {blocked ? (
        <span class="muted">{people_text.is_blocked}</span>
      ) : (
        <FollowButton player={player} following={relation.value.following} on_change={relation.refresh} />
      )}
      <button type="button" onClick={() => void toggle_block()}>
        {blocked ? people_text.unblock : people_text.block}
      </button>
    </>
  );
}

/** The visitor's score against the player, once they have met. */
export function HeadToHead({ player, relation }: { player: Player; relation: Relation }): JSX.Element | null {
  const score = relation.value?.head_to_head;
  if (!score || score.wins + score.draws + score.losses === 0) return null;
  return (
    <section class="card panel head-to-head" aria-labelledby="head-to-head">
      <h2 id="head-to-head">{people_text.head_to_head({ name: player_in_words(player) })}</h2>
      <dl>
        {(["wins", "draws", "losses"] as const).map((part) => (
          <div key={part}>
            <dt>{people_text[`score_${part}`]}</dt>
            <dd>{score[part]}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
