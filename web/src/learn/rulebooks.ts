// The sections that make up each variant's rules. What several variants share is in rule_sections.ts.
import rulebooks_text from "#text/rulebooks";
import {
  board,
  board_of_100,
  board_of_64,
  both_ways,
  capturing,
  choosing,
  crowned_and_stops,
  crowning,
  diagonal_step,
  draws,
  flying_kings,
  forward_only,
  free_choice,
  frisian_rules,
  international_play,
  kings,
  kings_only,
  lone_king,
  most_pieces,
  moving,
  no_move_loses,
  passes_through,
  russian_limits,
  russian_play,
  section,
  turkish_board,
  winning,
  type Section,
} from "./rule_sections";

export interface Rulebook {
  summary: string;
  sections: Section[];
}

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
      turkish_board,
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
      draws(rulebooks_text.turkish_one_piece_each, { house: rulebooks_text.turkish_no_progress }),
    ],
  },
  russian: {
    summary: rulebooks_text.russian_summary,
    sections: [board_of_64, ...russian_play, no_move_loses, draws(...russian_limits)],
  },
  frisian: {
    summary: rulebooks_text.frisian_summary,
    sections: [board_of_100, ...frisian_rules],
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
  italian: {
    summary: rulebooks_text.italian_summary,
    sections: [
      board(rulebooks_text.dark_board({ size: 8, men: 12 }), rulebooks_text.mirrored, rulebooks_text.italian_notation),
      diagonal_step,
      capturing(
        rulebooks_text.italian_capture_caption,
        rulebooks_text.italian_capture,
        rulebooks_text.compulsory,
        rulebooks_text.lifted_last,
      ),
      choosing(rulebooks_text.italian_choice_caption, rulebooks_text.italian_choice, {
        in_order: [
          rulebooks_text.italian_most_pieces,
          rulebooks_text.italian_with_a_king,
          rulebooks_text.italian_most_kings,
          rulebooks_text.italian_king_soonest,
        ],
      }),
      kings(rulebooks_text.english_king_caption, rulebooks_text.italian_king),
      crowned_and_stops,
      no_move_loses,
      draws(kings_only(40)),
    ],
  },
  spanish: {
    summary: rulebooks_text.spanish_summary,
    sections: [
      board(
        rulebooks_text.dark_board({ size: 8, men: 12 }),
        rulebooks_text.mirrored,
        rulebooks_text.spanish_notation,
        rulebooks_text.spanish_and_portuguese,
      ),
      diagonal_step,
      forward_only(rulebooks_text.lifted_last),
      choosing(
        rulebooks_text.spanish_choice_caption,
        rulebooks_text.spanish_choice,
        rulebooks_text.spanish_among_equals,
      ),
      flying_kings,
      crowned_and_stops,
      no_move_loses,
      draws(kings_only(20), rulebooks_text.spanish_lone_king),
    ],
  },
  pool: {
    summary: rulebooks_text.pool_summary,
    sections: [
      board(rulebooks_text.black_starts({ men: 12 }), rulebooks_text.pool_notation),
      diagonal_step,
      both_ways,
      free_choice,
      flying_kings,
      crowning(rulebooks_text.passes_through_caption, rulebooks_text.passes_through, rulebooks_text.pool_crown),
      no_move_loses,
      draws(kings_only(15), rulebooks_text.pool_lone_king),
    ],
  },
  czech: {
    summary: rulebooks_text.czech_summary,
    sections: [
      board_of_64,
      diagonal_step,
      forward_only(rulebooks_text.lifted_last),
      choosing(
        rulebooks_text.czech_choice_caption,
        rulebooks_text.czech_king_first,
        rulebooks_text.czech_otherwise_free,
        rulebooks_text.czech_no_huffing,
      ),
      flying_kings,
      crowned_and_stops,
      no_move_loses,
      draws(kings_only(15)),
    ],
  },
  thai: {
    summary: rulebooks_text.thai_summary,
    sections: [
      board(rulebooks_text.black_starts({ men: 8 }), rulebooks_text.thai_notation),
      diagonal_step,
      forward_only(rulebooks_text.turkish_lifted_at_once),
      free_choice,
      kings(
        rulebooks_text.thai_king_caption,
        rulebooks_text.flight,
        rulebooks_text.thai_landing,
        rulebooks_text.thai_king_turns,
      ),
      crowned_and_stops,
      no_move_loses,
      draws({ house: kings_only(40) }),
    ],
  },
  armenian: {
    summary: rulebooks_text.armenian_summary,
    sections: [
      turkish_board,
      moving(rulebooks_text.armenian_step_caption, rulebooks_text.armenian_step, rulebooks_text.crowned),
      capturing(
        rulebooks_text.turkish_capture_caption,
        rulebooks_text.turkish_capture,
        rulebooks_text.no_diagonal_capture,
        rulebooks_text.compulsory,
        rulebooks_text.turkish_lifted_at_once,
      ),
      most_pieces,
      kings(
        rulebooks_text.turkish_king_caption,
        rulebooks_text.eight_way_flight,
        rulebooks_text.landing,
        rulebooks_text.turkish_king_turns,
      ),
      crowning(rulebooks_text.armenian_crown_caption, rulebooks_text.russian_crown),
      no_move_loses,
      draws({ house: rulebooks_text.turkish_no_progress }, rulebooks_text.armenian_one_piece_each),
    ],
  },
  dameo: {
    summary: rulebooks_text.dameo_summary,
    sections: [
      board(rulebooks_text.dameo_board, rulebooks_text.turkish_notation),
      moving(rulebooks_text.turkish_step_caption, rulebooks_text.dameo_step, rulebooks_text.crowned),
      section(rulebooks_text.dameo_line_title, "line")(
        rulebooks_text.dameo_line_caption,
        rulebooks_text.dameo_line,
        rulebooks_text.dameo_line_entry,
        rulebooks_text.dameo_line_limits,
      ),
      capturing(
        rulebooks_text.dameo_capture_caption,
        rulebooks_text.dameo_capture,
        rulebooks_text.no_diagonal_capture,
        rulebooks_text.compulsory,
        rulebooks_text.lifted_last,
      ),
      most_pieces,
      kings(rulebooks_text.turkish_king_caption, rulebooks_text.eight_way_flight, rulebooks_text.landing),
      passes_through,
      no_move_loses,
      draws(kings_only(25), rulebooks_text.dameo_lone_king),
    ],
  },
  frysk: {
    summary: rulebooks_text.frysk_summary,
    sections: [
      board(rulebooks_text.dark_board({ size: 10, men: 5 }), rulebooks_text.frysk_start, rulebooks_text.notation_100),
      ...frisian_rules,
    ],
  },
  killer: {
    summary: rulebooks_text.killer_summary,
    sections: [
      board_of_100,
      section(rulebooks_text.killer_halt_title, "halt")(
        rulebooks_text.killer_halt_caption,
        rulebooks_text.killer_halt,
        rulebooks_text.killer_halt_limits,
      ),
      diagonal_step,
      both_ways,
      most_pieces,
      kings(
        rulebooks_text.flying_kings_caption,
        rulebooks_text.flight,
        rulebooks_text.landing,
        rulebooks_text.killer_exception,
      ),
      passes_through,
      no_move_loses,
      draws(kings_only(25), { house: rulebooks_text.killer_no_countdown }),
    ],
  },
  spantsiretti: {
    summary: rulebooks_text.spantsiretti_summary,
    sections: [
      board(rulebooks_text.spantsiretti_board, rulebooks_text.spantsiretti_notation),
      ...russian_play,
      no_move_loses,
      draws(kings_only(15), rulebooks_text.russian_lone_king, rulebooks_text.russian_few_pieces, {
        house: rulebooks_text.spantsiretti_no_long_diagonal,
      }),
    ],
  },
  giveaway: {
    summary: rulebooks_text.giveaway_summary,
    sections: [
      board_of_64,
      winning(
        rulebooks_text.antidraughts_goal_caption,
        rulebooks_text.giveaway_goal,
        rulebooks_text.antidraughts_resigning,
      ),
      ...russian_play,
      draws(kings_only(15), { house: rulebooks_text.giveaway_no_countdown }),
    ],
  },
  diagonal: {
    summary: rulebooks_text.diagonal_summary,
    sections: [
      board(
        rulebooks_text.dark_board({ size: 8, men: 12 }),
        rulebooks_text.diagonal_start,
        rulebooks_text.diagonal_forward,
        rulebooks_text.notation_64,
      ),
      ...russian_play,
      no_move_loses,
      draws(...russian_limits),
    ],
  },
  simple: {
    summary: rulebooks_text.simple_summary,
    sections: [
      board_of_64,
      moving(rulebooks_text.diagonal_step_caption, rulebooks_text.diagonal_step, rulebooks_text.simple_never_crowned),
      both_ways,
      free_choice,
      section(rulebooks_text.simple_far_row_title, "crown")(
        rulebooks_text.simple_far_row_caption,
        rulebooks_text.simple_far_row,
      ),
      no_move_loses,
      { title: rulebooks_text.draws_title, paragraphs: [rulebooks_text.simple_no_draws] },
    ],
  },
};
