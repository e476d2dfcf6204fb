// What the player last asked for in a new game.
import { other_side, type Colour, type GameState, type NewGame } from "../net/protocol";
import { offered_variant, variant_of } from "../net/variants";
import { terms_of } from "../play/clocks";
import { load, save } from "../storage";

export type Mode = "bot" | "local" | "online";

export const levels = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export interface Choices {
  variant: string;
  mode: Mode;
  level: number;
  /** Not a colour, because the colour that starts differs between variants. */
  side: "first" | "second";
  /** Those of an online game. They are never saved. */
  terms?: Pick<NewGame, "clock" | "rated" | "opening" | "private">;
}

export function saved_choices(): Choices {
  const saved = load<Choices>("choices", { variant: "international", mode: "bot", level: 2, side: "first" });
  return {
    ...saved,
    variant: offered_variant(saved.variant).id,
    level: levels.includes(saved.level) ? saved.level : 2,
  };
}

/** An online game is made only when asked for, so that mode is never the one that the page opens in. */
export function save_choices(choices: Choices): void {
  save("choices", { ...choices, terms: undefined, mode: choices.mode === "local" ? "local" : "bot" });
}

/** The choices that would give a game like this one. */
export function choices_of(state: GameState): Choices {
  const { variant, you, opponent, level } = state;
  const saved = saved_choices();
  if (!you) return { ...saved, variant };
  if (you === "both") return { ...saved, variant, mode: "local" };
  const side = you === variant_of(variant).first ? "first" : "second";
  return opponent === "bot"
    ? { variant, side, mode: "bot", level: level ?? saved.level }
    : { ...saved, variant, side, mode: "online", terms: { ...terms_of(state), private: state.private || undefined } };
}

export function recipe_of(choices: Choices, colour?: Colour): NewGame {
  const { id: variant, first } = variant_of(choices.variant);
  const color = colour ?? (choices.side === "first" ? first : other_side(first));
  if (choices.mode === "local") return { variant, opponent: "local" };
  if (choices.mode === "online") {
    const opening = variant === "english" ? choices.terms?.opening : undefined;
    return { ...choices.terms, opening, variant, color, invite_only: true };
  }
  return { variant, color, opponent: "bot", level: choices.level };
}

/** The fields of `create` that repeat the first `plies` of a game. */
export function history_of(state: GameState, plies: number): { fen?: string; moves: string[] } {
  const set_up = state.initial_fen !== variant_of(state.variant).start_fen;
  return { fen: set_up ? state.initial_fen : undefined, moves: state.moves.slice(0, plies) };
}
