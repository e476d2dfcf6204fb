// The positions and solutions of the course. Their wording is in locales/en/lessons.json, under the same names.
import type lessons_text from "#text/lessons";

type Key = keyof typeof lessons_text;
type Stem<Keys, Ending extends string> = Keys extends `${infer Id}_${Ending}` ? Id : never;
/** An exercise shows ID_task first, ID_done on success, and any ID_slip after a try that is not the solution. */
type ExerciseId = Stem<Key, "task">;
type LessonId = Stem<Key, "title">;
/** A lesson of the course also has ID_summary. */
export type CourseLesson = Lesson & { id: Stem<Key, "summary"> };

export interface Exercise {
  id: ExerciseId;
  variant: string;
  /** By default, the variant's first position. */
  fen?: string;
  /** Played before the learner sits down, to run up a draw counter. */
  prelude?: string[];
  /** The learner's moves and the replies, in turn, as full paths. `any` is whichever legal move the learner likes. */
  line: string[];
  /** Draws each move to play as an arrow, unasked. */
  guided?: boolean;
  /** What the wording promises of the last position. The tests hold the server to it. */
  promises?: { reason?: string; crowned?: boolean; taken?: number; draw_in?: number };
  /** An illegal first move, and the key of the rule that refuses it. With this, ID_slip answers illegal tries. */
  tempts?: [move: string, rule: string];
}

export interface Lesson {
  id: LessonId;
  exercises: Exercise[];
}

export const any = "*";

/** Two kings that go round three and five squares, so that no position comes up a third time within 25 moves. */
function wandering(plies: number): string[] {
  const rounds = [
    [47, 42, 38],
    [4, 9, 13, 18, 22],
  ];
  return Array.from({ length: plies }, (_, ply) => {
    const round = rounds[ply % 2]!;
    const move = Math.floor(ply / 2);
    return `${round[move % round.length]}-${round[(move + 1) % round.length]}`;
  });
}

const variant = "international";

export const course: CourseLesson[] = [
  {
    id: "first-moves",
    exercises: [
      { id: "step", variant, line: [any] },
      { id: "jump", variant, fen: "W:W32,45:B6,28", line: ["32x23"], promises: { taken: 1 } },
      { id: "crown", variant, fen: "W:W9:B16", line: [any], promises: { crowned: true } },
    ],
  },
  {
    id: "compulsory-capture",
    exercises: [
      { id: "must_take", variant, fen: "W:W32,35,44,48:B3,13,27", line: ["32x21"], promises: { taken: 1 } },
      {
        id: "two_for_one",
        variant,
        fen: "W:W28,33,39:B5,17,19",
        line: ["28-23", "19x28", "33x22x11"],
        guided: true,
        promises: { taken: 2 },
      },
    ],
  },
  {
    id: "maximum-capture",
    exercises: [
      { id: "chain", variant, fen: "W:W43:B5,18,28,38", line: ["43x32x23x12"], promises: { taken: 3 } },
      { id: "most", variant, fen: "W:W31,34:B1,19,27,29", line: ["34x23x14"], promises: { taken: 2 } },
      { id: "king_is_one", variant, fen: "W:W37,39:B24,K32,34", line: ["39x30x19"], promises: { taken: 2 } },
      { id: "free_choice", variant: "russian", fen: "W:Wc3,g3:Bb4,b8,f4,f6", line: [any] },
    ],
  },
  {
    id: "capturing-backward",
    exercises: [
      { id: "backward", variant, fen: "W:W23:B5,28", line: ["23x32"], promises: { taken: 1 } },
      { id: "there_and_back", variant, fen: "W:W37:B1,23,24,32", line: ["37x28x19x30"], promises: { taken: 3 } },
      { id: "forward_only", variant: "english", fen: "B:W10,19,29:B15", line: ["15x24"], promises: { taken: 1 } },
    ],
  },
  {
    id: "flying-kings",
    exercises: [
      { id: "fly", variant, fen: "W:WK46:B6,16", line: ["46-5"] },
      { id: "from_afar", variant, fen: "W:WK46:B6,28", line: [any], promises: { taken: 1 } },
      { id: "turn_the_corner", variant, fen: "W:WK46:B1,24,32", line: [any], promises: { taken: 2 } },
      { id: "short_king", variant: "english", fen: "B:W18,19,32:BK22", line: ["22x15x24"], promises: { taken: 2 } },
    ],
  },
  {
    id: "crowning-in-a-capture",
    exercises: [
      { id: "passes", variant, fen: "W:W13:B7,8,25", line: ["13x2x11"], promises: { taken: 2, crowned: false } },
      {
        id: "passes_brazilian",
        variant: "brazilian",
        fen: "W:Wb6:Bc7,e7,h6",
        line: ["b6xd8xf6"],
        promises: { taken: 2, crowned: false },
      },
      {
        id: "flies_on",
        variant: "russian",
        fen: "W:Wb6:Bc7,f6,h8",
        line: [any],
        promises: { taken: 2, crowned: true },
      },
      {
        id: "stops",
        variant: "english",
        fen: "B:W13,26,27:B22",
        line: ["22x31"],
        promises: { taken: 1, crowned: true },
      },
      {
        id: "crowned_last",
        variant: "turkish",
        fen: "W:Wc6:Bc7,d8,g8,h5",
        line: ["c6xc8xe8"],
        promises: { taken: 2, crowned: true },
      },
    ],
  },
  {
    id: "blocking",
    exercises: [
      { id: "block_one", variant, fen: "W:W36,37:B26", line: ["36-31"], promises: { reason: "blocked" } },
      { id: "block_two", variant, fen: "W:W34,35,41,47:B25,36", line: ["35-30"], promises: { reason: "blocked" } },
    ],
  },
  {
    id: "shots",
    exercises: [
      {
        id: "three_for_one",
        variant,
        fen: "W:W28,33,35,39,48:B4,7,15,17,19",
        line: ["28-23", "19x28", "33x22x11x2"],
        promises: { taken: 3, crowned: true },
      },
      {
        id: "opening_trap",
        variant,
        fen: "W:W28,31,32,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,15,16,17,18,19,20,23",
        line: ["28-22", "17x28", "34-29", "23x34", "32x23x14x25"],
        guided: true,
        promises: { taken: 3 },
      },
    ],
  },
  {
    id: "draws",
    exercises: [
      {
        id: "repetition",
        variant,
        fen: "W:W45,K47:BK4,6",
        line: ["47-42", "4-9", "42-47", "9-4", "47-42", "4-9", "42-47", "9-4"],
        guided: true,
        promises: { reason: "repetition" },
      },
      {
        id: "no_progress",
        variant,
        fen: "W:W45,K47:BK4,6",
        prelude: wandering(46),
        line: wandering(50).slice(46),
        guided: true,
        promises: { reason: "no_progress" },
      },
      {
        id: "king_against_king",
        variant,
        fen: "W:WK47:BK4",
        prelude: wandering(6),
        line: wandering(10).slice(6),
        guided: true,
        promises: { reason: "endgame_limit" },
      },
      { id: "long_diagonal", variant, fen: "W:WK36:BK1,K2,K16", line: ["36-41"], promises: { draw_in: 10 } },
    ],
  },
];
