// The positions drawn on the rules and strategy pages. The tests hold each one to the server's rules.

export interface Diagram {
  /** By default, the variant's first position. */
  fen?: string;
  /** Every legal move, each drawn as an arrow. */
  moves?: string[];
  /** Moves that are played one after the other, at the press of a button. */
  line?: string[];
  /** The pieces that `moves` take. */
  takes?: string[];
}

export type Topic = "board" | "step" | "line" | "capture" | "choice" | "king" | "halt" | "crown" | "goal";
type Diagrams = Partial<Record<Topic, Diagram>>;

function diagram(fen: string, moves: string, takes?: string): Diagram {
  return { fen, moves: moves.split(" "), takes: takes?.split(" ") };
}

const international: Diagrams = {
  board: {},
  step: diagram("W:W33:B13", "33-28 33-29"),
  capture: diagram("W:W37:B23,24,32", "37x28x19x30", "32 23 24"),
  choice: diagram("W:W31,34:B19,27,29", "34x23x14", "29 19"),
  king: diagram("W:WK46:B23", "46x19 46x14 46x10 46x5", "23"),
  crown: diagram("W:W13:B7,8", "13x2x11", "8 7"),
};

const brazilian: Diagrams = {
  board: {},
  step: diagram("W:Wd4:Be7", "d4-c5 d4-e5"),
  capture: diagram("W:Wb2:Bc3,e5,g5", "b2xd4xf6xh4", "c3 e5 g5"),
  choice: diagram("W:Wc3,g3:Bb4,f4,f6", "g3xe5xg7", "f4 f6"),
  king: diagram("W:WKa1:Be5", "a1xf6 a1xg7 a1xh8", "e5"),
  crown: diagram("W:Wb6:Bc7,e7", "b6xd8xf6", "c7 e7"),
};

const english: Diagrams = {
  board: {},
  step: diagram("B:W26:B10", "10-14 10-15"),
  capture: diagram("B:W6,15,23:B10", "10x19x26", "15 23"),
  choice: diagram("B:W14,16,24:B9,12", "9x18 12x19x28", "14 16 24"),
  king: diagram("B:W29:BK15", "15-10 15-11 15-18 15-19"),
  crown: diagram("B:W26,27:B22", "22x31", "26"),
};

const turkish: Diagrams = {
  board: {},
  step: diagram("W:Wd4:Bc7,f7", "d4-c4 d4-d5 d4-e4"),
  capture: diagram("W:Wd3:Bd4,e5,f6", "d3xd5xf5xf7", "d4 e5 f6"),
  choice: diagram("W:Wb3,f3:Bb4,f4,f6", "f3xf5xf7", "f4 f6"),
  king: diagram("W:WKb2:Bb5,e7", "b2xb7xf7 b2xb7xg7 b2xb7xh7", "b5 e7"),
  crown: diagram("W:Wc6:Bc7,d8,g8", "c6xc8xe8", "c7 d8"),
};

const russian: Diagrams = {
  ...brazilian,
  choice: diagram("W:Wc3,g3:Bb4,f4,f6", "c3xa5 g3xe5xg7", "b4 f4 f6"),
  crown: diagram("W:Wb6:Bc7,f6", "b6xd8xg5 b6xd8xh4", "c7 f6"),
};

const frisian: Diagrams = {
  ...international,
  capture: diagram("W:W42:B23,32,29", "42x22x24x33", "32 23 29"),
  choice: diagram("W:W36,40:BK31,34", "36x27", "31"),
};

