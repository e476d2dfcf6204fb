// Teams, matches, openings, simuls and schedules.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Client, start_game, type Json } from "../support/client.ts";
import { granted } from "../support/members.ts";
import { checked_server, game_in_play, new_players, points_of, results_of } from "../support/tournament_server.ts";
import { online, play_to, table_of, Tournament } from "../support/tournaments.ts";

const server = await checked_server();
const seats_of = ({ games }: Json) => games.map(({ white, black }: Json) => [white, black]);
const finished = ({ status }: Json) => status === "finished";

/** Gives the team's id, and then its players'. */
async function add_team(event: Tournament, name: string, players: (string | Client)[]): Promise<string[]> {
  const ids = [(await event.ok("POST", "/teams", { name })).id];
  for (const each of players) {
    const who = typeof each === "string" ? { name: each } : { account: each.player.id };
    ids.push((await event.ok("POST", "/players", { ...who, team: ids[0] })).id);
  }
  return ids;
}

describe("a team event", { concurrency: true }, () => {
  it("seats each team in board order, forfeits an empty seat, and counts match and board points", async () => {
    const event = await Tournament.create(server, { system: "round_robin", team_boards: 3 });
    const [north, n1, n2, n3, n4, n5] = await add_team(event, "North", ["N1", "N2", "N3", "N4", "N5"]);
    const [south, s1, s2] = await add_team(event, "South", ["S1", "S2"]);
    await event.refused(400, "POST", "/players", { name: "Nobody's" });
    await event.ok("PUT", `/players/${south}`, { players: [s2, s1] });
    const [board] = (await event.pair({ absent: [n1] })).boards;
    assert.deepEqual([board.white, board.black], [north, south]);
    assert.deepEqual(seats_of(board), [
      [n2, s2],
      [s1, n3],
      [n4, null],
    ]);
    assert.deepEqual(results_of({ boards: board.games }), [null, null, "white forfeit"]);

    const seat = "/rounds/1/boards/1/players";
    assert.ok((await event.call("PUT", seat, { white: s1, black: s2 })).status >= 400);
    assert.ok((await event.call("PUT", seat, { white: n3, black: s2 })).status >= 400, "N3 would play twice");
    await event.ok("PUT", seat, { white: n5, black: s2 });
    assert.equal((await event.set_result(1, 1, "draw")).result, null);
    assert.equal((await event.set_result(1, 1, "black", { nth: 2 })).result, "white");

    const { standings, members, entrant_count, status } = await event.read();
    const scores = standings.map(({ name, points, board_points }: Json) => [name, points, board_points]);
    assert.deepEqual(
      [scores, entrant_count, status],
      [
        [
          ["North", 2, 5],
          ["South", 0, 1],
        ],
        7,
        "finished",
      ],
    );
    const own = Object.fromEntries(members.map(({ name, points }: Json) => [name, points]));
    assert.deepEqual(own, { N1: 0, N2: 0, N3: 2, N4: 2, N5: 1, S1: 0, S2: 1 });
  });

  it("starts all the boards of an online match at once, and gives the odd team of a Swiss the bye", async () => {
    const event = await Tournament.create(server, { ...online, team_boards: 2, rounds: 1 });
    const players = await new_players(server, 4);
    const [north] = await add_team(event, "North", players.slice(0, 2));
    const [south] = await add_team(event, "South", players.slice(2));
    const [west] = await add_team(event, "West", ["W1", "W2"]);
    assert.equal((await event.pair()).bye, west);
    const games = [await game_in_play(event, 1, 1, 1), await game_in_play(event, 1, 1, 2)];
    for (const game of games) await play_to(await table_of(game, players), "white");
    await event.until(finished);
    assert.deepEqual(await points_of(event, [north, south, west]), [1, 1, 2]);
  });

  it("scores an arena's teams by their best players", async () => {
    const event = await Tournament.create(server, { system: "arena", team_boards: 1 });
    const [, ...north] = await add_team(event, "North", ["N1", "N2"]);
    await add_team(event, "South", ["S1", "S2"]);
    await event.pair();
    const { rounds } = await event.until(({ rounds }) => rounds[0].boards.length === 2);
    for (const { board, white } of rounds[0].boards) {
      await event.set_result(1, board, north.includes(white) ? "white" : "black");
    }
    const { standings, teams } = await event.read();
    const best = (team: string) => standings.find((row: Json) => row.team === team).points;
    assert.deepEqual([teams[0].name, teams[0].points, teams[1].points], ["North", 2, best(teams[1].player)]);
  });
});

