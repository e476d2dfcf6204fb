import type { JSX } from "preact";
import accounts_text from "#text/accounts";
import type { Player } from "../net/protocol";
import { site } from "../net/site";
import { socket } from "../net/socket";
import { get_token } from "../net/token";
import { useStore } from "../store";
import { isolated } from "../text/direction";
import { Field, Form } from "../ui/form";
import { notify } from "../ui/notice";
import { ExportPanel } from "./export_panel";
import { WaysIn } from "./ways_in";

export function GuestPanels({ guest }: { guest: Player }): JSX.Element {
  const { guest_game_days } = useStore(site);

  async function rename(field: (name: string) => string): Promise<void> {
    await socket.become(get_token() ?? null, field("nickname").trim());
    notify(accounts_text.renamed({ name: isolated(socket.player.value?.name ?? "") }));
  }

  return (
    <>
      <header>
        <h1>{accounts_text.title}</h1>
        <p class="help">{accounts_text.why}</p>
      </header>
      <div class="account-columns">
        <WaysIn />
        <div class="stack">
          <section class="card panel" aria-labelledby="guest">
            <h2 id="guest">{accounts_text.guest}</h2>
            <Form key={guest.id} action={accounts_text.save_name} tone="plain" on_submit={rename}>
              <p class="help">{accounts_text.guest_help}</p>
              {guest_game_days > 0 && <p class="help">{accounts_text.guest_games_kept({ days: guest_game_days })}</p>}
              <Field
                label={accounts_text.guest_name}
                name="nickname"
                autocomplete="nickname"
                defaultValue={guest.name}
              />
            </Form>
          </section>
          <ExportPanel />
        </div>
      </div>
    </>
  );
}
