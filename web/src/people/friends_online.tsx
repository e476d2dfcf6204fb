import type { JSX } from "preact";
import { useState } from "preact/hooks";
import people_text from "#text/people";
import { ProposalDialog } from "../lobby/proposal_dialog";
import type { Player } from "../net/protocol";
import { PersonRow } from "./person_row";
import { useFollows } from "./use_follows";

const most_shown = 6;

/** For the lobby: those whom an account follows, and who are here now. */
export function FriendsOnline(): JSX.Element {
  const online = useFollows().value?.players.filter((person) => person.online) ?? [];
  const [opponent, set_opponent] = useState<Player | null>(null);
  return (
    <>
      {online.length > 0 && (
        <section class="card panel friends-online" aria-labelledby="friends-online">
          <h2 id="friends-online">{people_text.friends_online}</h2>
          <ul class="rows">
            {online.slice(0, most_shown).map((person) => (
              <PersonRow key={person.player.id} person={person} on_challenge={set_opponent} />
            ))}
          </ul>
          {online.length > most_shown && (
            <p>
              <a href="/people">{people_text.more_online({ friends: online.length - most_shown })}</a>
            </p>
          )}
        </section>
      )}
      {opponent && <ProposalDialog way="challenge" opponent={opponent} on_close={() => set_opponent(null)} />}
    </>
  );
}
