import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { small_budgets } from "../support/analysis.ts";
import { play, start_game, type Client, type Json } from "../support/client.ts";
import { first_admin, member, type Member } from "../support/club.ts";
import { granted } from "../support/members.ts";
import { engine_against_chance, online_member, replay_between } from "../support/moderation.ts";
import { eventually } from "../support/page_checks.ts";
import { Server } from "../support/server.ts";

describe("the comparison with the engine", () => {
  let server: Server;
  let moderator: Member;
  let players: [copier: Client, guesser: Client];
  const games: string[] = [];
  before(async () => {
    server = await Server.start({ env: small_budgets });
    moderator = await member(server, "Warden", "moderator");
    players = [await online_member(server, "Copier"), await online_member(server, "Guesser")];
    for (const [i, variant] of ["international", "english", "russian", "brazilian", "international"].entries()) {
      games.unshift(
        await replay_between(server, players, variant, await engine_against_chance(server, variant, i + 1)),
      );
    }
  });
  after(() => server.close());

  const read = (name: string) => granted(server, moderator, "GET", `/players/${name}/engine-match`);
  async function compared(name: string): Promise<Json[]> {
    await granted(server, moderator, "POST", `/players/${name}/engine-match`);
    await eventually(async () => (await read(name)).running, false);
    return (await read(name)).games;
  }
  function total(scores: Json[]) {
    const sum = (part: (score: Json) => number) => scores.reduce((all, score) => all + part(score), 0);
    const moves = sum((score) => score.moves);
    return { moves, share: sum((s) => s.matched) / moves, loss: sum((s) => s.loss * s.moves) / moves };
  }

  it("lists the recent games, newest first, and compares nothing until it is asked to", async () => {
    const { running, games: listed } = await read("Copier");
    assert.equal(running, false);
    assert.deepEqual(
      listed.map(({ game, side, opponent, player_score }: Json) => [game, side, opponent.name, player_score]),
      games.map((game) => [game, "white", "Guesser", null]),
    );
  });

  it("puts one who copies the engine clearly above one who plays at random, and is logged", async (t) => {
    const listed = await compared("Copier");
    const copier = total(listed.map((game) => game.player_score));
    const guesser = total(listed.map((game) => game.opponent_score));
    const figures = JSON.stringify({ copier, guesser });
    t.diagnostic(figures);
    assert.ok(copier.moves >= 10 && guesser.moves >= 10, figures);
    assert.ok(copier.share > guesser.share + 0.3, figures);
    assert.ok(copier.loss * 3 < guesser.loss, figures);
    // Each side has at most eight moves past the tenth ply.
    assert.ok(listed.every((game) => game.player_score.moves <= 8));

    const [{ action, by, player }] = (await granted(server, await first_admin(server), "GET", "/site/log")).acts;
    assert.deepEqual([action, by.name, player.name], ["engine_match", "Warden", "Copier"]);
  });

  it("never takes in a game in play, one against the CPU, or one that was closed", async () => {
    const [copier] = players;
    const moves = (await granted(server, null, "GET", `/games/${games[0]}`)).moves.slice(0, 14).join(" ");
    const [running, closed] = [await start_game(server, {}, players), await start_game(server, {}, players)];
    for (const table of [running, closed]) await play(table, moves);
    await granted(server, moderator, "POST", `/games/${closed.game}/close`);
    const { game } = await copier.ok("create", { variant: "international", opponent: "bot", level: 1, color: "white" });
    await copier.ok("move", { game, ply: 0, move: "32-28" });
    await copier.next("move", (event) => event.game === game && event.ply === 2);
    await copier.ok("resign", { game });
    assert.deepEqual(
      (await compared("Copier")).map((each) => each.game),
      games,
    );

    await running.black.ok("resign", { game: running.game });
    const [newest] = await compared("Copier");
    assert.equal(newest.game, running.game);
    assert.ok(newest.player_score.moves <= 2);
  });

  it("keeps its figures through a kill, and shows the same ones from the other side", async () => {
    const before = (await read("Copier")).games;
    await server.kill();
    await server.restart();
    assert.deepEqual(
      (await read("Guesser")).games.map((game: Json) => [game.opponent_score, game.player_score]),
      before.map((game: Json) => [game.player_score, game.opponent_score]),
    );
  });
});