describe("a pairing", { concurrency: true }, () => {
  it("is a micro-match of two games from one ballot, one after the other, scored as one", async () => {
    const settings = { ...online, variant: "english", opening: "random", micro_match: true, rounds: 1 };
    const event = await Tournament.create(server, settings);
    const players = await new_players(server, 4);
    await event.enter(...players);
    const { opening, boards } = await event.pair();
    assert.equal(opening.length, 3);
    const [{ white, black }] = boards;
    assert.deepEqual(seats_of(boards[0]), [
      [white, black],
      [black, white],
    ]);
    assert.equal(boards[0].games[1].playing, false);

    for (const [board, nth, result] of [
      [1, 1, "white"],
      [2, 1, "draw"],
      [1, 2, "draw"],
      [2, 2, "draw"],
    ] as const) {
      const table = await table_of(await game_in_play(event, 1, board, nth), players);
      const { moves, opening_plies } = await table.white.state(table.game);
      assert.deepEqual([moves, opening_plies], [opening, 3]);
      await play_to(table, result);
    }
    const { standings } = await event.until(finished);
    assert.equal(standings[0].player, white);
    const scores = standings.map(({ points, board_points }: Json) => `${points} ${board_points}`);
    assert.deepEqual(scores, ["2 3", "1 2", "1 2", "0 1"]);
  });

  it("begins from the theme, which cannot be rated", async () => {
    const theme = { ...online, fen: "W:W28,32,45:B6,13,19", moves: ["45-40"] };
    await assert.rejects(Tournament.create(server, { ...theme, rated: true }), /: 400 /);
    await assert.rejects(Tournament.create(server, { ...theme, moves: ["45-41"] }), /: 4\d\d /);
    const event = await Tournament.create(server, theme);
    const players = await new_players(server, 2);
    await event.enter(...players);
    await event.pair();
    const { initial_fen, moves, turn } = await players[0].state(await game_in_play(event, 1));
    assert.deepEqual([initial_fen, moves, turn], [theme.fen, ["45-40"], "black"]);
  });

  it("is told to its players, and is typed in if one of them is a mere name", async () => {
    const event = await Tournament.create(server, { ...online, name: "Mixed" });
    const players = await new_players(server, 4);
    await event.enter(...players.slice(0, 3));
    const visitor = await event.ok("POST", "/players", { name: "Visitor", rating: 1500 });
    await event.enter(players[3]);
    const { boards } = await event.pair();
    const { game } = await players[0].next("paired");
    const { tournament, you } = players[0].events("state", game)[0];
    assert.deepEqual([game, tournament, you], [await game_in_play(event, 1), event.id, "white"]);
    assert.deepEqual([boards[1].game, boards[1].games[0].playing], [null, false]);

    const told = async (who: Client) =>
      (await granted(server, who, "GET", "/account/notices")).notices
        .filter(({ tournament, text }: Json) => tournament === event.id && text === "Mixed")
        .map(({ kind, player }: Json) => [kind, player?.id]);
    assert.deepEqual(await told(players[0]), [["paired", players[2].player.id]]);
    assert.deepEqual(await told(players[1]), [["paired", `entrant-${visitor.id}`]]);
    assert.deepEqual(await told(players[3]), [["bye", undefined]]);
    assert.equal((await event.set_result(1, 2, "draw")).result, "draw");
  });

  it("calls a player who is busy when their game ends, and one who is away when they connect", async () => {
    const event = await Tournament.create(server, online);
    const [busy, away] = await new_players(server, 2);
    await event.enter(busy, away);
    const other = await start_game(server, { clock: online.clock }, [busy, await Client.hello(server)]);
    await away.close();
    await event.pair();
    const game = await game_in_play(event, 1);
    await busy.state(other.game);
    assert.deepEqual(busy.events("paired", game), []);

    await play_to(other, "draw");
    await busy.next("paired", (call) => call.game === game);
    assert.equal((await (await Client.hello(server, { token: away.token })).next("paired")).game, game);
  });

  it("of a simul has the host, with the extra time, on every board at once, a latecomer's too", async () => {
    const [host, ...guests] = await new_players(server, 4);
    const settings = { system: "simul", host: host.player.name, host_color: "alternate", host_extra: 60 };
    const event = await Tournament.create(server, { ...online, ...settings });
    const ids = await event.enter(guests[0], guests[1]);
    await event.pair();
    ids.push(...(await event.enter(guests[2])));
    const games = [await game_in_play(event, 1, 1), await game_in_play(event, 1, 2), await game_in_play(event, 1, 3)];
    const seats = [];
    for (const game of games) {
      const { you, clock } = await host.state(game);
      seats.push([you, clock[you], clock[you === "white" ? "black" : "white"]]);
      await play_to(await table_of(game, [host, ...guests]), "white");
    }
    assert.deepEqual(
      seats,
      ["white", "black", "white"].map((side) => [side, 660_000, 600_000]),
    );
    const ended = await event.until(finished);
    assert.deepEqual(await points_of(event, [ended.host, ...ids]), [4, 0, 2, 0]);
  });
});

