import { Client, play, start_game, type Table } from "./client";
import { member } from "./club";
import { granted } from "./members";
import type { Server } from "./server";

/** A new account, on a socket. */
export async function online_member(server: Server, name: string, role?: string): Promise<Client> {
  return Client.hello(server, { token: (await member(server, name, role)).token });
}

/** A rated game that `winner` wins with White. */
export async function rated_win(server: Server, winner: Client, loser: Client): Promise<Table> {
  const table = await start_game(server, { rated: true, clock: { initial: 600 } }, [winner, loser]);
  await play(table, "32-28 19-23");
  await loser.ok("resign", { game: table.game });
  return table;
}

/**
 * The moves of a game in which both sides follow the engine for ten plies, and then only White does, while Black
 * plays as `seed` has it. They are found on one device, as a game between people gets no hints.
 */
export async function engine_against_chance(server: Server, variant: string, seed: number): Promise<string> {
  const player = await Client.hello(server);
  const { game } = await player.ok("create", { variant, opponent: "local" });
  let state = await player.state(game);
  while (state.ply < 26 && state.status === "playing") {
    const { ply, legal, turn } = state;
    seed = (seed * 48271) % 2147483647;
    const hinted = ply < 10 || turn === "white";
    const { move } = hinted ? await granted(server, player, "GET", `/games/${game}/hint`) : legal[seed % legal.length];
    await player.ok("move", { game, ply, move });
    state = await player.state(game);
  }
  await player.close();
  return state.moves.join(" ");
}

/** Plays those moves between two people. Black then resigns, unless the moves have ended the game. */
export async function replay_between(server: Server, players: [Client, Client], variant: string, moves: string) {
  const table = await start_game(server, { variant }, players);
  await play(table, moves);
  if ((await table.black.state(table.game)).status === "playing") await table.black.ok("resign", { game: table.game });
  return table.game;
}
