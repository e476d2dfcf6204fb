import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import accounts_text from "#text/accounts";
import setup_text from "#text/setup";
import { offer_to_bring } from "../accounts/handover";
import { new_password, NewPassword } from "../accounts/new_password";
import { become_first_admin } from "../accounts/session";
import { has_role, useMe } from "../shell/me";
import { address, navigate } from "../shell/router";
import { load, save } from "../storage";
import { useStore } from "../store";
import { DeadEnd } from "../ui/dead_end";
import { Field, Form } from "../ui/form";
import { notify, report } from "../ui/notice";
import { useTitle } from "../ui/title";
import "../accounts/account.css";

/** Moves the key from the address, where it could be seen or passed on, to this tab's storage, for a reload. */
function useSetupKey(): string {
  const given = useStore(address).hash.slice(1);
  const [kept, keep] = useState(() => load("setup", { key: "" }, "sessionStorage").key);
  useLayoutEffect(() => {
    if (!given) return;
    keep(given);
    save("setup", { key: given }, "sessionStorage");
    navigate("/setup", { replace: true });
  }, [given]);
  return given || kept;
}

/** `/setup#KEY`: makes the first admin. It shows on a server for members only too. */
export function SetupPage(): JSX.Element {
  const key = useSetupKey();
  const member = useMe();
  if (has_role(member, "admin")) {
    return (
      <DeadEnd title={setup_text.done_title} help={setup_text.done_help}>
        <a class="button" href="/admin">
          {setup_text.to_admin}
        </a>
      </DeadEnd>
    );
  }
  if (!key) return <DeadEnd title={setup_text.no_key_title} help={setup_text.no_key_help} />;
  return <SetupForm setup_key={key} own_name={member?.player.name} />;
}

function SetupForm({ setup_key, own_name }: { setup_key: string; own_name?: string }): JSX.Element {
  useTitle(setup_text.title);
  const [chosen, choose] = useState<"new" | "existing">();
  const way = chosen ?? (own_name ? "existing" : "new");
  const existing = way === "existing";

  async function submit(field: (name: string) => string): Promise<void> {
    const password = existing ? field("password") : new_password(field);
    const guest_token = await become_first_admin({ key: setup_key, name: field("name").trim(), password, existing });
    save("setup", {}, "sessionStorage");
    notify(setup_text.made);
    if (address.value.pathname.startsWith("/setup")) navigate("/admin", { replace: true });
    document.getElementById("content")?.focus();
    if (guest_token) await offer_to_bring(guest_token).catch(report);
  }

  return (
    <div class="page online-page account-page door">
      <header>
        <h1>{setup_text.title}</h1>
        <p class="help">{setup_text.help}</p>
      </header>
      <section class="card panel stack" aria-label={setup_text.account}>
        <div class="segments" role="group" aria-label={setup_text.account}>
          {(["new", "existing"] as const).map((each) => (
            <button key={each} type="button" aria-pressed={each === way} onClick={() => choose(each)}>
              {setup_text[`way_${each}`]}
            </button>
          ))}
        </div>
        <Form action={setup_text.make} waiting={accounts_text.in_line} on_submit={submit}>
          <Field
            label={accounts_text.name}
            name="name"
            autocomplete="username"
            defaultValue={existing ? (own_name ?? "") : ""}
          />
          {existing ? (
            <Field label={accounts_text.password} name="password" type="password" autocomplete="current-password" />
          ) : (
            <>
              <NewPassword label={accounts_text.password} again={accounts_text.password_again} />
              <p class="help">{setup_text.password_help}</p>
            </>
          )}
        </Form>
      </section>
    </div>
  );
}
