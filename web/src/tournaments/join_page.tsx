import type { JSX } from "preact";
import list_text from "#text/tournament_list";
import { LogInFirst } from "../clubs/log_in_first";
import { call_api } from "../net/api";
import { me, useMe } from "../shell/me";
import { address, navigate } from "../shell/router";
import { useStore } from "../store";
import { Field, Form } from "../ui/form";
import { useTitle } from "../ui/title";
import { invitation_path, join_path, tournament_path } from "./paths";

/** `/tournaments/join?code=`. Opening the link enters nobody until they agree. */
export function JoinPage(): JSX.Element | null {
  const code = useStore(address).searchParams.get("code") ?? "";
  const member = useStore(me);
  if (member === undefined) return null;
  if (member === null) return <LogInFirst title={list_text.code_title} help={list_text.code_log_in} />;
  return <Invited key={code} code={code} />;
}

function Invited({ code }: { code: string }): JSX.Element {
  useTitle(list_text.code_title);
  return (
    <div class="page online-page account-page door">
      <header>
        <h1>{list_text.code_title}</h1>
      </header>
      <div class="card panel">
        <CodeForm code={code} />
      </div>
    </div>
  );
}

/** Enters the player by a code, and goes to that tournament. A guest is asked to log in first. */
export function CodeForm({ code }: { code?: string }): JSX.Element {
  const member = useMe();
  const from_link = code !== undefined;
  async function join(typed: string): Promise<void> {
    if (!member) return navigate(join_path(typed));
    const { id } = await call_api("POST /tournaments/join", { json: { code: typed } });
    // A team event takes the player only once they have chosen a team, on its own page.
    const { you } = await call_api("GET /tournaments/{id}", { path: { id }, query: { rounds: "none", limit: 0 } });
    navigate(you ? tournament_path(id) : invitation_path(id, typed), { replace: from_link });
  }
  return (
    <Form
      action={list_text.code_enter}
      tone={from_link ? "primary" : "plain"}
      on_submit={(field) => join(field("code").trim())}
    >
      <Field label={list_text.code} name="code" autocomplete="off" defaultValue={code} />
    </Form>
  );
}
