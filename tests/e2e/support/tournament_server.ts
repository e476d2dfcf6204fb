// One server for all the tournaments of a test file.
import assert from "node:assert/strict";
import { after } from "node:test";
import { run_command } from "./archive.ts";
import type { Client, Json } from "./client.ts";
import { assert_sound } from "./faults.ts";
import { online_member } from "./moderation.ts";
import { Server } from "./server.ts";
import type { Tournament } from "./tournaments.ts";

/** When the file's tests are over, its database must pass `crownhead db check`. */
export async function checked_server(): Promise<Server> {
  const server = await Server.start();
  after(async () => {
    try {
      await server.stop();
      const { status, stdout, stderr } = await run_command(["db", "check", "--db", server.db]);
      assert.equal(status, 0, stdout + stderr);
      assert_sound(server);
    } finally {
      await server.close();
    }
  });
  return server;
}

let accounts_made = 0;

/** New accounts on sockets, whose names sort in this order. */
export function new_players(server: Server, count: number, role?: string): Promise<Client[]> {
  const names = Array.from({ length: count }, () => `player${1000 + accounts_made++}`);
  return Promise.all(names.map((name) => online_member(server, name, role)));
}

/** Waits until that game of a board is being played, and gives its id. */
export async function game_in_play(event: Tournament, round: number, board = 1, nth = 1): Promise<string> {
  const find = ({ rounds }: Json) => rounds[round - 1]?.boards[board - 1]?.games[nth - 1];
  return find(await event.until((document) => find(document)?.playing)).game;
}

/** The result of each board of a round, such as `white` or `black forfeit`. */
export function results_of({ boards }: Json): (string | null)[] {
  return boards.map(({ result, forfeit }: Json) => (forfeit ? `${result} forfeit` : result));
}

/** These entrants' points, to two places. */
export async function points_of(event: Tournament, entrants: string[]): Promise<number[]> {
  const { standings } = await event.read();
  return entrants.map((id) => +standings.find(({ player }: Json) => player === id).points.toFixed(2));
}
