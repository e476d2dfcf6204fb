// Joining a group by its code, which gives its leaders power over the account.
import membership_text from "#text/membership";
import { call_api } from "../net/api";
import type { AnswerOf } from "../net/wire";
import { refresh_me } from "../shell/me";
import { isolated } from "../text/direction";
import { listed } from "../text/language";
import { notify } from "../ui/notice";

export type Invitation = AnswerOf<"POST /account/groups">;

/** The group that has this code. Fails with a `Refusal`. */
export function look_up_code(code: string): Promise<Invitation> {
  return call_api("POST /account/groups", { json: { code, preview: true } });
}

export function join_question({ name, leaders }: Invitation): { title: string; help: string; yes: string } {
  const names = listed(leaders.map((leader) => isolated(leader.name)));
  return {
    title: membership_text.join_question({ group: isolated(name) }),
    help: membership_text.join_warning({ leaders: leaders.length, names }),
    yes: membership_text.join_yes,
  };
}

/** Fails with a `Refusal`. */
export async function join_group(code: string): Promise<void> {
  const { name } = await call_api("POST /account/groups", { json: { code } });
  notify(membership_text.joined({ group: isolated(name) }));
  await refresh_me();
}
