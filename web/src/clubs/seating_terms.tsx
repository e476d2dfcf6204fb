import type { JSX } from "preact";
import groups_text from "#text/groups";
import { ClockSelect } from "../game/clock_select";
import type { TimeControl } from "../net/protocol";
import { site } from "../net/site";
import { offered_variant } from "../net/variants";
import { load, save } from "../storage";
import { Store, useStore } from "../store";
import { Tick } from "../ui/form";
import { VariantSelect } from "../ui/variant_select";

export interface SeatingTerms {
  variant: string;
  clock: TimeControl | null;
  rated: boolean;
  private: boolean;
}

const defaults = {
  variant: "international",
  clock: { initial: 600, increment: 5 } as TimeControl | null,
  rated: false,
};

/** They are remembered from one lesson to the next, except `private`, which starts as the site has it. */
const chosen = new Store<Omit<SeatingTerms, "private"> & { private?: boolean }>(load("seating", defaults));

function change(terms: Partial<SeatingTerms>): void {
  chosen.set({ ...chosen.value, ...terms });
  save("seating", chosen.value);
}

export function useSeatingTerms(): SeatingTerms {
  const terms = useStore(chosen);
  const { private_games } = useStore(site);
  return { ...terms, variant: offered_variant(terms.variant).id, private: terms.private ?? private_games };
}

export function SeatingTermsFields(): JSX.Element {
  const terms = useSeatingTerms();
  const tick = (key: "rated" | "private") => (
    <Tick label={groups_text[key]} checked={terms[key]} onChange={(e) => change({ [key]: e.currentTarget.checked })} />
  );
  return (
    <>
      <div class="side-by-side rules-and-clock">
        <VariantSelect for_play value={terms.variant} on_change={(variant) => change({ variant })} />
        <ClockSelect variant={terms.variant} value={terms.clock} on_change={(clock) => change({ clock })} />
      </div>
      <div class="side-by-side">
        {tick("rated")}
        {tick("private")}
      </div>
    </>
  );
}
