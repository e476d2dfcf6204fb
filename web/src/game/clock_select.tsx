import type { JSX } from "preact";
import play_text from "#text/play";
import type { TimeControl } from "../net/protocol";
import { usual_clocks } from "../play/clocks";
import { clock_name } from "../play/wording";

interface ClockSelectProps {
  variant: string;
  value: TimeControl | null;
  on_change: (clock: TimeControl | null) => void;
}

/** No clock, the usual ones, and `value` if it is another. */
export function ClockSelect({ variant, value, on_change }: ClockSelectProps): JSX.Element {
  const by_name = new Map([null, ...usual_clocks, value].map((clock) => [clock_name({ variant, clock }), clock]));
  return (
    <label class="field half">
      <span>{play_text.clock}</span>
      <select
        name="clock"
        value={clock_name({ variant, clock: value })}
        onChange={(event) => on_change(by_name.get(event.currentTarget.value) ?? null)}
      >
        {[...by_name.keys()].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}
