import type { JSX } from "preact";
import cards_text from "#text/cards";
import { useMe } from "../shell/me";
import { useStore } from "../store";
import { confirm } from "../ui/confirm";
import { report } from "../ui/notice";
import { no_renewal, renew_cards, renewal, type Group } from "./new_passwords";

/** Gives a whole group new passwords, as when its cards are lost. */
export function NewCards({ group }: { group: Group }): JSX.Element | null {
  const { running } = useStore(renewal);
  const own = useMe()?.player.id;
  // An admin has the leaders and the staff in their care too, but means the class.
  const pupils = group.members.filter(
    ({ player, in_care, leader, role }) => in_care && !leader && role === "member" && player.id !== own,
  );
  if (pupils.length === 0) return null;

  async function renew(): Promise<void> {
    const question = {
      title: cards_text.renew_question({ members: pupils.length }),
      help: cards_text.renew_warning({ playing: pupils.filter(({ game }) => game).length }),
      yes: cards_text.renew_yes,
    };
    if (!(await confirm(question))) return;
    scrollTo(0, 0);
    await renew_cards(group, pupils);
  }

  return (
    <section class="card panel" aria-labelledby="new-cards">
      <h2 id="new-cards">{cards_text.renew_title}</h2>
      <p class="help">{cards_text.renew_help}</p>
      <button type="button" disabled={running} onClick={() => void renew().catch(report)}>
        {cards_text.renew}
      </button>
    </section>
  );
}

export function RenewalProgress({ group }: { group: Group }): JSX.Element | null {
  const { group: id, waiting, total, running } = useStore(renewal);
  if (id !== group.id) return null;
  const rest = group.members.filter(({ player, in_care }) => in_care && waiting.includes(player.id!));
  const done = total - waiting.length;
  return (
    <section class="card panel job" aria-labelledby="renewing">
      <h2 id="renewing">{cards_text.renew_progress({ done, total })}</h2>
      {running ? (
        <progress aria-labelledby="renewing" value={done} max={total} />
      ) : (
        <div class="row">
          <button type="button" class="primary" onClick={() => void renew_cards(group, rest, total).catch(report)}>
            {cards_text.renew_rest}
          </button>
          <button type="button" onClick={() => renewal.set(no_renewal)}>
            {cards_text.renew_stop}
          </button>
        </div>
      )}
    </section>
  );
}
