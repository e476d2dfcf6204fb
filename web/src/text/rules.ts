// The rules of each variant, in a player's words. A section that several variants share is written once.
import type { Topic } from "../learn/diagrams";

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

const board = (...paragraphs: string[]) => section("The board", "board")("Ready for the first move.", ...paragraphs);
const moving = section("Moving", "step");
const capturing = section("Capturing", "capture");
const choosing = section("When there is more than one capture", "choice");
const kings = section("Kings", "king");
const crowning = section("Reaching the far row in a capture", "crown");
const winning = section("Winning", "goal");

function draws(...limits: Paragraph[]): Section {
  const repetition = "It is a draw when the same position comes up for the third time, with the same side to move.";
  const claims = "Nobody has to claim these draws: the game ends by itself. Two players may also agree to a draw.";
  return { title: "Draws", paragraphs: [repetition, ...limits, claims] };
}

function dark_board(size: number, men: number): string {
  return `The board has ${size} by ${size} squares, and only the dark ones are used. Each side starts with ${men} pieces, called men. White moves first, and then the players take turns.`;
}

function kings_only(moves: number): string {
  return `It is a draw after ${moves} moves each in which only kings have moved and nothing was captured.`;
}

function lone_king(long_diagonal: string): string[] {
  return [
    "When one side has only a king, and the other has a king too, a countdown starts. Against three pieces it is 16 moves each. Against one or two it is 5 moves each. Nothing resets it, but a capture can shorten it.",
    `If the lone king stands on the long diagonal (${long_diagonal}) against three pieces, at most 5 moves each remain, even if it leaves again. Sites differ on this clause, and several leave it out.`,
  ];
}

const russian_limits = [
  kings_only(15),
  "When one side has only a king, and the other has a king too, a countdown starts. Against one or two pieces it is 5 moves each. Against three or more kings it is 15 moves each. Nothing resets it, but a capture can shorten it.",
  "When both sides have a king, it is a draw after 30 moves each with no capture or crowning if there are four or five pieces on the board, and after 60 moves each if there are six or seven.",
  "It is a draw when a lone king has had the long diagonal (a1 to h8) to itself for 5 moves each, against three pieces with a king among them. Sites differ on this clause, and several leave it out.",
];

const board_of_100 = board(
  dark_board(10, 20),
  "The dark squares are numbered 1 to 50, row by row from Black’s side. A step is written 32–28, and a capture 28×19.",
);
const board_of_64 = board(
  dark_board(8, 12),
  "Squares have a letter and a number, from a1 at White’s left to h8. A step is written c3–d4, and a capture d4×f6.",
);

const crowned = "A man that ends its move on the far row is crowned, and becomes a king.";
const diagonal_step = moving(
  "This man has two moves:",
  "A man steps one square diagonally forward, to an empty square. It never steps back.",
  crowned,
);

const compulsory =
  "Capturing is compulsory: if you can, you must. If the piece can jump again from where it lands, it must go on, all in one move.";
const lifted_last =
  "Jumped pieces leave the board only when the move is over. Until then they are in the way, and none can be jumped twice.";
const both_ways = capturing(
  "Two jumps forward and one back:",
  "A man captures by jumping over an enemy piece that is diagonally next to it, to the empty square just behind. It may jump forward or backward.",
  compulsory,
  lifted_last,
);

const most_pieces = choosing(
  "The man on the left could take only one, so White has to take two:",
  "You must play the capture that takes the most pieces. If several take the same number, you choose.",
  "A king counts as one piece, like a man, and a king has no better right to capture than a man has.",
);
const free_choice = choosing(
  "One piece or two, as you like:",
  "You may choose any capture, even one that takes fewer pieces. But you must play the one you choose to its end.",
);

const flight = "A king flies: it moves any distance along a clear diagonal, forward or backward.";
const landing =
  "It captures a piece at any distance, and may land on any empty square beyond it. If it can capture again from one of those squares, it must pick such a square. It cannot jump two pieces that stand right behind each other.";
const flying_kings = kings("The king chooses where to land:", flight, landing);

const passes_through = crowning(
  "The man touches the far row, and stays a man:",
  "A man that reaches the far row and can jump again must go on, as a man. It is crowned only if its move ends on that row.",
);

const no_move_loses: Section = {
  title: "Winning",
  paragraphs: [
    "You win when your opponent cannot move, because every piece is either captured or blocked. You also win if your opponent resigns, or runs out of time in a game with a clock.",
  ],
};

const international_play = [diagonal_step, both_ways, most_pieces, flying_kings, passes_through];

