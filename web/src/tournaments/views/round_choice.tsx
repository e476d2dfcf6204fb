// The round that a page shows is part of its address.
import type { JSX } from "preact";
import tournament_text from "#text/tournament";
import views_text from "#text/tournament_views";
import { tournament_path } from "../paths";

export function round_path(id: string, round: number): string {
  return `${tournament_path(id, "rounds")}?round=${round}`;
}

interface RoundSelectProps {
  rounds: number;
  /** A round's number, or `all`. */
  value: string;
  with_all: boolean;
  on_change: (value: string) => void;
}

export function RoundSelect({ rounds, value, with_all, on_change }: RoundSelectProps): JSX.Element {
  return (
    <select aria-label={views_text.round} value={value} onChange={(event) => on_change(event.currentTarget.value)}>
      {with_all && <option value="all">{views_text.all_rounds}</option>}
      {Array.from({ length: rounds }, (_, index) => (
        <option key={index} value={index + 1}>
          {tournament_text.round({ round: index + 1 })}
        </option>
      ))}
    </select>
  );
}
