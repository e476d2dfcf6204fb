import type { JSX } from "preact";
import { useState } from "preact/hooks";
import editor_text from "#text/editor";
import game_text from "#text/game";
import { turn_of } from "../board/position";
import { side_name, variant_name } from "../board/wording";
import { levels, recipe_of, saved_choices, type Mode } from "../game/choices";
import { start_game } from "../game/table";
import { level_name, reason_in_words } from "../game/wording";
import { fetch_position } from "../net/api";
import { is_refusal, other_side, type Colour, type Line, type Variant } from "../net/protocol";
import { site } from "../net/site";
import { useAnswer } from "../net/use_answer";
import { is_offered } from "../net/variants";
import { useStore } from "../store";
import { explain } from "../text/refusals";
import type { SetUp } from "./set_up";
import { SideSelect } from "./side_select";

const modes: Mode[] = ["bot", "local", "online"];

interface PlayPanelProps extends SetUp {
  /** The FEN field holds another position than the board does. */
  unsettled: boolean;
}

/** The server's verdict on the position, and the ways to play from it. */
export function PlayPanel({ variant, fen, unsettled }: PlayPanelProps): JSX.Element {
  const [level, set_level] = useState(() => saved_choices().level);
  const [chosen_side, choose_side] = useState<Colour | null>(null);
  const side = chosen_side ?? turn_of(fen);

  const { value: position, error } = useAnswer("GET /position", { query: { variant: variant.id, fen } });
  useStore(site);
  const barred = is_refusal(error, "bad_request") || Boolean(position?.result) || !is_offered(variant);

  async function play(mode: Mode): Promise<void> {
    // A click can come before the verdict, and a game that is over at once is of no use.
    if ((position ?? (await fetch_position(variant.id, fen).catch(() => null)))?.result) return;
    const recipe = recipe_of({ variant: variant.id, mode, level, side: "first" }, side);
    await start_game({ ...recipe, fen: fen === variant.start_fen ? undefined : fen });
  }

  return (
    <section class="card" aria-label={editor_text.play}>
      <p class={barred ? "verdict fault" : "verdict"} role="status">
        {unsettled
          ? editor_text.unsettled
          : position
            ? verdict(variant, position)
            : error !== undefined && explain(error)}
      </p>
      <div class="pair even">
        <SideSelect variant={variant} label={game_text.play_as} value={side} on_change={choose_side} />
        <label class="field">
          <span>{editor_text.level}</span>
          <select name="level" value={level} onChange={(event) => set_level(+event.currentTarget.value)}>
            {levels.map((each) => (
              <option key={each} value={each}>
                {level_name(each)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <div class="row">
        {modes.map((mode) => (
          <button
            key={mode}
            type="button"
            class={mode === "bot" ? "primary" : undefined}
            disabled={barred || unsettled}
            onClick={() => void play(mode)}
          >
            {editor_text[`mode_${mode}`]}
          </button>
        ))}
      </div>
    </section>
  );
}

function verdict(variant: Variant, { turn, result, reason }: Line): string {
  const name = (colour: Colour) => side_name(variant, colour);
  if (!is_offered(variant)) return editor_text.not_offered({ variant: variant_name(variant) });
  if (!result) return editor_text.ready({ side: name(turn) });
  const winner = result === "black" ? "black" : "white";
  return editor_text.over({ reason: reason_in_words(reason, name(winner), name(other_side(winner)), name(turn)) });
}
