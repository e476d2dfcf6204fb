// Who may make, see and enter a tournament, and what can be taken out of one.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Client, type Json } from "../support/client.ts";
import { api, member } from "../support/club.ts";
import { own_server } from "../support/faults.ts";
import { granted, members, new_group } from "../support/members.ts";
import { checked_server, game_in_play, new_players } from "../support/tournament_server.ts";
import { online, play_to, table_of, Tournament } from "../support/tournaments.ts";

const server = await checked_server();
const list_of = (count: number, first = 1) => Array.from({ length: count }, (_, i) => `Player ${first + i}`).join("\n");

async function is_listed(event: Tournament, who: { token: string } | null, query = ""): Promise<boolean> {
  const { tournaments } = await granted(server, who, "GET", `/tournaments${query}`);
  return tournaments.some(({ id }: Json) => id === event.id);
}

describe("entry", { concurrency: true }, () => {
  it("to an open event is for any account, once, and for nobody else", async () => {
    const event = await Tournament.create(server, { entry: "open" });
    const [ann, bob] = await new_players(server, 2);
    const own = { account: ann.player.id };
    await event.refused(401, "POST", "/players", own, null);
    await event.refused(403, "POST", "/players", {}, await Client.hello(server));
    await event.refused(403, "POST", "/players", own, bob);
    await event.refused(403, "POST", "/players", { name: "A friend" }, bob);
    await Promise.all([1, 2, 3].map(() => event.call("POST", "/players", own, ann)));
    const { entrant_count, you, code, online } = await event.read(ann);
    assert.deepEqual([entrant_count, you.account, code, online], [1, ann.player.id, undefined, undefined]);
    assert.deepEqual(
      [await is_listed(event, ann, "?mine=true"), await is_listed(event, bob, "?mine=true")],
      [true, false],
    );

    const route = `/players/${you.player}`;
    await event.refused(403, "PUT", route, { rating: 2500 }, ann);
    await event.refused(403, "PUT", route, { withdrawn: true }, bob);
    await event.refused(403, "DELETE", route, undefined, bob);
    await event.enter(bob);
    await event.pair();
    await event.refused(403, "PUT", "/rounds/1/boards/1", { result: "white" }, ann);
    await event.refused(403, "GET", "/log", undefined, ann);
    await event.ok("DELETE", route, undefined, ann);
    assert.equal((await event.read(ann)).you.withdrawn, true);
    assert.equal((await event.ok("POST", "/players", own, ann)).id, you.player);
  });

  it("to a closed or a finished event is refused", async () => {
    const [ann] = await new_players(server, 1);
    const own = { account: ann.player.id };
    await (await Tournament.create(server, { entry: "closed" })).refused(403, "POST", "/players", own, ann);
    const event = await Tournament.create(server, { entry: "open", rounds: 1 });
    await event.enter("Bob", "Cas");
    await event.set_results(await event.pair());
    await event.refused(409, "POST", "/players", own, ann);
    assert.deepEqual([await is_listed(event, null), await is_listed(event, null, "?status=finished")], [false, true]);
  });

  it("by code needs the code, and the event is listed only for its entrants", async () => {
    const event = await Tournament.create(server, { entry: "code" });
    const [ann, bob] = await new_players(server, 2);
    const { code } = await event.read();
    assert.ok(!JSON.stringify(await event.read(ann)).includes(code));
    await event.refused(403, "POST", "/players", { account: ann.player.id }, ann);
    assert.equal((await api(server, ann, "POST", "/tournaments/join", { code: "WRONG" })).status, 404);
    assert.equal(await is_listed(event, ann), false);
    assert.equal(
      (await granted(server, ann, "POST", "/tournaments/join", { code: ` ${code.toLowerCase()} ` })).id,
      event.id,
    );
    await event.ok("POST", "/players", { account: bob.player.id, code }, bob);
    assert.deepEqual([await is_listed(event, ann), (await event.read()).entrant_count], [true, 2]);
  });

  it("to a group's event is for its members, and others see nothing of it", async () => {
    const [leader, one, two, stranger] = await members(server, "Teacher", "PupilA", "PupilB", "Stranger");
    const group = await new_group(server, "Class", [leader], [one, two]);
    const event = await Tournament.create(server, {
      ...online,
      entry: "group",
      group,
      starts_at: "2040-01-01T10:00:00Z",
    });
    const { id } = await event.ok("POST", "/players", { account: one.player.id }, one);
    await event.ok("POST", "/list", { group });
    assert.deepEqual(Object.keys(await event.points()), ["PupilA", "PupilB"]);
    await event.pair();
    for (const route of ["", ".csv", ".pdn", ".ics", `/players/${id}`, "/rounds/1/boards/1/reasons"]) {
      await event.ok("GET", route, undefined, two);
      await event.refused(403, "GET", route, undefined, stranger);
      await event.refused(401, "GET", route, undefined, null);
    }
    await event.refused(403, "POST", "/players", { account: stranger.player.id }, stranger);
    await (
      await Client.hello(server, { token: stranger.token })
    ).refused("not_allowed", "tournament", { tournament: event.id });
    assert.deepEqual([await is_listed(event, one), await is_listed(event, stranger)], [true, false]);
  });

  it("reads a list as people type it, and says which lines it left out", async () => {
    const event = await Tournament.create(server);
    const known = await member(server, "Known");
    const lines = [
      "\ufeffZoë Müller, 1250",
      "",
      "  René  Lefèvre\t1100 ",
      "Jansen, Piet;987",
      "O'Neil (1432)",
      "Li Wei 1500",
      "3. Иван Петров",
      "known",
      "Zoë Müller",
      "x".repeat(300),
    ];
    const { rows } = await event.ok("POST", "/list", { text: lines.join("\r\n") });
    const entered = rows.filter(({ error }: Json) => !error);
    assert.deepEqual(
      entered.map(({ line, name, rating }: Json) => [line, name, rating]),
      [
        [1, "Zoë Müller", 1250],
        [3, "René Lefèvre", 1100],
        [4, "Jansen, Piet", 987],
        [5, "O'Neil", 1432],
        [6, "Li Wei", 1500],
        [7, "Иван Петров", null],
        [8, "Known", null],
      ],
    );
    assert.equal(entered.at(-1).account, known.player.id);
    assert.deepEqual(
      rows.filter(({ error }: Json) => error).map(({ line, id }: Json) => [line, id]),
      [
        [9, null],
        [10, null],
      ],
    );
    assert.equal((await event.read()).entrant_count, 7);
  });

  it("stops at 5,000, and at 200 in a round robin, with the limit in the refusal", async () => {
    for (const [system, most] of [
      ["swiss", 5000],
      ["round_robin", 200],
    ] as const) {
      const event = await Tournament.create(server, { system });
      const { rows } = await event.ok("POST", "/list", { text: list_of(most) });
      assert.equal(rows.filter(({ id }: Json) => id).length, most);
      const { status, body } = await event.call("POST", "/players", { name: "One more" });
      assert.deepEqual([status, body.message.replace(",", "").includes(most)], [409, true], body.message);
      const listed = await event.call("POST", "/list", { text: "One more" });
      assert.ok(listed.status === 409 || listed.body.rows[0].error);
      const page = await event.ok("GET", `?offset=${most - 2}&limit=5`);
      assert.deepEqual([page.entrant_count, page.standings.map(({ seed }: Json) => seed)], [most, [most - 1, most]]);
    }
  });
});

