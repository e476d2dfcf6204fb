// Usage: npm run bench:bots [-- bullet [GAMES]]
// 200 games against level 5 each ask for a move every 2 s. It reports how long the CPU takes to answer, and
// what that load does to the moves of people. Quiet and loaded rounds alternate, so that both see the same machine.
// With `bullet`, 100 games of 1+0 against level 10 are played to their ends, while somebody keeps asking for hints.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import WebSocket from "ws";
import { Server } from "../e2e/support/server";

const bot_games = 200;
const level = 5;
const bot_period_ms = 2000;
const human_games = 20;
const human_period_ms = 100;
const rounds = 3;
const round_ms = 6000;

/** A socket that checks nothing against the API descriptions, as that would be most of what is measured. */
class Seat {
  /** The last position that was heard of. */
  board: any = null;
  token = "";
  private last_id = 0;
  private listeners = new Set<(message: any) => void>();

  private constructor(private socket: WebSocket) {
    socket.on("message", (data) => {
      const message = JSON.parse(String(data));
      if (message.type === "state" || message.type === "move") this.board = message;
      this.listeners.forEach((listener) => listener(message));
    });
  }

  static async open(url: string): Promise<Seat> {
    const seat = new Seat(new WebSocket(url));
    await once(seat.socket, "open");
    seat.token = (await seat.ask("hello")).token;
    return seat;
  }

  hear(test: (message: any) => boolean): Promise<any> {
    return new Promise((done) => {
      const listener = (message: any) => test(message) && this.listeners.delete(listener) && done(message);
      this.listeners.add(listener);
    });
  }

  async ask(type: string, fields: object = {}): Promise<any> {
    const id = ++this.last_id;
    this.socket.send(JSON.stringify({ type, id, ...fields }));
    const answer = await this.hear((message) => message.id === id);
    if (answer.type !== "ok") throw new Error(`${type}: ${answer.message}`);
    return answer;
  }

  /** Leaves the last game for a new one, as White. */
  async create(terms: object): Promise<string> {
    if (this.board) await this.ask("leave", { game: this.board.game });
    return (await this.ask("create", { variant: "international", color: "white", ...terms })).game;
  }

  move(): Promise<unknown> {
    const { game, ply, legal } = this.board;
    return this.ask("move", { game, ply, move: legal[Math.floor(Math.random() * legal.length)].move });
  }
}

/** Runs each turn once a period, evenly spread, for one round. A turn gives the time that it measured, if any. */
async function run_round(turns: (() => Promise<number | null>)[], period_ms: number): Promise<number[]> {
  const times: number[] = [];
  const start = performance.now();
  await Promise.all(
    turns.map(async (turn, i) => {
      for (let due = (i * period_ms) / turns.length; due < round_ms; due += period_ms) {
        await sleep(start + due - performance.now());
        const time = await turn();
        if (time !== null) times.push(time);
      }
    }),
  );
  return times;
}

/** Each turn is the time from sending a move to hearing the CPU's answer. */
async function game_against_cpu(url: string): Promise<() => Promise<number | null>> {
  const seat = await Seat.open(url);
  return async () => {
    if (!seat.board?.legal.length) await seat.create({ opponent: "bot", level });
    const { ply } = seat.board;
    const sent = performance.now();
    const [answer] = await Promise.all([
      seat.hear((event) => event.type === "move" && (event.ply === ply + 2 || event.legal.length === 0)),
      seat.move(),
    ]);
    return answer.ply === ply + 2 ? performance.now() - sent : null;
  };
}

/** Each turn is the time from sending a move until the opponent has it and the mover has the `ok`. */
async function game_between_people(url: string): Promise<() => Promise<number>> {
  const [white, black] = [await Seat.open(url), await Seat.open(url)];
  return async () => {
    if (!white.board?.legal.length) {
      if (black.board) await black.ask("leave", { game: black.board.game });
      const game = await white.create({});
      await Promise.all([white.hear((event) => event.status === "playing"), black.ask("join", { game })]);
    }
    const [mover, opponent] = white.board.turn === "white" ? [white, black] : [black, white];
    const sent = performance.now();
    await Promise.all([opponent.hear((event) => event.type === "move"), mover.move()]);
    return performance.now() - sent;
  };
}

