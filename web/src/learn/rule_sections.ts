// The kinds of section in a variant's rules, and the sections that several variants share.
import rulebooks_text from "#text/rulebooks";
import type { Topic } from "./diagrams";

/** A house rule is one that we chose, and is marked on the page. `in_order` is a numbered list. */
export type Paragraph = string | { house: string } | { in_order: string[] };

export interface Section {
  title: string;
  paragraphs: Paragraph[];
  figure?: { topic: Topic; caption: string };
}

export function section(title: string, topic: Topic): (caption: string, ...paragraphs: Paragraph[]) => Section {
  return (caption, ...paragraphs) => ({ title, paragraphs, figure: { topic, caption } });
}

export const board = (...paragraphs: string[]): Section =>
  section(rulebooks_text.board_title, "board")(rulebooks_text.board_caption, ...paragraphs);
export const moving = section(rulebooks_text.moving_title, "step");
export const capturing = section(rulebooks_text.capturing_title, "capture");
export const choosing = section(rulebooks_text.choosing_title, "choice");
export const kings = section(rulebooks_text.kings_title, "king");
export const crowning = section(rulebooks_text.crowning_title, "crown");
export const winning = section(rulebooks_text.winning_title, "goal");

export function draws(...limits: Paragraph[]): Section {
  return {
    title: rulebooks_text.draws_title,
    paragraphs: [rulebooks_text.repetition, ...limits, rulebooks_text.no_claims],
  };
}

export const kings_only = (moves: number): string => rulebooks_text.kings_only({ moves });

/** `from` and `to` are the ends of the long diagonal. */
export function lone_king(from: number, to: number): string[] {
  return [rulebooks_text.lone_king, rulebooks_text.long_diagonal({ from, to })];
}

export const russian_limits = [
  kings_only(15),
  rulebooks_text.russian_lone_king,
  rulebooks_text.russian_few_pieces,
  rulebooks_text.russian_long_diagonal,
];

export const board_of_100 = board(rulebooks_text.dark_board({ size: 10, men: 20 }), rulebooks_text.notation_100);
export const board_of_64 = board(rulebooks_text.dark_board({ size: 8, men: 12 }), rulebooks_text.notation_64);

export const diagonal_step = moving(
  rulebooks_text.diagonal_step_caption,
  rulebooks_text.diagonal_step,
  rulebooks_text.crowned,
);

export const both_ways = capturing(
  rulebooks_text.both_ways_caption,
  rulebooks_text.both_ways,
  rulebooks_text.compulsory,
  rulebooks_text.lifted_last,
);

export const most_pieces = choosing(
  rulebooks_text.most_pieces_caption,
  rulebooks_text.most_pieces,
  rulebooks_text.king_counts_as_one,
);
export const free_choice = choosing(rulebooks_text.free_choice_caption, rulebooks_text.free_choice);

export const flying_kings = kings(rulebooks_text.flying_kings_caption, rulebooks_text.flight, rulebooks_text.landing);

export const passes_through = crowning(rulebooks_text.passes_through_caption, rulebooks_text.passes_through);

export const no_move_loses: Section = {
  title: rulebooks_text.winning_title,
  paragraphs: [rulebooks_text.no_move_loses],
};

export const international_play = [diagonal_step, both_ways, most_pieces, flying_kings, passes_through];

export const turkish_board = board(rulebooks_text.turkish_board, rulebooks_text.turkish_notation);

export const frisian_rules = [
  diagonal_step,
  capturing(
    rulebooks_text.frisian_capture_caption,
    rulebooks_text.frisian_capture,
    rulebooks_text.compulsory,
    rulebooks_text.lifted_last,
  ),
  choosing(rulebooks_text.frisian_choice_caption, rulebooks_text.frisian_most_value, rulebooks_text.frisian_king_first),
  kings(
    rulebooks_text.flying_kings_caption,
    rulebooks_text.frisian_flight,
    rulebooks_text.landing,
    rulebooks_text.frisian_king_rests,
  ),
  passes_through,
  no_move_loses,
  draws(rulebooks_text.frisian_lone_king, { house: kings_only(25) }),
];

export const russian_play = [
  diagonal_step,
  both_ways,
  free_choice,
  flying_kings,
  crowning(rulebooks_text.russian_crown_caption, rulebooks_text.russian_crown),
];

export const crowned_and_stops = crowning(rulebooks_text.crowned_and_stops_caption, rulebooks_text.english_crown);

/** `lifted` says when the jumped pieces leave the board. */
export function forward_only(lifted: string): Section {
  return capturing(rulebooks_text.forward_caption, rulebooks_text.english_capture, rulebooks_text.compulsory, lifted);
}