export const rulebooks: Record<string, Rulebook> = {
  international: {
    summary: "The game on a hundred squares. Men capture both ways, kings fly, and you must take the most.",
    sections: [board_of_100, ...international_play, no_move_loses, draws(kings_only(25), ...lone_king("5 to 46"))],
  },
  english: {
    summary: "Also called checkers. Men capture only forward, and kings go one square at a time.",
    sections: [
      board(
        "The board has 8 by 8 squares, and only the dark ones are used. Each side starts with 12 pieces, called men. Red moves first, and then the players take turns. Books and game files call that side Black.",
        "The dark squares are numbered 1 to 32, row by row from Red’s side. A step is written 11–15, and a capture 15×22.",
      ),
      diagonal_step,
      capturing(
        "Red takes two, and cannot take the man behind it:",
        "A man captures by jumping diagonally forward over an enemy piece next to it, to the empty square just behind. It never captures backward, but it may take a king.",
        compulsory,
        lifted_last,
      ),
      free_choice,
      kings("This king has four moves:", "A king steps and jumps like a man, but backward as well. It does not fly."),
      crowning(
        "Red is crowned and stops, so the second man is spared:",
        "A man that jumps to the far row is crowned, and its move ends there, even if a king could jump on.",
      ),
      no_move_loses,
      draws(kings_only(40)),
    ],
  },
  brazilian: {
    summary: "The International moves on the small board: quicker games, with the same flying kings.",
    sections: [
      board_of_64,
      ...international_play,
      no_move_loses,
      draws(
        ...russian_limits,
        "These are the limits of Russian draughts. A game that began on the first release of Crownhead keeps the limits of International draughts, with a1 to h8 as the long diagonal.",
      ),
    ],
  },
  canadian: {
    summary: "The International rules on the largest board, with thirty men a side and room for huge captures.",
    sections: [
      board(
        dark_board(12, 30),
        "The dark squares are numbered 1 to 72, row by row from Black’s side. A step is written 45–39, and a capture 39×28.",
      ),
      ...international_play,
      no_move_loses,
      draws(kings_only(25), ...lone_king("6 to 67")),
    ],
  },
  turkish: {
    summary: "No diagonals at all. Pieces go straight ahead and sideways, on every square of the board.",
    sections: [
      board(
        "The board has 8 by 8 squares, and all are used. Each side starts with 16 pieces, called men, on its second and third rows. White moves first, and then the players take turns.",
        "Squares have a letter and a number, from a1 at White’s left to h8. A step is written d3–d4, and a capture d4×d6.",
      ),
      moving(
        "This man has three moves:",
        "A man steps one square straight ahead, left or right, to an empty square. It never goes back, or diagonally.",
        crowned,
      ),
      capturing(
        "Forward, sideways and forward again:",
        "A man captures by jumping over an enemy piece ahead of it or beside it, to the empty square just behind. It never captures backward.",
        compulsory,
        "Each piece leaves the board as soon as it is jumped, which can open the way to another jump.",
      ),
      most_pieces,
      kings(
        "The king must land on b7 to go on, and then it may choose:",
        "A king flies: it moves any distance along a clear row or column, in any of the four directions.",
        landing,
        "Between two jumps it may turn left or right, but never straight back.",
      ),
      crowning(
        "It goes on as a man, cannot reach g8, and is crowned on e8:",
        "A man that reaches the far row and can jump sideways must go on, as a man. It is crowned when the move ends.",
      ),
      no_move_loses,
      draws("It is a draw when each side has one piece left, unless the side to move can capture.", {
        house:
          "It is a draw after 50 moves each with no capture and no man moving forward. A sideways step does not restart the count.",
      }),
    ],
  },
  russian: {
    summary: "Flying kings, a free choice of captures, and a man that can be crowned in the middle of a move.",
    sections: [
      board_of_64,
      diagonal_step,
      both_ways,
      free_choice,
      flying_kings,
      crowning(
        "Crowned on d8, it flies on at once:",
        "A man that jumps to the far row is crowned at once. If it can capture from there as a king, it must go on, in the same move.",
      ),
      no_move_loses,
      draws(...russian_limits),
    ],
  },
  frisian: {
    summary: "Pieces step diagonally, but capture in eight directions. Nothing is as safe as it looks.",
    sections: [
      board_of_100,
      diagonal_step,
      capturing(
        "Straight ahead, sideways, and diagonally back:",
        "A man captures by jumping over an enemy piece to the empty dark square behind it. It may jump in eight directions: along the diagonals, and also along its row and its column, where the next dark square counts as its neighbour.",
        compulsory,
        lifted_last,
      ),
      choosing(
        "A king is worth more than a man, so White has to take the king:",
        "You must play the capture that is worth the most. A king is worth more than one man, but just less than two.",
        "If a king and a man can make captures of the same worth, the king must do it. Otherwise, you choose among equals.",
      ),
      kings(
        "The king chooses where to land:",
        `${flight} When it captures, it may also fly along a row or a column.`,
        landing,
        "While you still have men, one king may not make more than three moves in a row without capturing. A capture, or a move by another piece, frees it again.",
      ),
      passes_through,
      no_move_loses,
      draws(
        "Two kings against a lone king have 7 moves each to finish the game. With one king against one, it is 2 moves each. Then it is a draw.",
        { house: kings_only(25) },
      ),
    ],
  },
  antidraughts: {
    summary: "International draughts upside down: give all your pieces away to win.",
    sections: [
      board_of_100,
      winning(
        "White gives up its last man, and wins:",
        "You win when it is your turn and you cannot move, because all your pieces are captured or blocked. Pieces move as in International draughts, and capturing is compulsory, so you can make your opponent take them.",
        "Resigning still loses, and so does running out of time.",
      ),
      ...international_play,
      draws({ house: kings_only(25) }),
    ],
  },
  breakthrough: {
    summary: "A race with the International rules: the first player to crown a king wins.",
    sections: [
      board_of_100,
      winning(
        "White is three men behind, and wins with either move:",
        "The first player to crown a king wins at once, however few men are left.",
        "You also win if your opponent cannot move, resigns or runs out of time. Men cannot wander for ever, so a game is drawn only if both players agree.",
      ),
      diagonal_step,
      both_ways,
      most_pieces,
      passes_through,
    ],
  },
};
