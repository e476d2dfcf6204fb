import type { JSX } from "preact";
import { useState } from "preact/hooks";
import moderation_text from "#text/moderation";
import { Board } from "../board/board";
import { side_name } from "../board/wording";
import { game_path } from "../game/table";
import { is_refusal, other_side } from "../net/protocol";
import { useAnswer } from "../net/use_answer";
import { variant_of } from "../net/variants";
import { terms_of } from "../play/clocks";
import { terms_name } from "../play/wording";
import { explain } from "../text/refusals";
import { PlayerName } from "../ui/player_name";
import { GameTools } from "./game_tools";

/** The game of a report. It is fetched when it is unfolded, so that a long queue costs one request. */
export function ReportedGame({ id }: { id: string }): JSX.Element {
  const [open, set_open] = useState(false);
  return (
    <details class="reported-game" onToggle={(event) => set_open(event.currentTarget.open)}>
      <summary>{moderation_text.the_game}</summary>
      {open && <Glimpse id={id} />}
    </details>
  );
}

function Glimpse({ id }: { id: string }): JSX.Element | null {
  const { value: game, error, refresh } = useAnswer("GET /games/{id}", { path: { id } });
  if (is_refusal(error, "not_found")) return <p class="muted">{moderation_text.game_gone}</p>;
  if (!game) return error === undefined ? null : <p class="fault">{explain(error)}</p>;
  const { players, result, status } = game;
  const variant = variant_of(game.variant);
  const outcome =
    result === "white" || result === "black"
      ? moderation_text.outcome_won_by({ side: side_name(variant, result) })
      : moderation_text[`outcome_${result ?? status}`];
  return (
    <div class="glimpse">
      <div aria-hidden="true">
        <Board variant={variant} fen={game.fen} last_move={null} numbers={false} silent />
      </div>
      <div>
        {[variant.first, other_side(variant.first)].map((side) => (
          <p key={side}>
            <span class="muted">{side_name(variant, side)}</span>{" "}
            {players[side] && <PlayerName player={players[side]} />}
          </p>
        ))}
        <p class="muted">{terms_name(terms_of(game))}</p>
        <p>{[outcome, moderation_text.game_length({ moves: Math.ceil(game.ply / 2) })].join(" · ")}</p>
        <p>
          <a href={game_path(id)}>{moderation_text.open_game}</a>
        </p>
        <GameTools state={game} on_done={refresh} />
      </div>
    </div>
  );
}
