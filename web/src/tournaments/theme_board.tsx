import type { JSX } from "preact";
import tournament_text from "#text/tournament";
import { Board } from "../board/board";
import { useAnswer } from "../net/use_answer";
import { variant_of } from "../net/variants";
import { explain } from "../text/refusals";
import "./theme_board.css";

interface ThemeBoardProps {
  variant: string;
  fen?: string | null;
  moves?: string[];
}

/** The position from which each game starts, or what is wrong with it. */
export function ThemeBoard({ variant, fen, moves = [] }: ThemeBoardProps): JSX.Element | null {
  const { value, error } = useAnswer("GET /position", { query: { variant, fen, moves: moves.join(",") } });
  if (!value) return error ? <p class="fault">{explain(error)}</p> : null;
  return (
    <div class="theme-board">
      <Board variant={variant_of(variant)} fen={value.fen} label={tournament_text.theme} numbers={false} silent />
    </div>
  );
}
