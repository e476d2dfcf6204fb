// Each minimum and maximum that the API descriptions give for a request is the server's own.
// Those of answers and events are checked on all traffic, in support/schemas.ts.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { resigned_game, small_budgets } from "../support/analysis";
import { many_games, run_command } from "../support/archive";
import { Client, http, start_game, type Json } from "../support/client";
import { sql } from "../support/faults";
import { asyncapi, openapi } from "../support/schemas";
import { Server } from "../support/server";
import { Tournament } from "../support/tournaments";

let server: Server;
before(async () => (server = await Server.start({ env: small_budgets })));
after(() => server.close());

test("each number in a query has the documented bounds", async () => {
  const player = await Client.hello(server);
  const finished = await resigned_game(player, ["32-28"]);
  const running = (await player.ok("create", { variant: "international", opponent: "local" })).game;
  const tournament = await Tournament.create(server);
  // Lists that are longer than any page.
  assert.equal((await run_command(["import", "--db", server.db, "-"], many_games(101))).status, 0);
  sql(
    server,
    `INSERT INTO players (id, name, kind) SELECT 'p' || value, 'p' || value, 1 FROM generate_series(1, 201);
     INSERT INTO ratings (player, variant, rating, deviation, volatility, rated_at, established_until, wins, draws, losses)
     SELECT 'p' || value, 0, 1500, 350, 0.06, 0, 0, 1, 0, 0 FROM generate_series(1, 201)`,
  );

  const tried: string[] = [];
  for (const [path, methods] of Object.entries<Json>(openapi.paths)) {
    for (const { name, in: place, schema, description } of methods.get?.parameters ?? []) {
      if (place !== "query" || schema.type !== "integer") continue;
      const what = `${path}?${name}`;
      const id = path.includes("/tournaments/") ? tournament.id : path.endsWith("/hint") ? running : finished;
      const ask = (value: number) => http(server, `${what.replace("{id}", id)}=${value}`, { token: player.token });
      tried.push(what);
      assert.equal(typeof schema.minimum, "number", `${what} has no minimum`);
      assert.equal((await ask(schema.minimum)).status, 200, what);
      assert.equal((await ask(schema.minimum - 1)).status, 400, what);
      if (schema.maximum === undefined) continue;

      const [most, more] = [await ask(schema.maximum), await ask(schema.maximum + 1)];
      assert.equal(most.status, 200, what);
      if (description?.includes("More counts as the maximum")) {
        for (const { body } of [most, more])
          assert.equal(Object.values(body).find(Array.isArray)?.length, schema.maximum, what);
      } else {
        assert.equal(more.status, 400, what);
      }
    }
  }
  assert.ok(tried.includes("/api/v1/games?limit") && tried.includes("/api/v1/leaderboard?limit"), String(tried));
});

/** Each bounded field of a schema, by its path, such as `clock.white.initial`. */
function bounded_fields(schema: Json, path: string[] = []): [string, Json][] {
  const own: [string, Json][] = ["minimum", "maximum", "minLength", "maxLength"].some((key) => key in schema)
    ? [[path.join("."), schema]]
    : [];
  return [
    ...own,
    ...[...(schema.allOf ?? []), ...(schema.oneOf ?? [])].flatMap((part) => bounded_fields(part, path)),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, part]) => bounded_fields(part, [...path, key])),
  ];
}

/** The fields that put `value` at `path`, with what else a clock needs. */
function fields_with(path: string, value: unknown): Json {
  const [name, ...inner] = path.split(".");
  if (name !== "clock") return { [name]: value };
  const allowance = { initial: 60, [inner.at(-1)!]: value };
  if (inner.length === 2) return { clock: { white: { initial: 60 }, black: { initial: 60 }, [inner[0]]: allowance } };
  return { clock: inner[0] === "days" ? { days: value } : allowance };
}

test("each field of a socket's request has the documented bounds", async () => {
  const { game, white, black } = await start_game(server);
  const others: Record<string, Json> = {
    create: { opponent: "bot" },
    challenge: { player: black.player.id },
    move: { move: "32-28" },
  };
  const tried: string[] = [];
  for (const shape of asyncapi.components.messages.request.payload.oneOf) {
    const type = shape.properties.type.const ?? shape.properties.type.enum[0];
    for (const [path, { minimum, maximum, minLength, maxLength }] of bounded_fields(shape)) {
      // A seek takes no odds at all.
      if (type === "seek" && /^clock\.(white|black)/.test(path)) continue;
      const is_refused = async (value: unknown) => {
        const fields = { game, variant: "international", ...others[type], ...fields_with(path, value) };
        return (await white.request(type, fields)).code === "bad_request";
      };
      const text = (length: number) => "x".repeat(length);
      for (const [bound, step, make] of [
        [minimum, -1, Number],
        [maximum, 1, Number],
        [minLength, -1, text],
        [maxLength, 1, text],
      ] as const) {
        if (bound === undefined) continue;
        tried.push(`${type} ${path}`);
        assert.equal(await is_refused(make(bound)), false, `${type} with ${path} at ${bound}`);
        assert.equal(await is_refused(make(bound + step)), true, `${type} with ${path} past ${bound}`);
      }
    }
  }
  for (const known of ["create level", "create clock.days", "move ply", "chat text"])
    assert.ok(tried.includes(known), known);
});