describe("a schedule", { concurrency: true }, () => {
  it("in free order starts a game of any round once both its players have asked", async () => {
    const event = await Tournament.create(server, { ...online, system: "round_robin", order: "free" });
    const players = await new_players(server, 4);
    const ids = await event.enter(...players);
    await event.pair();
    const { rounds } = await event.read();
    assert.deepEqual(
      rounds.flatMap(({ boards }: Json) => boards.map(({ game }: Json) => game)),
      Array(6).fill(null),
    );

    const [white, black] = seats_of(rounds[2].boards[0])[0].map((id: string) => players[ids.indexOf(id)]);
    const start = "/rounds/3/boards/1/start";
    await event.refused(
      403,
      "POST",
      start,
      undefined,
      players.find((each) => each !== white && each !== black),
    );
    await event.ok("POST", start, undefined, white);
    const [asked] = (await event.ok("POST", start, undefined, white)).games;
    assert.deepEqual([asked.ready, asked.game], [rounds[2].boards[0].white, null]);
    const { notices } = await granted(server, black, "GET", "/account/notices");
    assert.equal(notices.filter(({ kind }: Json) => kind === "ready").length, 1);
    await event.ok("POST", start, undefined, black);
    await play_to(await table_of(await game_in_play(event, 3), players), "draw");
    assert.deepEqual((await event.read()).rounds.map(results_of), [
      [null, null],
      [null, null],
      ["draw", null],
    ]);
  });

  it("by correspondence starts every round at once", async () => {
    const settings = { venue: "online", system: "round_robin", order: "at_once", clock: { days: 3 } };
    const event = await Tournament.create(server, settings);
    const players = await new_players(server, 3);
    await event.enter(...players);
    await event.pair();
    const games = [await game_in_play(event, 3), await game_in_play(event, 2), await game_in_play(event, 1)];
    const { abort_in } = await players[0].state(games[0]);
    assert.ok(!(abort_in < 24 * 3600_000), `The first move is due in ${abort_in} ms.`);
    for (const game of games) await play_to(await table_of(game, players), "draw");
    assert.deepEqual(
      (await event.until(finished)).standings.map(({ points }: Json) => points),
      [2, 2, 2],
    );
  });

  it("pairs each automatic round, and waits for the organiser after one is taken back", async () => {
    const event = await Tournament.create(server, { ...online, system: "round_robin", automatic: true, interval: 0 });
    const players = await new_players(server, 3);
    await event.enter(...players);
    await event.pair();
    await play_to(await table_of(await game_in_play(event, 1), players), "white");
    const called_off = await game_in_play(event, 2);
    await event.ok("DELETE", "/rounds/2");
    const { held, round } = await event.read();
    assert.deepEqual([held, round], [true, 1]);
    assert.equal((await players[0].state(called_off)).abort_cause, "arbiter");

    await event.pair();
    for (const number of [2, 3]) await play_to(await table_of(await game_in_play(event, number), players), "white");
    await event.until(finished);
    const paired_by = (await event.log()).filter(({ action }) => action === "pair").map(({ by }) => by?.name);
    assert.deepEqual(paired_by, ["Head", undefined, "Head", undefined]);
  });

  it("begins an event at its time, and sets up its repeat", async () => {
    const event = await Tournament.create(server, { ...online, name: "Weekly", rounds: 1 });
    const players = await new_players(server, 2);
    await event.enter(...players);
    const starts = Math.ceil(Date.now() / 1000 + 2) * 1000;
    const schedule = { starts_at: new Date(starts).toISOString(), repeat: "weekly", automatic: true };
    await event.ok("PUT", "", { ...(await event.read()).settings, ...schedule });
    const table = await table_of(await game_in_play(event, 1), players);
    assert.ok(Date.now() >= starts);
    await play_to(table, "draw");

    const { next } = await event.until(({ next, status }) => next && status === "finished");
    const { name, status, starts_at, entrant_count, settings } = await granted(
      server,
      null,
      "GET",
      `/tournaments/${next}`,
    );
    assert.deepEqual([name, status, entrant_count, settings.repeat], ["Weekly", "open", 0, "weekly"]);
    assert.equal(Date.parse(starts_at) - starts, 7 * 24 * 3600_000);
  });

  it("keeps a repeat's time of day when summer time begins", async () => {
    const schedule = { starts_at: "2040-03-20T19:30:00+01:00", repeat: "weekly", time_zone: "Europe/Amsterdam" };
    const event = await Tournament.create(server, { ...schedule, rounds: 1 });
    await event.enter("Ann", "Bob");
    await event.set_results(await event.pair());
    const { next } = await event.until(({ next }) => next);
    const { starts_at } = await granted(server, null, "GET", `/tournaments/${next}`);
    assert.equal(Date.parse(starts_at), Date.parse("2040-03-27T19:30:00+02:00"));
  });
});
