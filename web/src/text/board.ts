import type { Mark } from "../board/move_entry";
import type { Paint } from "../board/piece_art";
import { counted, listed } from "./grammar";

export const side_names: Record<Paint, string> = { white: "White", black: "Black", red: "Red" };

const mark_names: Record<Mark, string> = {
  target: "move here",
  step: "jump here and go on",
  victim: "would be taken",
  jumped: "jumped",
  ring: "marked",
  premove: "premove",
};

/** "2 pieces", or "1 to 3 pieces" where the player may choose. */
export function piece_count(fewest: number, most: number): string {
  return (fewest === most ? "" : `${fewest} to `) + counted(most, "piece", "pieces");
}

export const board_text = {
  board: "Draughts board.",
  cancel: "Cancel",
  cannot_move: "That piece has no move. The ringed pieces do.",
  must_capture: (fewest: number, most: number): string =>
    fewest > 1 && fewest === most
      ? `Capturing is compulsory in draughts, and here you must take ${most} pieces.`
      : "Capturing is compulsory in draughts: when you can jump a piece, you must.",
  must_take_most_value: (kings: number, men: number): string => {
    const haul = [kings && counted(kings, "king", "kings"), men && counted(men, "man", "men")].filter(Boolean);
    const rule = `Capturing is compulsory, and you must take what is worth most: ${haul.join(" and ")}.`;
    return kings > 0 || men > 1 ? `${rule} A king is worth just under two men.` : rule;
  },
  king_takes_first: "When captures are of equal value, a king must do the capturing.",
  king_must_rest: "That king has made three moves in a row. While you have men, another piece must move.",
  keep_jumping: "Keep jumping: choose the next square.",
  which_way: (square: string): string => `More than one capture ends on ${square}. Which way?`,
  square: (square: string, piece?: { paint: Paint; king: boolean }, mark?: Mark): string =>
    [square, piece ? `${side_names[piece.paint]} ${piece.king ? "king" : "man"}` : "empty", mark && mark_names[mark]]
      .filter(Boolean)
      .join(", "),
  army: (paint: Paint, men: string[], kings: string[]): string => {
    const groups = [men.length && `men on ${listed(men)}`, kings.length && `kings on ${listed(kings)}`];
    return `${side_names[paint]}: ${groups.filter(Boolean).join("; ") || "no pieces"}.`;
  },
};
