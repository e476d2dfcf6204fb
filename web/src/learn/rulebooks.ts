// The sections and paragraphs that make up each variant's rules. What several variants share is written once.
import rulebooks_text from "#text/rulebooks";
import type { Topic } from "./diagrams";

/** A house rule is one that we chose, and is marked on the page. */
export type Paragraph = string | { house: string };

export interface Section {
  title: string;
  paragraphs: Paragraph[];
  figure?: { topic: Topic; caption: string };
}

export interface Rulebook {
  summary: string;
  sections: Section[];
}

function section(title: string, topic: Topic) {
  return (caption: string, ...paragraphs: string[]): Section => ({ title, paragraphs, figure: { topic, caption } });
}

const board = (...paragraphs: string[]) =>
  section(rulebooks_text.board_title, "board")(rulebooks_text.board_caption, ...paragraphs);
const moving = section(rulebooks_text.moving_title, "step");
const capturing = section(rulebooks_text.capturing_title, "capture");
const choosing = section(rulebooks_text.choosing_title, "choice");
const kings = section(rulebooks_text.kings_title, "king");
const crowning = section(rulebooks_text.crowning_title, "crown");
const winning = section(rulebooks_text.winning_title, "goal");

function draws(...limits: Paragraph[]): Section {
  return {
    title: rulebooks_text.draws_title,
    paragraphs: [rulebooks_text.repetition, ...limits, rulebooks_text.no_claims],
  };
}

const kings_only = (moves: number) => rulebooks_text.kings_only({ moves });

/** `from` and `to` are the ends of the long diagonal. */
function lone_king(from: number, to: number): string[] {
  return [rulebooks_text.lone_king, rulebooks_text.long_diagonal({ from, to })];
}

const russian_limits = [
  kings_only(15),
  rulebooks_text.russian_lone_king,
  rulebooks_text.russian_few_pieces,
  rulebooks_text.russian_long_diagonal,
];

const board_of_100 = board(rulebooks_text.dark_board({ size: 10, men: 20 }), rulebooks_text.notation_100);
const board_of_64 = board(rulebooks_text.dark_board({ size: 8, men: 12 }), rulebooks_text.notation_64);

const diagonal_step = moving(
  rulebooks_text.diagonal_step_caption,
  rulebooks_text.diagonal_step,
  rulebooks_text.crowned,
);

const both_ways = capturing(
  rulebooks_text.both_ways_caption,
  rulebooks_text.both_ways,
  rulebooks_text.compulsory,
  rulebooks_text.lifted_last,
);

const most_pieces = choosing(
  rulebooks_text.most_pieces_caption,
  rulebooks_text.most_pieces,
  rulebooks_text.king_counts_as_one,
);
const free_choice = choosing(rulebooks_text.free_choice_caption, rulebooks_text.free_choice);

const flying_kings = kings(rulebooks_text.flying_kings_caption, rulebooks_text.flight, rulebooks_text.landing);

const passes_through = crowning(rulebooks_text.passes_through_caption, rulebooks_text.passes_through);

const no_move_loses: Section = {
  title: rulebooks_text.winning_title,
  paragraphs: [rulebooks_text.no_move_loses],
};

const international_play = [diagonal_step, both_ways, most_pieces, flying_kings, passes_through];

export const rulebooks: Record<string, Rulebook> = {
  international: {
    summary: rulebooks_text.international_summary,
    sections: [board_of_100, ...international_play, no_move_loses, draws(kings_only(25), ...lone_king(5, 46))],
  },
  english: {
    summary: rulebooks_text.english_summary,
    sections: [
      board(rulebooks_text.english_board, rulebooks_text.english_notation),
      diagonal_step,
      capturing(
        rulebooks_text.english_capture_caption,
        rulebooks_text.english_capture,
        rulebooks_text.compulsory,
        rulebooks_text.lifted_last,
      ),
      free_choice,
      kings(rulebooks_text.english_king_caption, rulebooks_text.english_king),
      crowning(rulebooks_text.english_crown_caption, rulebooks_text.english_crown),
      no_move_loses,
      draws(kings_only(40)),
    ],
  },
  brazilian: {
    summary: rulebooks_text.brazilian_summary,
    sections: [
      board_of_64,
      ...international_play,
      no_move_loses,
      draws(...russian_limits, rulebooks_text.brazilian_limits),
    ],
  },
  canadian: {
    summary: rulebooks_text.canadian_summary,
    sections: [
      board(rulebooks_text.dark_board({ size: 12, men: 30 }), rulebooks_text.canadian_notation),
      ...international_play,
      no_move_loses,
      draws(kings_only(25), ...lone_king(6, 67)),
    ],
  },
  turkish: {
    summary: rulebooks_text.turkish_summary,
    sections: [
      board(rulebooks_text.turkish_board, rulebooks_text.turkish_notation),
      moving(rulebooks_text.turkish_step_caption, rulebooks_text.turkish_step, rulebooks_text.crowned),
      capturing(
        rulebooks_text.turkish_capture_caption,
        rulebooks_text.turkish_capture,
        rulebooks_text.compulsory,
        rulebooks_text.turkish_lifted_at_once,
      ),
      most_pieces,
      kings(
        rulebooks_text.turkish_king_caption,
        rulebooks_text.turkish_flight,
        rulebooks_text.landing,
        rulebooks_text.turkish_king_turns,
      ),
      crowning(rulebooks_text.turkish_crown_caption, rulebooks_text.turkish_crown),
      no_move_loses,
      draws(rulebooks_text.turkish_one_piece_each, {
        house: rulebooks_text.turkish_no_progress,
      }),
    ],
  },
  russian: {
    summary: rulebooks_text.russian_summary,
    sections: [
      board_of_64,
      diagonal_step,
      both_ways,
      free_choice,
      flying_kings,
      crowning(rulebooks_text.russian_crown_caption, rulebooks_text.russian_crown),
      no_move_loses,
      draws(...russian_limits),
    ],
  },
  frisian: {
    summary: rulebooks_text.frisian_summary,
    sections: [
      board_of_100,
      diagonal_step,
      capturing(
        rulebooks_text.frisian_capture_caption,
        rulebooks_text.frisian_capture,
        rulebooks_text.compulsory,
        rulebooks_text.lifted_last,
      ),
      choosing(
        rulebooks_text.frisian_choice_caption,
        rulebooks_text.frisian_most_value,
        rulebooks_text.frisian_king_first,
      ),
      kings(
        rulebooks_text.flying_kings_caption,
        rulebooks_text.frisian_flight,
        rulebooks_text.landing,
        rulebooks_text.frisian_king_rests,
      ),
      passes_through,
      no_move_loses,
      draws(rulebooks_text.frisian_lone_king, { house: kings_only(25) }),
    ],
  },
  antidraughts: {
    summary: rulebooks_text.antidraughts_summary,
    sections: [
      board_of_100,
      winning(
        rulebooks_text.antidraughts_goal_caption,
        rulebooks_text.antidraughts_goal,
        rulebooks_text.antidraughts_resigning,
      ),
      ...international_play,
      draws({ house: kings_only(25) }),
    ],
  },
  breakthrough: {
    summary: rulebooks_text.breakthrough_summary,
    sections: [
      board_of_100,
      winning(
        rulebooks_text.breakthrough_goal_caption,
        rulebooks_text.breakthrough_goal,
        rulebooks_text.breakthrough_other_endings,
      ),
      diagonal_step,
      both_ways,
      most_pieces,
      passes_through,
    ],
  },
};
