// Words what the tables say of one game, one side or one round.
import tournament_text from "#text/tournament";
import views_text from "#text/tournament_views";
import { typeset } from "../../board/notation";
import type { Colour } from "../../net/protocol";
import type { BoardGame, Round, Settings, System } from "../model";
import { game_points, points_text, result_text } from "../wording";
import type { rest_in } from "./meetings";

/** One side's points, as "2" or "0 F". Empty while there is no result. */
export function share_text(game: Pick<BoardGame, "result" | "forfeit">, colour: Colour, settings: Settings): string {
  const points = game_points(game, settings)?.[colour === "white" ? 0 : 1];
  if (points === undefined) return "";
  const score = points_text(points);
  return game.forfeit || game.result === "none" ? tournament_text.forfeited({ score }) : score;
}

/** A game's result, or that it is being played. */
export function game_text(game: BoardGame, settings: Settings): string {
  const result = result_text(game, settings);
  if (game.late && result) return views_text.late({ result });
  return result || (game.playing ? views_text.in_play : "");
}

export function rest_text({ kind, granted }: NonNullable<ReturnType<typeof rest_in>>, system: System): string {
  const rest = views_text[`rest_${kind}`];
  return granted === undefined ? rest : views_text.rest_granted({ rest, points: points_text(granted, system) });
}

/** The ballot or the theme's moves. Empty if the games begin from the start. */
export function opening_text({ opening }: Round): string {
  return opening.length > 0 ? views_text.opening({ moves: typeset(opening.join(" ")) }) : "";
}
