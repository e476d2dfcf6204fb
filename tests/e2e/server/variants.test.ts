// Each variant has ratings and tournaments, and Spanish has a second name.
import assert from "node:assert/strict";
import { test } from "node:test";
import { run_command } from "../support/archive.ts";
import { start_game, type Json } from "../support/client.ts";
import { api } from "../support/club.ts";
import { as_admin, granted } from "../support/members.ts";
import { blitz } from "../support/online.ts";
import { checked_server, game_in_play, new_players } from "../support/tournament_server.ts";
import { online, play_plies, play_to, table_of, Tournament } from "../support/tournaments.ts";

const server = await checked_server();
const read = (path: string) => granted(server, null, "GET", path);

test("a rated game in each variant survives a restart, is found, and counts for that variant's rating", async () => {
  const ids: string[] = (await read("/variants")).variants.map(({ id }: Json) => id);
  const [winner, loser] = await new_players(server, 2);
  const played = [];
  for (const variant of ids) {
    const table = await start_game(server, { variant, rated: true, clock: blitz }, [winner, loser]);
    await play_plies(table, 4);
    await play_to(table, "white");
    played.push(await read(`/games/${table.game}`));
  }
  await server.restart();

  for (const { game, variant, fen, moves } of played) {
    const stored = await read(`/games/${game}`);
    assert.deepEqual([stored.variant, stored.fen, stored.moves, stored.result], [variant, fen, moves, "white"]);
    const found = (await read(`/games?variant=${variant}&result=white`)).games.map(({ id }: Json) => id);
    assert.deepEqual(found, [game], variant);
    const { history } = await read(`/players/${loser.player.id}/ratings?variant=${variant}`);
    assert.ok(history.length === 1 && history[0].rating < 1500, variant);
  }
  const { ratings } = await read(`/players/${winner.player.id}`);
  assert.deepEqual(
    ratings.map(({ variant, wins, rating, speeds }: Json) => [variant, wins, rating > 1500, speeds[0].speed]),
    ids.map((id) => [id, 1, true, "blitz"]),
  );
});

test("a Thai tournament, in which Black begins, is played online", async () => {
  const event = await Tournament.create(server, { ...online, variant: "thai", rated: true, rounds: 1 });
  const players = await new_players(server, 2);
  await event.enter(...players);
  await event.pair();
  const table = await table_of(await game_in_play(event, 1), players);
  const { variant, turn } = await table.white.state(table.game);
  assert.deepEqual([variant, turn], ["thai", "black"]);
  await play_to(table, "black");
  const { standings } = await event.until(({ status }) => status === "finished");
  assert.equal(standings[0].name, table.black.player.name);
  const pdn = await event.ok("GET", ".pdn");
  assert.match(pdn, /\[Result "1-0"\]/);
  assert.match(pdn, /\[GameType "31/);
});

test("a score sheet of Dameo may move a line of men", async () => {
  const event = await Tournament.create(server, { variant: "dameo", rounds: 1 });
  await event.enter("Ada", "Bea");
  await event.pair();
  await event.set_result(1, 1, "draw");
  await event.ok("PUT", "/rounds/1/boards/1/moves", { pdn: "1. d1-d4 e8-e5" });
  const { game } = (await event.read()).rounds[0].boards[0];
  assert.deepEqual((await read(`/games/${game}`)).moves, ["d1-d4", "e8-e5"]);
});

test("portuguese means spanish on the socket, over HTTP and on the command line", async () => {
  const variant = "portuguese";
  const [one, two] = await new_players(server, 2);
  await one.ok("seek", { variant, clock: blitz });
  await two.ok("seek", { variant: "spanish", clock: blitz });
  const { game, variant: paired } = await one.next("state");
  assert.equal(paired, "spanish");
  assert.deepEqual(await read(`/position?variant=${variant}`), await read("/position?variant=spanish"));
  assert.equal((await read(`/games?variant=${variant}&player=${one.player.id}`)).games[0].id, game);

  const { settings } = await (await Tournament.create(server, { variant })).read();
  assert.equal(settings.variant, "spanish");
  const seating = await as_admin(server, "POST", "/seatings", { variant, white: one.player.id, black: two.player.id });
  const seated = await run_command([
    "admin",
    "seat",
    "--db",
    server.db,
    one.player.id,
    two.player.id,
    "--variant",
    variant,
  ]);
  for (const id of [seating.game, seated.stdout.split(" ")[0]])
    assert.equal((await read(`/games/${id}`)).variant, "spanish");
});

test("the engine gives no advice in Russian on a position that two people have in Diagonal", async () => {
  const table = await start_game(server, { variant: "diagonal" });
  await play_plies(table, 7);
  const { fen } = await table.white.state(table.game);
  const { body } = await api(server, null, "GET", `/assessment?variant=russian&fen=${fen}`);
  assert.equal(body.key, "analysis.live_position");
});
