import type { JSX } from "preact";
import { useState } from "preact/hooks";
import game_text from "#text/game";
import { side_name } from "../board/wording";
import { other_side, type GameState } from "../net/protocol";
import { variant_of } from "../net/variants";
import { VariantSelect } from "../ui/variant_select";
import { choices_of, history_of, levels, recipe_of, save_choices, type Choices, type Mode } from "./choices";
import { ClockSelect } from "./clock_select";
import type { LiveGame } from "./live_game";
import { start_game } from "./table";
import { level_name } from "./wording";

const modes: Mode[] = ["bot", "local", "online"];

/** Changes the game on the board where that can be done, and otherwise starts another. False if neither came about. */
function carry_out(game: LiveGame, state: GameState, next: Choices, part: Partial<Choices>): Promise<boolean> {
  if (part.level && state.status === "playing") return game.ask("level", { level: part.level });
  const recipe = recipe_of(next);
  const same_rules = next.variant === state.variant;
  const { fen, moves } = history_of(state, state.ply);
  if (state.status === "waiting" && state.you && next.mode === "online") {
    // An invitation keeps its link, which may have been sent already.
    return game.ask("amend", { ...recipe, fen: same_rules ? fen : undefined });
  }
  // A position just set up is kept for any opponent, but a person cannot be given moves to begin with.
  if (!same_rules || !game.recipe) return start_game(recipe);
  if (next.mode !== "online") return start_game({ ...recipe, fen, moves });
  return start_game({ ...recipe, fen: moves.length === 0 ? fen : undefined });
}

/** The rules, the opponent and the side. A change takes effect at once. */
export function SetupPanel({ game, state }: { game: LiveGame; state: GameState }): JSX.Element {
  const [wanted, set_wanted] = useState<Choices | null>(null);
  const choices = wanted ?? choices_of(state);
  const variant = variant_of(choices.variant);

  async function change(part: Partial<Choices>): Promise<void> {
    const next = { ...choices, ...part };
    // Odds are given by colour, and stay with the player.
    const clock = next.terms?.clock;
    if (clock && "white" in clock && recipe_of(next).color !== recipe_of(choices).color) {
      next.terms = { ...next.terms, clock: { white: clock.black, black: clock.white } };
    }
    set_wanted(next);
    if (await carry_out(game, state, next, part)) save_choices(next);
    set_wanted((now) => (now === next ? null : now));
  }

  return (
    <section class="card setup" aria-label={game_text.setup}>
      <VariantSelect for_play value={variant.id} on_change={(id) => void change({ variant: id })} />
      {state.you && (
        <div class="segments" role="group" aria-label={game_text.opponent}>
          {modes.map((mode) => (
            <button
              key={mode}
              type="button"
              aria-pressed={mode === choices.mode}
              onClick={() => mode !== choices.mode && void change({ mode })}
            >
              {game_text[`mode_${mode}`]}
            </button>
          ))}
        </div>
      )}
      {state.you && choices.mode === "bot" && (
        <label class="field half">
          <span>{game_text.strength}</span>
          <select name="level" value={choices.level} onChange={(e) => void change({ level: +e.currentTarget.value })}>
            {levels.map((level) => (
              <option key={level} value={level}>
                {level_name(level)}
              </option>
            ))}
          </select>
        </label>
      )}
      {state.you && (choices.mode === "bot" || state.status === "waiting") && (
        <label class="field half">
          <span>{game_text.play_as}</span>
          <select
            name="side"
            value={choices.side}
            onChange={(e) => void change({ side: e.currentTarget.value as Choices["side"] })}
          >
            <option value="first">{side_name(variant, variant.first)}</option>
            <option value="second">{side_name(variant, other_side(variant.first))}</option>
          </select>
        </label>
      )}
      {state.you && state.status === "waiting" && (
        <ClockSelect
          variant={variant.id}
          value={choices.terms?.clock ?? null}
          on_change={(clock) => void change({ terms: { ...choices.terms, clock } })}
        />
      )}
    </section>
  );
}
