import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import accounts_text from "#text/accounts";
import { site } from "../net/site";
import { socket } from "../net/socket";
import { useStore } from "../store";
import { Form } from "../ui/form";
import { bring_along, offers, refresh_offers } from "./handover";
import { handover_offer } from "./wording";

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
          <h2>{accounts_text.handover_title}</h2>
          <Form
            action={accounts_text.handover_bring}
            waiting={accounts_text.handover_waiting}
            on_submit={() => bring_along(offer)}
          >
            <p>{handover_offer(offer)}</p>
            {guest_game_days > 0 && <p class="help">{accounts_text.guest_games_kept({ days: guest_game_days })}</p>}
          </Form>
        </section>
      ))}
    </>
  );
}
