// Tournaments that follow one another whatever is done to the server, with all that was ever shown of them.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Json } from "./client.ts";
import { first_admin, type Member } from "./club.ts";
import { sql } from "./faults.ts";
import { members } from "./members.ts";
import type { Server } from "./server.ts";
import { StubbornSocket } from "./stubborn_socket.ts";
import { online, Tournament } from "./tournaments.ts";

const usual = { ...online, variant: "russian", rated: true, automatic: true, interval: 0, wait: 600 };
const series = [
  { players: 5, settings: { system: "swiss", rounds: 2 } },
  { players: 3, settings: { system: "round_robin", micro_match: true } },
  { players: 4, settings: { system: "knockout" } },
  { players: 4, settings: { system: "arena" } },
  { players: 4, settings: { system: "round_robin", venue: "board" } },
];

/** Gives null if the server is down, or goes down before it has answered. */
function if_up<T>(call: Promise<T>): Promise<T | null> {
  return call.catch((error) =>
    error instanceof TypeError || /: 503 /.test(error.message) ? null : Promise.reject(error),
  );
}

const games_of = ({ rounds }: Json): Json[] =>
  rounds.flatMap(({ number, boards }: Json) =>
    boards.flatMap(({ board, games }: Json) => games.map((game: Json) => ({ ...game, round: number, board }))),
  );

/** Plays a few moves in each game, and resigns. */
class Entrant {
  readonly socket: StubbornSocket;
  private readonly sides = new Map<string, string>();

  constructor(
    circuit: Circuit,
    readonly account: Member,
  ) {
    const { server, random, faults, endings } = circuit;
    const socket = (this.socket = new StubbornSocket([server.ws_url], random, account.token));
    socket.on_fault = (fault) => faults.push(fault);
    socket.on_ready = () => this.sides.clear();
    socket.on_event = ({ type, game, you, result, turn, ply, legal }) => {
      if (!["state", "move", "end"].includes(type)) return;
      if (type === "state") this.sides.set(game, you);
      if (result) endings.set(game, result);
      if (result || turn !== this.sides.get(game) || !legal?.length) return;
      const resigns = ply >= 2 && random() < 0.4;
      const sent = socket.request(resigns ? "resign" : "move", resigns ? { game } : { game, ply, move: legal[0].move });
      void sent.then((answer) => answer.type === "ok" || this.sides.delete(game));
    };
  }

  follow(game: string): void {
    if (this.socket.ready && !this.sides.has(game)) void this.socket.request("watch", { game });
  }
}

/** After an event's first round, only the server pairs. So an event that is never finished has a round that was due. */
export class Circuit {
  /** Each broken promise, as a sentence. */
  readonly faults: string[] = [];
  /** The result of each game whose end a player has heard of. */
  readonly endings = new Map<string, string>();
  private readonly facts = new Map<string, string>();
  private readonly events: Tournament[] = [];
  private readonly entrants: Entrant[] = [];
  private readonly runs: Promise<unknown>[] = [];
  private stage: "running" | "closing" | "stopped" = "running";

  private constructor(
    readonly server: Server,
    readonly random: () => number,
  ) {}

  static async start(server: Server, random: () => number): Promise<Circuit> {
    const circuit = new Circuit(server, random);
    await first_admin(server);
    for (const [index, { players, settings }] of series.entries()) {
      const names = Array.from({ length: players }, (_, seat) => `entrant${index}_${seat}`);
      const field = (await members(server, ...names)).map((account) => new Entrant(circuit, account));
      circuit.entrants.push(...field);
      circuit.runs.push(
        circuit.run({ ...usual, ...settings }, field).catch((error) => circuit.faults.push(error.stack)),
      );
    }
    return circuit;
  }

  /** Waits until so many more games have ended. */
  async plays(games: number): Promise<void> {
    const wanted = this.endings.size + games;
    for (const late = Date.now() + 60_000; this.endings.size < wanted; await sleep(20)) {
      assert.deepEqual(this.faults.slice(0, 5), []);
      assert.ok(Date.now() < late, "The tournaments have come to a standstill.");
    }
  }

  stop(): void {
    this.stage = "stopped";
    for (const { socket } of this.entrants) socket.close();
  }