describe("the operator's limits", () => {
  it("bound the entrants, the unfinished events and how often an account enters", async (t) => {
    const env = {
      CROWNHEAD_LIMITS_ENTRANTS: "2",
      CROWNHEAD_LIMITS_TOURNAMENTS: "1",
      CROWNHEAD_LIMITS_ENTRIES_A_MINUTE: "2",
    };
    const strict = await own_server(t, { env, rate_limits: true });
    const event = await Tournament.create(strict, { entry: "code" });
    await assert.rejects(Tournament.create(strict), /: 429 /);
    await event.enter("Ann", "Bob");
    assert.match(await event.refused(409, "POST", "/players", { name: "Cas" }), /\b2\b/);

    const guesser = await member(strict, "Guesser");
    const guess = async () => (await api(strict, guesser, "POST", "/tournaments/join", { code: "WRONG" })).status;
    assert.deepEqual([await guess(), await guess(), await guess()], [404, 404, 429]);
  });
});

describe("settings", { concurrency: true }, () => {
  it("that make no sense are refused", async () => {
    for (const wrong of [
      { name: " " },
      { name: "x".repeat(101) },
      { system: "ladder" },
      { venue: "pub" },
      { rounds: 0 },
      { rounds: 101 },
      { tie_breaks: ["luck"] },
      { starts_at: "2040-02-30T10:00:00Z" },
      { starts_at: "2040-01-01T10:00" },
      { repeat: "weekly" },
      { time_zone: "Mars/Olympus" },
      { entry: "group" },
      { opening: "random" },
      { fen: "nonsense" },
      { team_boards: 41 },
      { system: "arena", duration: 4 },
    ]) {
      await assert.rejects(Tournament.create(server, wrong), /: 400 /, JSON.stringify(wrong));
    }
  });

  it("can be sent back as they were read, and the first round fixes the system", async () => {
    const [organiser] = await new_players(server, 1, "organiser");
    const event = await Tournament.create(server, { description: "Bring\na board" }, organiser);
    const change = async (fields: Json) => event.call("PUT", "", { ...(await event.read()).settings, ...fields });
    assert.equal((await change({ system: "keizer" })).status, 200);
    await event.enter("Ann", "Bob");
    await event.pair();
    for (const fixed of [{ system: "swiss" }, { variant: "russian" }]) assert.equal((await change(fixed)).status, 409);
    assert.equal((await change({ name: "Ladder" })).status, 200);
    const { name, settings } = await event.read();
    assert.deepEqual([name, settings.system, settings.description], ["Ladder", "keizer", "Bring\na board"]);

    for (const route of ["/rounds/2/boards/1", "/rounds/1/boards/2", "/rounds/1/boards/0"]) {
      await event.refused(404, "PUT", route, { result: "draw" });
    }
    await event.refused(400, "PUT", "/rounds/1/boards/1", { result: "draw", forfeit: true });
    await event.refused(403, "DELETE", "");
    await event.ok("DELETE", "", undefined, await member(server, "Chair", "admin"));
    await event.refused(404, "GET", "");
  });
});