function percentile(times: number[], share: number): number {
  return [...times].sort((a, b) => a - b)[Math.floor((times.length - 1) * share)];
}

function report(name: string, times: number[]): void {
  const at = (share: number) => percentile(times, share).toFixed(1);
  console.log(`${name}: ${times.length} moves; median ${at(0.5)}, p99 ${at(0.99)}, most ${at(1)} ms`);
}

/** The load has a process of its own, so that its work does not delay the people's timers. */
async function be_the_load(url: string): Promise<void> {
  const turns = await Promise.all(Array.from({ length: bot_games }, () => game_against_cpu(url)));
  process.on("message", async () => process.send?.(await run_round(turns, bot_period_ms)));
  process.on("disconnect", () => process.exit());
  process.send?.("ready");
}

async function measure(): Promise<void> {
  const server = await Server.start();
  const load = fork(fileURLToPath(import.meta.url), [server.ws_url]);
  const load_died = once(load, "exit").then(() => Promise.reject(new Error("The load stopped early.")));
  const from_load = async () => (await Promise.race([once(load, "message"), load_died]))[0];
  try {
    await from_load();
    const turns = await Promise.all(Array.from({ length: human_games }, () => game_between_people(server.ws_url)));
    const [quiet, loaded, cpu]: number[][] = [[], [], []];
    await run_round(turns, human_period_ms);
    for (let round = 0; round < rounds; round++) {
      quiet.push(...(await run_round(turns, human_period_ms)));
      load.send("go");
      const [people, answers] = await Promise.all([run_round(turns, human_period_ms), from_load()]);
      loaded.push(...people);
      cpu.push(...answers);
    }
    report(`CPU level ${level} in ${bot_games} games`, cpu);
    report("people, alone", quiet);
    report("people, beside the CPU games", loaded);
    console.log(`p99 of people, loaded / alone: ${(percentile(loaded, 0.99) / percentile(quiet, 0.99)).toFixed(2)}`);
  } finally {
    load.kill();
    await server.close();
  }
}

/** Answers each of the CPU's moves at once, which is the hardest on its clock. Gives the game's `end`. */
async function bullet_game(url: string, answers: number[]): Promise<{ result: string; reason: string }> {
  const seat = await Seat.open(url);
  const end = seat.hear((event) => event.type === "end");
  await seat.create({ opponent: "bot", level: 10, clock: { initial: 60, increment: 0 } });
  while (seat.board.legal.length > 0) {
    const { ply } = seat.board;
    const sent = performance.now();
    const answer = seat.hear((event) => event.type === "move" && event.ply === ply + 2);
    // The CPU's flag may fall at any moment, and the move is then refused.
    seat.move().catch((error: Error) => console.error(error.message));
    if ((await Promise.race([answer, end])).type === "end") break;
    answers.push(performance.now() - sent);
  }
  return end;
}

async function measure_bullet(games: number): Promise<void> {
  const server = await Server.start();
  try {
    const pupil = await Seat.open(server.ws_url);
    const hint = `${server.url}/api/v1/games/${await pupil.create({ opponent: "local" })}/hint`;
    const [answers, hints]: number[][] = [[], []];
    let [playing, refused] = [true, 0];
    const played = Promise.all(Array.from({ length: games }, () => bullet_game(server.ws_url, answers))).finally(
      () => (playing = false),
    );
    for (await sleep(500); playing; await sleep(500)) {
      const sent = performance.now();
      const response = await fetch(hint, { headers: { authorization: `Bearer ${pupil.token}` } });
      await response.text();
      if (response.ok) hints.push(performance.now() - sent);
      else refused++;
    }
    const flagged = (await played).filter(({ result, reason }) => reason === "timeout" && result !== "black");
    console.log(`CPU level 10 in ${games} games of 1+0: ${flagged.length} lost on time`);
    report("its answers", answers);
    report(`hints, with ${refused} refused`, hints);
  } finally {
    await server.close();
  }
}

const [mode, games = "100"] = process.argv.slice(2);
await (mode === "bullet" ? measure_bullet(Number(games)) : mode ? be_the_load(mode) : measure());
