import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { site } from "../net/site";
import { socket } from "../net/socket";
import { useStore } from "../store";
import { account_text, handover_text as words } from "../text/account";
import { Form } from "../ui/form";
import { bring_along, offers, refresh_offers } from "./handover";

/** The offer that was made at log-in stays open here. */
export function HandoverPanels(): JSX.Element {
  const { guest_game_days } = useStore(site);
  useEffect(() => {
    void refresh_offers();
    return socket.resyncs.add(() => void refresh_offers());
  }, []);
  return (
    <>
      {useStore(offers).map((offer) => (
        <section key={offer.guest_token} class="card panel">
          <h2>{words.title}</h2>
          <Form action={words.bring} waiting={words.waiting} on_submit={() => bring_along(offer)}>
            <p>{words.offer(offer)}</p>
            {guest_game_days > 0 && <p class="help">{account_text.guest_games_kept(guest_game_days)}</p>}
          </Form>
        </section>
      ))}
    </>
  );
}
