import type { JSX } from "preact";
import archive_text from "#text/archive";
import game_text from "#text/game";
import { PieceArt } from "../board/piece_art";
import { side_name, variant_name } from "../board/wording";
import { game_path } from "../game/table";
import { other_side, was_left_unfinished, type Colour, type Player, type Result, type Variant } from "../net/protocol";
import { variant_of } from "../net/variants";
import { kind_name, player_name } from "../ui/player_wording";
import { day_in_file, day_played, period_in_file } from "./dates";
import type { ListedGame } from "./search";

/** The viewer's own day for a game that was played here, and an import's date as its file has it. */
function day_of({ imported, created_at, date, date_text, period }: ListedGame): string | null {
  if (!imported) return day_played(created_at);
  if (date_text === undefined) return date && day_in_file(date);
  return period ? period_in_file(period, date_text) : archive_text.unusable_date({ date: date_text });
}

/** One game of a list, as a link to its replay. */
export function GameRow({ game, on_remove }: { game: ListedGame; on_remove: () => void }): JSX.Element {
  const variant = variant_of(game.variant);
  const badges = [
    game.imported && archive_text.badge_imported,
    game.rated && archive_text.badge_rated,
    game.opponent === "local" ? archive_text.badge_local : game.private && !game.imported && archive_text.badge_private,
  ].filter(Boolean);
  return (
    <li>
      <a class="game-row" href={game_path(game.id)}>
        <div class="who">
          {[variant.first, other_side(variant.first)].map((colour) => (
            <Seat key={colour} variant={variant} colour={colour} player={game.players[colour]} result={game.result} />
          ))}
        </div>
        <div class="outcome">
          <strong>{standing_of(variant, game)}</strong>
          <span class="muted">{archive_text.moves({ moves: Math.ceil(game.ply / 2) })}</span>
        </div>
        <div class="about muted">
          <span>
            {[variant_name(variant), day_of(game)].filter(Boolean).join(" · ")}
            {badges.map((badge) => (
              <>
                {" "}
                <small>{badge}</small>
              </>
            ))}
          </span>
          {game.event && <bdi class="event">{game.event}</bdi>}
        </div>
      </a>
      {game.uploaded && (
        <button
          type="button"
          class="remove"
          aria-label={archive_text.remove_game({
            first: game.players.white?.name ?? "?",
            second: game.players.black?.name ?? "?",
          })}
          onClick={on_remove}
        >
          {archive_text.remove}
        </button>
      )}
    </li>
  );
}

function standing_of(variant: Variant, game: ListedGame): string {
  if (game.status !== "over") return archive_text[game.status];
  return was_left_unfinished(game) ? archive_text.left_unfinished : result_in_words(variant, game.result);
}

export function result_in_words(variant: Variant, result: Result | null): string {
  if (result === "white" || result === "black") return archive_text.won({ side: side_name(variant, result) });
  return archive_text[`no_winner_${result ?? "unfinished"}`];
}

interface SeatProps {
  variant: Variant;
  colour: Colour;
  player: Player | null;
  result: Result | null;
}

function Seat({ variant, colour, player, result }: SeatProps): JSX.Element {
  const kind = player && kind_name(player);
  const name = player?.name === "?" ? archive_text.no_name : player ? player_name(player) : game_text.empty_seat;
  return (
    <div class={result === colour ? "seat winner" : "seat"}>
      <PieceArt variant={variant} colour={colour} king={result === colour} />
      <span class="visually-hidden">{side_name(variant, colour)}:</span>
      <bdi>{name}</bdi> {kind && <small class="muted">{kind}</small>}
    </div>
  );
}
