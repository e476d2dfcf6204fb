// The small things that stand in the cells of the tables.
import type { ComponentChildren, JSX } from "preact";
import views_text from "#text/tournament_views";
import { paint_of } from "../../board/paint";
import { side_name } from "../../board/wording";
import { game_path } from "../../game/table";
import type { Colour } from "../../net/protocol";
import { variant_of } from "../../net/variants";
import type { Tournament } from "../model";
import { card_path } from "../paths";
import "./views.css";

/** A man of the colour that somebody played. */
export function Disc({ variant, colour }: { variant: string; colour: Colour }): JSX.Element {
  const name = side_name(variant_of(variant), colour);
  return <span class={`disc ${paint_of(variant_of(variant), colour)}`} role="img" aria-label={name} title={name} />;
}

interface EntrantProps {
  tournament: Tournament;
  /** Null for a seat that a team cannot fill. */
  id: string | null;
  name?: string;
  plain?: boolean;
}

/** A name that links to its card, unless `plain`. */
export function Entrant({ tournament, id, name = views_text.unknown, plain }: EntrantProps): JSX.Element {
  if (id === null) return <span class="muted">{views_text.empty_seat}</span>;
  if (plain) return <bdi>{name}</bdi>;
  return (
    <a class="entrant" href={card_path(tournament.id, id)}>
      <bdi>{name}</bdi>
    </a>
  );
}

/** A result, which links to its game if there is one. */
export function GameLink({ game, children }: { game: string | null; children: ComponentChildren }): JSX.Element {
  return game && children ? <a href={game_path(game)}>{children}</a> : <>{children}</>;
}
