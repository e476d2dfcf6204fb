// Names variants, sides and pieces, and says what a screen reader hears of the board.
import board_text from "#text/board";
import type { Colour, Variant } from "../net/protocol";
import { listed } from "../text/language";
import { look_up } from "../text/look_up";
import type { Mark } from "./move_entry";
import { paint_of } from "./paint";
import type { Piece } from "./position";

export function variant_name({ id, name }: Variant): string {
  return look_up(board_text, `variant_${id}`) ?? name;
}

export function variant_with_size(variant: Variant): string {
  return board_text.name_with_size({ variant: variant_name(variant), columns: variant.size, rows: variant.rows });
}

export function side_name(variant: Variant, colour: Colour): string {
  return board_text[`side_${paint_of(variant, colour)}`];
}

export function piece_name(variant: Variant, { colour, king }: Piece): string {
  return board_text[`piece_${paint_of(variant, colour)}_${king ? "king" : "man"}`];
}

export function spoken_square(variant: Variant, square: string, piece?: Piece, mark?: Mark): string {
  const content = piece ? piece_name(variant, piece) : board_text.empty;
  return mark
    ? board_text.marked_square({ square, content, mark: board_text[`mark_${mark}`] })
    : board_text.square({ square, content });
}

export function spoken_army(side: string, men: string[], kings: string[]): string {
  const places = { side, men: listed(men), kings: listed(kings) };
  if (men.length > 0) return kings.length > 0 ? board_text.army(places) : board_text.army_of_men(places);
  return kings.length > 0 ? board_text.army_of_kings(places) : board_text.no_army(places);
}

/** "32 to 23 to 14". */
export function spoken_path([first = "", ...rest]: string[]): string {
  return rest.reduce((from, to) => board_text.path({ from, to }), first);
}

export function spoken_move(side: string, squares: string[], captures: string[], crowned: boolean): string {
  const move = { side, path: spoken_path(squares), captures: listed(captures), crowned };
  return captures.length > 0 ? board_text.spoken_capture(move) : board_text.spoken_step(move);
}

/** `line` has the squares from the rearmost man to the one that gets filled. */
export function spoken_line(side: string, line: string[], crowned: boolean): string {
  return board_text.spoken_line({ side, men: line.length - 1, path: spoken_path([line[0]!, line.at(-1)!]), crowned });
}