export const rule_diagrams: Record<string, Diagrams> = {
  international,
  brazilian,
  english,
  canadian: {
    board: {},
    step: diagram("W:W45:B16", "45-38 45-39"),
    capture: diagram("W:W50:B34,35,45", "50x39x28x41", "45 34 35"),
    choice: diagram("W:W44,47:B28,38,40", "47x34x23", "40 28"),
    king: diagram("W:WK67:B28", "67x23 67x17 67x12 67x6", "28"),
    crown: diagram("W:W15:B8,9", "15x2x13", "9 8"),
  },
  turkish,
  russian,
  frisian,
  antidraughts: { ...international, goal: { fen: "W:W33:B5,22", line: ["33-28", "22x33"] } },
  breakthrough: { ...international, goal: diagram("W:W9:B16,18,22,25", "9-3 9-4") },
  italian: {
    board: {},
    step: diagram("W:W19:B7", "19-14 19-15"),
    capture: diagram("W:W27:B14,22,K23", "27x18x11", "22 14"),
    choice: diagram("W:WK18,24:B13,20,K22", "18x27", "22"),
    king: diagram("W:WK19:B4", "19-14 19-15 19-22 19-23"),
    crown: diagram("W:W11:B5,6", "11x2", "6"),
  },
  spanish: {
    board: {},
    step: diagram("W:W14:B26", "14-18 14-19"),
    capture: diagram("W:W10:B6,13,21", "10x17x26", "13 21"),
    choice: diagram("W:W10,12:B13,K15", "12x19", "15"),
    king: diagram("W:WK1:B14", "1x19 1x23 1x28 1x32", "14"),
    crown: diagram("W:W21:B26,27", "21x30", "26"),
  },
  pool: {
    ...english,
    capture: diagram("B:W11,17,18:B8", "8x15x22x13", "11 18 17"),
    king: diagram("B:W18:BK4", "4x22 4x25 4x29", "18"),
    crown: diagram("B:W26,27:B22", "22x31x24", "26 27"),
  },
  czech: {
    ...brazilian,
    capture: diagram("W:Wc3:Bb2,d4,d6", "c3xe5xc7", "d4 d6"),
    choice: diagram("W:Wc3,Kf4:Bb4,b6,g3", "f4xh2", "g3"),
    crown: diagram("W:Wf6:Bc7,e7", "f6xd8", "e7"),
  },
  thai: {
    board: {},
    step: diagram("B:W7:B19", "19-15 19-16"),
    capture: diagram("B:W11,19,26:B23", "23x16x7", "19 11"),
    choice: diagram("B:W11,17,19:B22,24", "22x13 24x15x8", "17 19 11"),
    king: diagram("B:W15:BK29", "29x11", "15"),
    crown: diagram("B:W6,7:B11", "11x2", "7"),
  },
  armenian: {
    ...turkish,
    step: diagram("W:We4:Bc7,f7", "e4-d4 e4-d5 e4-e5 e4-f5 e4-f4"),
    crown: diagram("W:Wc6:Bc7,f8", "c6xc8xg8 c6xc8xh8", "c7 f8"),
  },
  dameo: {
    ...turkish,
    step: diagram("W:We4:Bc7,f7", "e4-d5 e4-e5 e4-f5"),
    line: { fen: "W:Wc1,c2,c3:Bf6,g7,h8", line: ["c1-c4", "h8-e5"] },
    capture: diagram("W:Wc3:Bc4,d5,e4", "c3xc5xe5xe3", "c4 d5 e4"),
    crown: diagram("W:Wc6:Bc7,d8,e7", "c6xc8xe8xe6", "c7 d8 e7"),
  },
  frysk: frisian,
  killer: { ...international, halt: diagram("W:WK47:BK33", "47x29", "33") },
  spantsiretti: {
    ...russian,
    king: diagram("W:WKc1:Bg5", "c1xh6 c1xi7 c1xj8", "g5"),
    crown: diagram("W:Wb6:Bc7,h4", "b6xd8xi3 b6xd8xj2", "c7 h4"),
  },
  giveaway: { ...russian, goal: { fen: "W:Wc3:Be5,h8", line: ["c3-d4", "e5xc3"] } },
  diagonal: russian,
  simple: { ...russian, crown: diagram("W:Wb8,f8:Be7,h6", "f8xd6", "e7") },
};

/** All are of International draughts. */
export const guide_diagrams = {
  centre: diagram("W:W26,28:B9", "26-21 28-22 28-23"),
  together: diagram("B:W28,32,33:B23", "23-29"),
  opposition: { fen: "B:W33:B23", line: ["23-28", "33x22"] },
  gaps: { fen: "W:W28,33,39:B7,17,19", line: ["28-23", "19x28", "33x22x11x2"] },
  trapped_king: { fen: "W:W38,41,42,46,48:BK5", line: ["38-32", "5x37", "42x31"] },
} satisfies Record<string, Diagram>;