describe("exports", { concurrency: true }, () => {
  it("keep awkward names as text", async () => {
    const name = `Coupe "d'été"; \\ 2040, ${"é".repeat(60)}`;
    const times = {
      starts_at: "2040-03-20T19:30:00+01:00",
      round_times: ["2040-03-20T18:30:00Z", "2040-03-27T17:30:00Z"],
    };
    const event = await Tournament.create(server, { name, description: "One\nEND:VEVENT", ...times });
    await event.enter('=1+1, "Zoë"', "Cas", "Back\\slash]", "Dee");
    await event.pair();
    await event.set_result(1, 1, "white");
    await event.set_result(1, 2, "white", { forfeit: true });
    await event.ok("PUT", "/rounds/1/boards/1/moves", { pdn: "1. 32-28 19-23" });

    const csv: string = await event.ok("GET", ".csv", undefined, null);
    assert.equal(csv.trim().split("\n").length, 5);
    assert.ok(csv.includes(`,"'=1+1, ""Zoë""",`), csv);

    const pdn: string = await event.ok("GET", ".pdn", undefined, null);
    const { games } = await granted(server, null, "POST", "/import", pdn);
    assert.equal(games.length, 1, pdn);
    const { tags, result, plies } = await granted(server, null, "GET", `/games/${games[0].id}`);
    const { Event, Round, Board, White, Black } = Object.fromEntries(tags);
    assert.deepEqual([Event, Round, Board, White, Black], [name, "1", "1", '=1+1, "Zoë"', "Back\\slash]"]);
    assert.deepEqual([result, plies.length], ["white", 2]);

    const ics: string = await event.ok("GET", ".ics", undefined, null);
    for (const line of ics.split("\r\n")) assert.ok(Buffer.byteLength(line) <= 75 && !/[\n\ufffd]/.test(line), line);
    const lines = ics.replaceAll("\r\n ", "").split("\r\n");
    const values = (key: string) =>
      lines.filter((line) => line.startsWith(`${key}:`)).map((line) => line.slice(key.length + 1));
    assert.ok(values("SUMMARY")[0].includes(name.replace(/[\\;,]/g, "\\$&")), ics);
    assert.deepEqual(values("DTSTART"), ["20400320T183000Z", "20400327T173000Z"]);
    assert.deepEqual([values("END"), new Set(values("UID")).size], [["VEVENT", "VEVENT", "VCALENDAR"], 2]);
    await (await Tournament.create(server)).refused(409, "GET", ".ics");
  });

  it("give an online game its event, and an entrant a card", async () => {
    const event = await Tournament.create(server, { ...online, name: "Open" });
    const players = await new_players(server, 2);
    const [white, black] = await event.enter(...players);
    await event.pair();
    await play_to(await table_of(await game_in_play(event, 1), players), "black");
    const pdn = await event.ok("GET", ".pdn");
    for (const tag of ['Event "Open"', 'Round "1"', 'Board "1"', 'Result "0-2"'])
      assert.ok(pdn.includes(`[${tag}]`), pdn);
    const { player, rounds, names } = await event.ok("GET", `/players/${black}`, undefined, null);
    assert.deepEqual([player.points, rounds[0].boards[0].result, names[white]], [2, "black", players[0].player.name]);
  });
});

