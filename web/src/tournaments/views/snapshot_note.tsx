import type { JSX } from "preact";
import views_text from "#text/tournament_views";
import type { Tournament } from "../model";
import { is_large } from "../use_tournament";

/** Says that a large event's page does not follow it by itself, and offers to read it again. */
export function SnapshotNote({
  tournament,
  refresh,
}: {
  tournament: Tournament;
  refresh: () => unknown;
}): JSX.Element | null {
  if (!is_large(tournament) || tournament.status === "finished") return null;
  return (
    <p class="row help">
      {views_text.snapshot}
      <button type="button" onClick={() => void refresh()}>
        {views_text.update}
      </button>
    </p>
  );
}
