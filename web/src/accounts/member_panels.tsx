import type { JSX } from "preact";
import accounts_text from "#text/accounts";
import { ClubPanels } from "../clubs/account_panels";
import { discard_cards, discard_cards_of_other_tabs } from "../clubs/card_stack";
import type { Player } from "../net/protocol";
import { useAnswer, type Answer } from "../net/use_answer";
import { is_running, own_games } from "../play/own_games";
import { explain } from "../text/refusals";
import { confirm } from "../ui/confirm";
import { Field, Form } from "../ui/form";
import { notify, report } from "../ui/notice";
import { PlayerName, profile_path } from "../ui/player_name";
import { ExportPanel } from "./export_panel";
import { HandoverPanels } from "./handover_panels";
import { new_password, NewPassword } from "./new_password";
import { change_password, delete_account, log_out, revoke, type Session } from "./session";
import { written_moment } from "./wording";

type Read = (name: string) => string;

export function MemberPanels({ member }: { member: Player }): JSX.Element {
  const sessions = useAnswer("GET /sessions");

  async function change(field: Read): Promise<void> {
    await change_password(field("password"), new_password(field));
    notify(accounts_text.password_changed);
    sessions.refresh();
  }

  async function leave(): Promise<void> {
    const question = {
      title: accounts_text.log_out_in_play_title,
      help: accounts_text.log_out_in_play_help,
      yes: accounts_text.log_out_in_play_yes,
      no: accounts_text.log_out_in_play_no,
    };
    if (own_games.value.some(is_running) && !(await confirm(question))) return;
    if (!(await discard_cards())) return;
    discard_cards_of_other_tabs();
    await log_out();
  }

  async function remove(field: Read): Promise<void> {
    const question = {
      title: accounts_text.deletion_title,
      help: accounts_text.deletion_help,
      yes: accounts_text.deletion_yes,
    };
    if (!(await confirm(question))) return;
    await delete_account(field("password"));
    notify(accounts_text.deleted);
  }

  return (
    <>
      <header>
        <h1>
          <PlayerName player={member} plain />
        </h1>
        <div class="row">
          <a class="button" href={profile_path(member.name)}>
            {accounts_text.profile}
          </a>
          <button type="button" onClick={() => void leave().catch(report)}>
            {accounts_text.log_out}
          </button>
        </div>
      </header>
      <div class="account-columns">
        <div class="stack">
          <HandoverPanels />
          <ClubPanels />
          <Sessions {...sessions} />
          <ExportPanel />
        </div>
        <div class="stack">
          <section class="card panel" aria-labelledby="password">
            <h2 id="password">{accounts_text.change_password}</h2>
            <Form
              action={accounts_text.change_password}
              tone="plain"
              waiting={accounts_text.in_line}
              on_submit={change}
            >
              {/* It tells a password manager whose password this is. */}
              <input hidden readOnly autocomplete="username" value={member.name} />
              <Field
                label={accounts_text.old_password}
                name="password"
                type="password"
                autocomplete="current-password"
              />
              <NewPassword label={accounts_text.new_password} again={accounts_text.new_password_again} />
            </Form>
          </section>
          <section class="card panel" aria-labelledby="delete">
            <h2 id="delete">{accounts_text.delete}</h2>
            <Form action={accounts_text.delete} tone="danger" on_submit={remove}>
              <p class="help">{accounts_text.delete_help}</p>
              <Field
                label={accounts_text.delete_password}
                name="password"
                type="password"
                autocomplete="current-password"
              />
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
      <h2 id="sessions">{accounts_text.sessions}</h2>
      <p class="help">{error ? explain(error) : accounts_text.sessions_help}</p>
      <ul class="rows">
        {sessions.map(({ id, created_at, current }) => (
          <li key={id} class="entry">
            <span class="about">
              {accounts_text.session({ time: written_moment(created_at) })}{" "}
              {current && <small>{accounts_text.this_browser}</small>}
            </span>
            {!current && (
              <button
                type="button"
                aria-label={accounts_text.revoke_one({ time: written_moment(created_at) })}
                onClick={end(id)}
              >
                {accounts_text.revoke}
              </button>
            )}
          </li>
        ))}
      </ul>
      {sessions.length > 2 && (
        <button type="button" onClick={end("others")}>
          {accounts_text.revoke_others}
        </button>
      )}
    </section>
  );
}
