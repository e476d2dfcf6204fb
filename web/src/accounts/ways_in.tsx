import type { JSX } from "preact";
import { useState } from "preact/hooks";
import accounts_text from "#text/accounts";
import { site } from "../net/site";
import { socket } from "../net/socket";
import { useStore } from "../store";
import { isolated } from "../text/direction";
import { Field, Form, Tick } from "../ui/form";
import { notify, report } from "../ui/notice";
import { offer_to_bring } from "./handover";
import { new_password, NewPassword } from "./new_password";
import { log_in, register } from "./session";

/** Logging in, and registering where that is open. */
export function WaysIn(): JSX.Element {
  const { registration } = useStore(site);
  const [chosen, choose] = useState<"log_in" | "register">("log_in");
  const way = registration ? chosen : "log_in";

  async function enter(field: (name: string) => string): Promise<void> {
    const name = field("name").trim();
    let guest_token: string | undefined;
    if (way === "log_in") guest_token = await log_in(name, field("password"));
    else await register(name, new_password(field), field("bot") !== "");
    notify(accounts_text.welcome({ name: isolated(socket.player.value?.name ?? name) }));
    document.getElementById("content")?.focus();
    if (guest_token) await offer_to_bring(guest_token).catch(report);
  }

  return (
    <section class="card panel stack" aria-label={registration ? accounts_text.ways_in : accounts_text.log_in}>
      {registration && (
        <div class="segments" role="group" aria-label={accounts_text.ways_in}>
          {(["log_in", "register"] as const).map((each) => (
            <button key={each} type="button" aria-pressed={each === way} onClick={() => choose(each)}>
              {accounts_text[each]}
            </button>
          ))}
        </div>
      )}
      <Form
        key={way}
        action={way === "log_in" ? accounts_text.log_in : accounts_text.create}
        waiting={accounts_text.in_line}
        on_submit={enter}
      >
        <Field label={accounts_text.name} name="name" autocomplete="username" />
        {way === "log_in" ? (
          <Field label={accounts_text.password} name="password" type="password" autocomplete="current-password" />
        ) : (
          <>
            <NewPassword label={accounts_text.password} again={accounts_text.password_again} />
            <Tick label={accounts_text.bot} name="bot" />
            <p class="help">{accounts_text.register_help}</p>
          </>
        )}
        {!registration && <p class="help">{accounts_text.closed}</p>}
      </Form>
    </section>
  );
}
