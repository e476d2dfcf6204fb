import type { Paint } from "../board/piece_art";
import { side_names } from "./board";

export const editor_text = {
  title: "Position editor",
  board: "Editor board. Enter places the chosen piece, 1 to 4 place each kind, and Delete empties the square.",
  pieces: "Pieces",
  piece: (paint: Paint, king: boolean): string => `${side_names[paint]} ${king ? "king" : "man"}`,
  remove: "Remove pieces",
  help: "Choose a piece, and then its squares. Choose a square again to empty it.",
  clear: "Clear",
  start: "Start position",

  position: "Position",
  to_move: "To move",
  fen: "FEN (the position as text)",
  load: "Load",
  not_a_fen: "What you pasted is not a FEN. One looks like W:W31,32,K45:B18,19.",

  play: "Play from here",
  ready: (side: string): string => `Ready. ${side} moves first.`,
  over: (reason: string): string => `This game would be over at once. ${reason}`,
  unsettled: "The FEN above is not on the board yet.",
  level: "CPU level",
  modes: { bot: "Play against the CPU", local: "Two players", online: "Invite a friend" },
};