  /** Lets the events that have begun run to their end, and checks that all in them happened once. Gives their count. */
  async verify(): Promise<number> {
    this.stage = "closing";
    const give_up = setTimeout(() => this.stop(), 60_000);
    await Promise.all(this.runs).finally(() => clearTimeout(give_up));
    this.stop();
    assert.deepEqual(this.faults.slice(0, 5), []);
    for (const event of this.events) {
      const document = await event.read();
      const shown = JSON.stringify(document);
      assert.equal(document.status, "finished", `A round or a game that was due has not started: ${shown}`);
      const games = games_of(document);
      assert.ok(
        games.every(({ result, forfeit }) => result && !forfeit),
        shown,
      );
      const stored = sql(this.server, `SELECT id FROM games WHERE origin_id = '${event.id}' ORDER BY id`);
      assert.equal(
        stored,
        games
          .map(({ game }) => game)
          .sort()
          .join("\n"),
        `A game was started twice: ${shown}`,
      );
      if (document.system === "arena") continue;
      const paired = (await event.log()).filter(({ action }) => action === "pair").map(({ round }) => round);
      assert.deepEqual(
        paired,
        document.rounds.map(({ number }: Json) => number),
        `A round was paired twice: ${shown}`,
      );
      const played = document.standings.reduce((sum: number, row: Json) => sum + row.played, 0);
      assert.equal(played, 2 * games.length, `A result does not count once: ${shown}`);
    }
    return this.events.length;
  }

  private async run(settings: Json, field: Entrant[]): Promise<void> {
    do {
      const event = await if_up(this.begin(settings, field));
      await (event ? this.see_through(event, field) : sleep(50));
    } while (this.stage === "running");
  }

  private async begin(settings: Json, field: Entrant[]): Promise<Tournament> {
    const event = await Tournament.create(this.server, settings);
    await event.ok("POST", "/list", { accounts: field.map(({ account }) => account.player.id) });
    this.events.push(event);
    return event;
  }

  private async see_through(event: Tournament, field: Entrant[]): Promise<void> {
    for (; this.stage !== "stopped"; await sleep(40)) {
      const ended_before = new Map(this.endings);
      const document = await if_up(event.read());
      if (!document) continue;
      this.note(document, ended_before);
      const open = games_of(document).filter(({ result }) => !result);
      if (document.status === "finished" && open.length === 0) return;
      if (document.round === 0) await if_up(event.call("POST", "/rounds", { number: 1 }));
      if (document.system === "arena" && games_of(document).length >= (this.stage === "running" ? 6 : 1)) {
        await if_up(event.call("POST", "/finish"));
      }
      for (const { round, board, nth, white, black, game, playing } of open) {
        const seated = document.standings.filter(({ player }: Json) => player === white || player === black);
        for (const entrant of playing ? field : []) {
          if (seated.some(({ account }: Json) => account === entrant.account.player.id)) entrant.follow(game);
        }
        if (document.venue !== "board") continue;
        const typed = await if_up(event.set_result(round, board, this.random() < 0.5 ? "white" : "draw"));
        if (typed) this.hold(`${event.id} result ${round}.${board}.${nth}`, typed.result);
      }
    }
  }

  private note(document: Json, ended_before: Map<string, string>): void {
    const { id, version, rounds } = document;
    this.hold(
      `${id} version ${version}`,
      games_of(document).map(({ result }) => result),
    );
    for (let number = 1; number <= rounds.length + 1; number++)
      this.hold(`${id} round ${number}`, rounds[number - 1]?.number);
    for (const { round, board, nth, white, black, game, result } of games_of(document)) {
      const place = `${round}.${board}.${nth}`;
      this.hold(`${id} players ${place}`, [white, black]);
      this.hold(`${id} game ${place}`, game);
      this.hold(`${id} result ${place}`, ended_before.get(game) ?? result);
      this.hold(`${id} result ${place}`, result);
    }
  }

  /** What has once had a value must keep it. */
  private hold(what: string, value: unknown): void {
    const now = JSON.stringify(value ?? null);
    const before = this.facts.get(what) ?? "null";
    if (before !== "null" && before !== now) this.faults.push(`Tournament ${what} was ${before}, and then ${now}.`);
    this.facts.set(what, now);
  }
}
