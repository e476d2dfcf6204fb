import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { binary } from "./server";

export const sample_game = `[Event "Club night"]
[Date "2024.01.31"]
[White "alice"]
[Black "bob"]
[Result "2-0"]
[GameType "20"]

{Opening} 1. 32-28! {Solid [%clk 0:05:00]} 19-23 {[%clk 0:04:58]} (1... 18-23)
2. 28x19 14x23 *

`;

export const illegal_game = `[Event "Bad"]\n1. 32-28 19-23 2. 37-32 *\n\n`;

/** Games that differ in their Round tag. */
export function many_games(count: number, first = 1): string {
  return Array.from({ length: count }, (_, i) => `[Round "${first + i}"]\n${sample_game}`).join("");
}

/** Two kings go to and fro. Such games differ by their `round`. */
export function long_game(plies: number, round = 1): string {
  const moves = Array.from({ length: plies }, (_, ply) => ["50-45", "1-6", "45-50", "6-1"][ply % 4]);
  return `[Round "${round}"]\n[FEN "W:WK50:BK1"]\n${moves.join(" ")} *\n\n`;
}

/** Starts the program. `ended` gives its status and all that it printed. */
export function start_command(words: string[]) {
  const child = spawn(binary, words, { cwd: tmpdir() });
  let stdout = "";
  let stderr = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (stderr += text));
  // A command that ends early has not read all of its input.
  child.stdin.on("error", () => undefined);
  return { child, ended: once(child, "close").then(([status]) => ({ status, stdout, stderr })) };
}

export function run_command(words: string[], input: string | Buffer = "") {
  const { child, ended } = start_command(words);
  child.stdin.end(input);
  return ended;
}
