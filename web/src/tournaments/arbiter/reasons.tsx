import type { JSX } from "preact";
import arbiter_text from "#text/arbiter";
import { side_name } from "../../board/wording";
import type { Colour } from "../../net/protocol";
import { useAnswer } from "../../net/use_answer";
import { variant_of } from "../../net/variants";
import type { Schema } from "../../net/wire";
import { LoadFailure } from "../../site/load_failure";
import { listed, sentences } from "../../text/language";
import { points_text } from "../wording";
import type { PartProps } from "./board_forms";
import { board_path } from "./lines";

/** Why two players of a Swiss met. */
export function Reasons({ desk: { tournament, name }, line }: PartProps): JSX.Element {
  const { value, error, refresh } = useAnswer("GET /tournaments/{id}/rounds/{round}/boards/{board}/reasons", {
    path: board_path(tournament.id, line),
  });
  const colour = (side: Colour) => side_name(variant_of(tournament.variant), side);

  function account(side: Schema<"swiss_side">): string {
    const { points, color_balance, wish, wish_unmet, color_barred, moved_before, moved_now, met_in_group } = side;
    const more = { side: colour(color_balance > 0 ? "white" : "black"), count: Math.abs(color_balance) };
    return sentences(
      arbiter_text.why_points({ points: points_text(points) }),
      color_balance !== 0 && arbiter_text.why_balance(more),
      wish ? arbiter_text.why_wish({ side: colour(wish), unmet: wish_unmet }) : arbiter_text.why_no_wish,
      color_barred && arbiter_text.why_barred,
      moved_now !== "none" && arbiter_text.why_moved({ way: moved_now }),
      moved_before !== "none" && arbiter_text.why_moved_before({ way: moved_before }),
      met_in_group.length > 0 && arbiter_text.why_met({ names: listed(met_in_group.map(name)) }),
    );
  }

  return (
    <div class="stack" aria-live="polite">
      <LoadFailure error={error} retry={refresh} />
      {value &&
        (["white", "black"] as const).map((side) => (
          <p key={side}>
            <strong>{name(line.board[side])}</strong>
            <br />
            {account(value[side])}
          </p>
        ))}
      {value && <p class="help">{value.met_before ? arbiter_text.why_met_before : arbiter_text.why_rule}</p>}
    </div>
  );
}