describe("the topic", { concurrency: true }, () => {
  it("tells of each change with the top ten, whatever the field, until the event is deleted", async () => {
    const event = await Tournament.create(server);
    const watcher = await Client.hello(server);
    await watcher.ok("tournament", { tournament: event.id });
    const { state } = await watcher.next("tournament");
    assert.deepEqual([state.status, state.entrant_count], ["open", 0]);
    await event.ok("POST", "/list", { text: list_of(300) });
    const { boards } = await event.pair();
    await event.set_result(1, 150, "black");
    const told = await watcher.next("tournament", ({ standings }) => standings[0]?.points === 2);
    assert.deepEqual([told.standings.length, told.standings[0].player], [10, boards[149].black]);
    assert.equal(told.state.version, (await event.ok("GET", "?limit=1&rounds=none")).version);
    await event.ok("DELETE", "");
    await watcher.next("tournament", ({ removed }) => removed);
  });

  it("shows the games in play, and a socket follows at most ten events", async () => {
    const event = await Tournament.create(server, online);
    const players = await new_players(server, 2);
    await event.enter(...players);
    const watcher = await Client.hello(server);
    await watcher.ok("tournament", { tournament: event.id });
    await event.pair();
    const { boards } = await watcher.next("tournament", ({ playing }) => playing === 1);
    assert.deepEqual([boards[0].game, boards[0].white], [await game_in_play(event, 1), players[0].player.name]);

    const another = async () => watcher.request("tournament", { tournament: (await Tournament.create(server)).id });
    for (let followed = 1; followed < 10; followed++) assert.equal((await another()).type, "ok");
    assert.equal((await another()).type, "error");
    await watcher.ok("tournament", { tournament: event.id, on: false });
    assert.equal((await another()).type, "ok");
  });
});
