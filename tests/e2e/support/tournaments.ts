// Running a tournament through the API, and playing its games.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client, Json, Table } from "./client.ts";
import { api, first_admin } from "./club.ts";
import { granted } from "./members.ts";
import type { Server } from "./server.ts";

type Caller = { token: string } | null;

/** Settings for games that the server starts, on a clock that no test runs down. */
export const online = { venue: "online", clock: { initial: 600, increment: 5 } };

/** One event. Its routes are named by what follows `/tournaments/ID`, and by default its organiser calls them. */
export class Tournament {
  constructor(
    readonly server: Server,
    readonly id: string,
    readonly organiser: { token: string },
  ) {}

  /** By default it is a Swiss on wooden boards, which the first admin organises. */
  static async create(server: Server, settings: Json = {}, organiser?: { token: string }): Promise<Tournament> {
    organiser ??= await first_admin(server);
    const usual = { name: "Club night", system: "swiss", variant: "international", venue: "board" };
    const { id } = await granted(server, organiser, "POST", "/tournaments", { ...usual, ...settings });
    return new Tournament(server, id, organiser);
  }

  call(method: string, route: string, body?: Json, who: Caller = this.organiser) {
    return api(this.server, who, method, `/tournaments/${this.id}${route}`, body);
  }

  ok(method: string, route: string, body?: Json, who: Caller = this.organiser): Promise<Json> {
    return granted(this.server, who, method, `/tournaments/${this.id}${route}`, body);
  }

  /** A call that must be refused with `status`. Gives the sentence. */
  async refused(status: number, method: string, route: string, body?: Json, who?: Caller): Promise<string> {
    const answer = await this.call(method, route, body, who);
    assert.equal(answer.status, status, `${method} ${route} ${JSON.stringify(body)}: ${JSON.stringify(answer.body)}`);
    return answer.body.message;
  }

  read(who?: Caller): Promise<Json> {
    return this.ok("GET", "", undefined, who);
  }

  /** Reads it until `test` passes. */
  async until(test: (document: Json) => unknown): Promise<Json> {
    for (const late = Date.now() + 30_000; ; await sleep(25)) {
      const document = await this.read();
      if (test(document)) return document;
      assert.ok(Date.now() < late, `Timed out waiting for ${test}: ${JSON.stringify(document)}`);
    }
  }

  /** Enters mere names and accounts, in this order. Gives the entrants' ids. */
  async enter(...players: (string | { player: Json })[]): Promise<string[]> {
    const ids = [];
    for (const each of players) {
      const body = typeof each === "string" ? { name: each } : { account: each.player.id };
      ids.push((await this.ok("POST", "/players", body)).id);
    }
    return ids;
  }

  /** Gives the new round. */
  pair(fields: Json = {}): Promise<Json> {
    return this.ok("POST", "/rounds", fields);
  }

  /** Gives the board. */
  set_result(round: number, board: number, result: string | null, fields: Json = {}): Promise<Json> {
    return this.ok("PUT", `/rounds/${round}/boards/${board}`, { result, ...fields });
  }

  /** Types in one result for each game of the round that had none. */
  async set_results(round: Json, result = "white"): Promise<void> {
    for (const { board, games } of round.boards) {
      for (const game of games) if (!game.result) await this.set_result(round.number, board, result, { nth: game.nth });
    }
  }

  /** Everybody's points, by name. */
  async points(): Promise<Record<string, number>> {
    return Object.fromEntries((await this.read()).standings.map(({ name, points }: Json) => [name, points]));
  }

  /** The newest acts, oldest first. */
  async log(): Promise<Json[]> {
    return (await this.ok("GET", "/log")).acts.reverse();
  }
}

/** A game that has started, with its two players, who are among `sockets`. */
export async function table_of(game: string, sockets: Client[]): Promise<Table> {
  const { players } = await sockets[0].state(game);
  const [white, black] = ["white", "black"].map((side) => sockets.find(({ player }) => player.id === players[side].id));
  assert.ok(white && black, `Somebody else plays in ${game}.`);
  return { game, white, black };
}

/** Plays the first legal move, so many times. */
export async function play_plies(table: Table, plies: number): Promise<void> {
  for (let played = 0; played < plies; played++) {
    const { ply, turn, legal } = await table.white.state(table.game);
    await (turn === "white" ? table.white : table.black).ok("move", { game: table.game, ply, move: legal[0].move });
  }
}

/** Each side makes a move, and then one resigns or they agree on a draw. */
export async function play_to(table: Table, result: "white" | "black" | "draw"): Promise<void> {
  const { game, white, black } = table;
  await play_plies(table, 2);
  if (result !== "draw") return void (await (result === "white" ? black : white).ok("resign", { game }));
  await white.ok("draw", { game, action: "offer" });
  await black.ok("draw", { game, action: "accept" });
}
