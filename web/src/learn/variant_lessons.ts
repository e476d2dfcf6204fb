// The lessons on what is special to one variant. Each has the id of its variant.
import { any, course, type Exercise, type Lesson } from "./lessons";

function lesson(variant: Lesson["id"], ...exercises: Omit<Exercise, "variant">[]): Lesson {
  return { id: variant, exercises: exercises.map((exercise) => ({ ...exercise, variant })) };
}

export const variant_lessons: Lesson[] = [
  lesson(
    "italian",
    { id: "italian_safe_king", fen: "W:W23:B4,K19,20", line: ["23x16"], tempts: ["23x14", "man_captures_king"] },
    { id: "italian_king_first", fen: "W:WK18,24:B4,20,22", line: ["18x27"], tempts: ["24x15", "king_captures_equal"] },
    { id: "italian_more_kings", fen: "W:WK19:B4,14,K23", line: ["19x28"], tempts: ["19x10", "more_kings"] },
    {
      id: "italian_king_sooner",
      fen: "W:WK27:BK13,15,22,K23",
      line: ["27x20x11"],
      tempts: ["27x18x9", "king_taken_sooner"],
      promises: { taken: 2 },
    },
    { id: "italian_fork", fen: "W:WK19:B10,11", line: ["19-14", "11-15", "14x5"], promises: { taken: 1 } },
  ),
  lesson(
    "spanish",
    {
      id: "spanish_quantity",
      fen: "W:W11:B14,K15,22",
      line: ["11x18x27"],
      tempts: ["11x20", "longer_capture"],
      promises: { taken: 2 },
    },
    { id: "spanish_quality", fen: "W:W10:B13,K14,31", line: ["10x19"], tempts: ["10x17", "more_kings"] },
    {
      id: "spanish_bait",
      fen: "W:WK2,14:B19,23,27",
      line: ["2-20", "23x16", "14x23x30"],
      promises: { taken: 2, crowned: true },
    },
  ),
  lesson(
    "pool",
    { id: "pool_choice", fen: "B:W15,K16,22,29:B1,2,11", line: ["11x20"], promises: { taken: 1 } },
    {
      id: "pool_passes",
      fen: "B:W26,27,29:B24",
      line: ["24x31x22"],
      tempts: ["24x31", "capture_must_go_on"],
      promises: { taken: 2, crowned: false },
    },
    {
      id: "pool_waits",
      fen: "B:W17,27:B24",
      line: ["24x31"],
      tempts: ["24x31x13", "capture_cannot_go_on"],
      promises: { taken: 1, crowned: true },
    },
    { id: "pool_thirteen", fen: "B:WK13:BK1,K5,28", line: ["28-32"], promises: { crowned: true, draw_in: 26 } },
  ),
  lesson(
    "czech",
    {
      id: "czech_king_first",
      fen: "W:WKc5,f2:Bb6,g3,g5",
      line: ["c5xa7"],
      tempts: ["f2xh4xf6", "king_captures_first"],
      promises: { taken: 1 },
    },
    { id: "czech_free", fen: "W:We3:Bd2,d4,f4,f6", line: [any], tempts: ["e3xc1", "man_captures_backward"] },
    {
      id: "czech_bait",
      fen: "W:Wa1,a5,b2,b4,c3:Bc5,d6,Kh8",
      line: ["c3-d4", "h8xc3", "b2xd4xb6"],
      promises: { taken: 2 },
    },
  ),
  lesson(
    "thai",
    { id: "thai_lands", fen: "B:W4,18:BK32", line: ["32x14"], tempts: ["32x9", "king_lands_right_behind"] },
    {
      id: "thai_turns_back",
      fen: "B:W2,8,22:BK15",
      line: [any],
      tempts: ["15-19", "capture_compulsory"],
      promises: { taken: 2 },
    },
    { id: "thai_trap", fen: "B:WK4:B23,26,31", line: ["23-18", "4x22", "26x17"], promises: { reason: "no_pieces" } },
  ),
  lesson(
    "armenian",
    { id: "armenian_straight", fen: "W:We4:Bb7,d4,f5", line: ["e4xc4"], tempts: ["e4xg6", "no_diagonal_capture"] },
    {
      id: "armenian_flies_on",
      fen: "W:Wg6:Ba4,c8,e5,g7",
      line: [any],
      tempts: ["g6xg8", "capture_must_go_on"],
      promises: { taken: 3, crowned: true },
    },
    {
      id: "armenian_shot",
      fen: "W:Wa5,b5,c4,d4:Bd6,e5,e7,h6",
      line: ["c4-d5", "e5xc5", "b5xd5xd7xf7"],
      promises: { taken: 3 },
    },
  ),
  lesson(
    "dameo",
    { id: "dameo_column", fen: "W:We1,e2,e3:Bb7,g7", line: ["e1-e4"] },
    { id: "dameo_crown", fen: "W:Wc5,d6,e7:Ba7,h6", line: ["c5-f8"], promises: { crowned: true } },
    {
      id: "dameo_capture",
      fen: "W:Wf5:Bb7,e3,f4,g6",
      line: ["f5xf3xd3"],
      tempts: ["f5xh7", "no_diagonal_capture"],
      promises: { taken: 2 },
    },
    { id: "dameo_cover", fen: "W:Wc3,c4:Bc6,g7", line: ["c3-c5"] },
  ),
  lesson(
    "frysk",
    { id: "frysk_start", line: [any] },
    {
      id: "frysk_straight",
      fen: "W:W43,46:B2,24,33",
      line: ["43x23x25"],
      tempts: ["43-38", "capture_compulsory"],
      promises: { taken: 2 },
    },
    {
      id: "frysk_shot",
      fen: "W:W39,49:B23,37",
      line: ["39-33", "23x43", "49x38x36"],
      promises: { reason: "no_pieces" },
    },
    {
      id: "frysk_rest",
      fen: "W:W45,K47:B1,2",
      prelude: ["47-42", "1-6", "42-38", "2-7", "38-43", "6-11"],
      line: ["45-40"],
      tempts: ["43-48", "king_must_rest"],
    },
  ),
  lesson(
    "killer",
    { id: "killer_halts", fen: "W:WK50:B5,K33", line: ["50x28"], tempts: ["50x17", "king_halts_behind_king"] },
    {
      id: "killer_man_last",
      fen: "W:WK50:B16,19,K39",
      line: [any],
      tempts: ["50x33", "king_must_land"],
      promises: { taken: 2 },
    },
    { id: "killer_trap", fen: "W:WK45,K50:BK5", line: ["45-23", "5x28", "50x22"], promises: { reason: "no_pieces" } },
  ),
  lesson(
    "spantsiretti",
    { id: "spantsiretti_corner", fen: "W:WKj8:Ba7,b8", line: ["j8-c1"] },
    {
      id: "spantsiretti_flies_on",
      fen: "W:Wd6:Bb8,e7,i5",
      line: ["d6xf8xj4"],
      tempts: ["d6xf8", "capture_must_go_on"],
      promises: { taken: 2, crowned: true },
    },
    {
      id: "spantsiretti_shot",
      fen: "W:Wa1,b2,c3:Ba5,b8,e5,g7,i7",
      line: ["c3-b4", "a5xc3", "b2xd4xf6xh8xj6"],
      promises: { taken: 4, crowned: true },
    },
  ),
  lesson(
    "giveaway",
    { id: "giveaway_last", fen: "W:Wg3:Bb8,e5", line: ["g3-f4", "e5xg3"], promises: { reason: "no_pieces" } },
    { id: "giveaway_choice", fen: "W:We3:Bb6,d4,f4,h6", line: ["e3xg5", "h6xf4"], promises: { reason: "no_pieces" } },
    {
      id: "giveaway_all",
      fen: "W:Wb4,e3,g3:Bb6,h8",
      line: ["b4-c5", "b6xd4xf2xh4"],
      promises: { reason: "no_pieces", taken: 3 },
    },
  ),
  lesson(
    "diagonal",
    { id: "diagonal_trade", line: ["e3-d4", "c5xe3", "f2xd4"], guided: true, promises: { taken: 1 } },
    {
      id: "diagonal_crown",
      prelude: ["e3-d4", "c5xe3", "f2xd4", "f8-g7"],
      line: ["h6xf8"],
      tempts: ["d2-c3", "capture_compulsory"],
      promises: { taken: 1, crowned: true },
    },
    { id: "diagonal_far_row", fen: "W:Wa7,b4,g3:Be7,h6", line: ["a7-b8"], promises: { crowned: true } },
  ),
  lesson(
    "simple",
    { id: "simple_no_crown", fen: "W:We7:Bb6", line: [any], promises: { crowned: false } },
    {
      id: "simple_comes_back",
      fen: "W:Wa1,f8:Bb6,g5,g7",
      line: ["f8xh6xf4"],
      tempts: ["f8-e7", "capture_compulsory"],
      promises: { taken: 2 },
    },
    { id: "simple_last_move", fen: "W:Wf2,h2:Bc1,h4", line: ["h2-g3"], promises: { reason: "blocked" } },
  ),
];

export const all_lessons = [...course, ...variant_lessons];

export function lesson_of(variant: string): Lesson | undefined {
  return variant_lessons.find(({ id }) => id === variant);
}
