import type { JSX } from "preact";
import play_text from "#text/play";
import type { TimeControl } from "../net/protocol";
import { listed_clocks } from "../play/clocks";
import { clock_name } from "../play/wording";

export interface ClockSelectProps {
  variant: string;
  value: TimeControl | null;
  on_change: (clock: TimeControl | null) => void;
  label?: string;
  /** A last entry, which stands for no one clock. */
  other?: { name: string; chosen: boolean; on_choose: () => void };
}

/** No clock, the usual ones, and `value` if it is another. */
export function ClockSelect({ variant, value, on_change, label, other }: ClockSelectProps): JSX.Element {
  const clocks = [null, ...listed_clocks, other?.chosen ? null : value];
  const by_name = new Map(clocks.map((clock) => [clock_name({ variant, clock }), clock]));
  return (
    <label class="field half">
      <span>{label ?? play_text.clock}</span>
      <select
        name="clock"
        value={other?.chosen ? other.name : clock_name({ variant, clock: value })}
        onChange={({ currentTarget: { value: name } }) =>
          name === other?.name ? other.on_choose() : on_change(by_name.get(name) ?? null)
        }
      >
        {[...by_name.keys()].map((name) => (
          <option key={name}>{name}</option>
        ))}
        {other && <option>{other.name}</option>}
      </select>
    </label>
  );
}
