import type { JSX } from "preact";
import lobby_text from "#text/lobby";
import type { Seek, Terms } from "../net/protocol";
import { site } from "../net/site";
import { socket } from "../net/socket";
import { offered_variant } from "../net/variants";
import { usual_clocks } from "../play/clocks";
import { clock_name, pace_name, terms_name } from "../play/wording";
import { useStore } from "../store";
import { report } from "../ui/notice";
import { VariantSelect } from "../ui/variant_select";
import { change_proposal, has_account, proposal, quick_terms } from "./proposal";
import { seek, seeking, stop_seeking } from "./seeking";

/** A tile for each usual clock. A click seeks a game, and a second click stops. */
export function QuickPairing({ seeks, on_custom }: { seeks: Seek[]; on_custom: () => void }): JSX.Element {
  const wanted = useStore(proposal);
  const sought = useStore(seeking);
  const me = useStore(socket.player);
  const { registration } = useStore(site);
  const same = (a: Terms, b: Terms) => terms_name(a) === terms_name(b);

  return (
    <section class="card panel" aria-labelledby="quick">
      <h2 id="quick">{lobby_text.quick}</h2>
      <div class="quick-terms">
        <VariantSelect
          for_play
          value={offered_variant(wanted.variant).id}
          on_change={(variant) => change_proposal({ variant })}
        />
        {has_account() ? (
          <div class="segments" role="group" aria-label={lobby_text.stakes}>
            {[false, true].map((rated) => (
              <button
                key={rated}
                type="button"
                aria-pressed={rated === wanted.rated}
                onClick={() => change_proposal({ rated })}
              >
                {rated ? lobby_text.rated : lobby_text.casual}
              </button>
            ))}
          </div>
        ) : (
          <small class="muted">
            {lobby_text.rated_needs_account}{" "}
            <a href="/account">{registration ? lobby_text.log_in_or_register : lobby_text.log_in}</a>
          </small>
        )}
      </div>
      <div class="clock-tiles">
        {usual_clocks.map((clock, i) => {
          const terms = quick_terms(clock);
          const pressed = sought !== null && same(sought, terms);
          const waiting = seeks.filter((other) => other.player.id !== me?.id && same(other, terms)).length;
          return (
            <button
              key={i}
              type="button"
              aria-pressed={pressed}
              onClick={() => void (pressed ? stop_seeking() : seek(terms)).catch(report)}
            >
              <strong>{clock_name(terms)}</strong>{" "}
              {pressed ? (
                <span class="waiting-ring" />
              ) : (
                <small class={waiting ? "wanted" : undefined}>
                  {waiting ? lobby_text.waiting({ players: waiting }) : pace_name(clock)}
                </small>
              )}
            </button>
          );
        })}
        <button type="button" aria-haspopup="dialog" onClick={on_custom}>
          <strong>{lobby_text.custom}</strong> <small>{lobby_text.custom_help}</small>
        </button>
      </div>
    </section>
  );
}
