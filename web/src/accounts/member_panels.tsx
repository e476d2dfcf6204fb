import type { JSX } from "preact";
import type { Player } from "../net/protocol";
import { useAnswer, type Answer } from "../net/use_answer";
import { is_running, own_games } from "../play/own_games";
import { account_text as words } from "../text/account";
import { explain } from "../text/refusals";
import { confirm } from "../ui/confirm";
import { Field, Form } from "../ui/form";
import { notify, report } from "../ui/notice";
import { PlayerName, profile_path } from "../ui/player_name";
import { ExportPanel } from "./export_panel";
import { HandoverPanels } from "./handover_panels";
import { new_password, NewPassword } from "./new_password";
import { change_password, delete_account, log_out, revoke, type Session } from "./session";

type Read = (name: string) => string;

export function MemberPanels({ member }: { member: Player }): JSX.Element {
  const sessions = useAnswer("GET /sessions");

  async function change(field: Read): Promise<void> {
    await change_password(field("password"), new_password(field));
    notify(words.password_changed);
    sessions.refresh();
  }

  async function leave(): Promise<void> {
    if (!own_games.value.some(is_running) || (await confirm(words.log_out_in_play))) await log_out();
  }

  async function remove(field: Read): Promise<void> {
    if (!(await confirm(words.deletion))) return;
    await delete_account(field("password"));
    notify(words.deleted);
  }

  return (
    <>
      <header>
        <h1>
          <PlayerName player={member} plain />
        </h1>
        <div class="row">
          <a class="button" href={profile_path(member.name)}>
            {words.profile}
          </a>
          <button type="button" onClick={() => void leave().catch(report)}>
            {words.log_out}
          </button>
        </div>
      </header>
      <div class="account-columns">
        <div class="stack">
          <HandoverPanels />
          <Sessions {...sessions} />
          <ExportPanel />
        </div>
        <div class="stack">
          <section class="card panel" aria-labelledby="password">
            <h2 id="password">{words.change_password}</h2>
            <Form action={words.change_password} tone="plain" waiting={words.in_line} on_submit={change}>
              {/* It tells a password manager whose password this is. */}
              <input hidden readOnly autocomplete="username" value={member.name} />
              <Field label={words.old_password} name="password" type="password" autocomplete="current-password" />
              <NewPassword label={words.new_password} again={words.new_password_again} />
            </Form>
          </section>
          <section class="card panel" aria-labelledby="delete">
            <h2 id="delete">{words.delete}</h2>
            <Form action={words.delete} tone="danger" on_submit={remove}>
              <p class="help">{words.delete_help}</p>
              <Field label={words.delete_password} name="password" type="password" autocomplete="current-password" />
            </Form>
          </section>
        </div>
      </div>
    </>
  );
}

function Sessions({ value, error, refresh }: Answer<{ sessions: Session[] }>): JSX.Element {
  const sessions = value?.sessions ?? [];
  const end = (id: string) => () => void revoke(id).catch(report).finally(refresh);
  return (
    <section class="card panel" aria-labelledby="sessions">
      <h2 id="sessions">{words.sessions}</h2>
      <p class="help">{error ? explain(error) : words.sessions_help}</p>
      <ul class="rows">
        {sessions.map(({ id, created_at, current }) => (
          <li key={id} class="entry">
            <span class="about">
              {words.session(created_at)} {current && <small>{words.this_browser}</small>}
            </span>
            {!current && (
              <button type="button" aria-label={words.revoke_one(created_at)} onClick={end(id)}>
                {words.revoke}
              </button>
            )}
          </li>
        ))}
      </ul>
      {sessions.length > 2 && (
        <button type="button" onClick={end("others")}>
          {words.revoke_others}
        </button>
      )}
    </section>
  );
}
