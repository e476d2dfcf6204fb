// The real server's refusals, as the page words them. It needs no browser.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { Refusal } from "../../../web/src/net/protocol.ts";
import { explain, load_server_text, word } from "../../../web/src/text/refusals.ts";
import { Client, http, play, start_game, type Json } from "../support/client.ts";
import { Server } from "../support/server.ts";

const variant = "international";

async function assert_told(client: Client, type: string, fields: Json, expected: RegExp): Promise<void> {
  const { code, message, key, args } = await client.request(type, fields);
  // Without the server's English, so that the sentence can only have come from the key.
  assert.match(explain(new Refusal(code, { key, args }, type)), expected, message);
}

describe("a refusal", () => {
  let server: Server;
  before(async () => (server = await Server.start({ rate_limits: true })));
  before(load_server_text);
  after(() => server.close());

  it("names what a player filled in as the page does", async () => {
    const { game, white } = await start_game(server);
    await assert_told(white, "chat", { game, text: "x".repeat(141) }, /^A message .* 140 characters/);
    await assert_told(await Client.connect(server), "hello", { name: "x".repeat(31) }, /^A name .* 30 characters/);
    const odds = { white: { initial: 0 }, black: { initial: 60 } };
    await assert_told(white, "create", { variant, clock: odds }, /^A clock can start with 1 second to 360 minutes/);
    await assert_told(white, "seek", { variant, clock: { initial: 60, increment: 601 } }, /^The increment can be 0/);
    await assert_told(white, "seek", { variant, clock: { days: 15 } }, /^A move can take 1 to 14 days/);
    await assert_told(white, "challenge", { variant, player: "hello token" }, /^There is no player "hello token"/);
    const line = { variant, opponent: "local", moves: ["32-28", "19-23", "1-7"] };
    await assert_told(white, "create", line, /^Move 2, 1–7: The piece on 1 belongs to the other side\.$/);
  });

  it("counts in moves, and says what became of an offer", async () => {
    const table = await start_game(server);
    const { game, white, black } = table;
    await play(table, "32-28 17-21");
    await white.ok("draw", { game, action: "offer" });
    await black.ok("draw", { game, action: "decline" });
    await assert_told(white, "draw", { game, action: "offer" }, /once in \d+ moves\.$/);
    await assert_told(white, "draw", { game, action: "cancel" }, /has been answered/);
    await assert_told(black, "takeback", { game, action: "accept" }, /has withdrawn that offer/);
    await assert_told(white, "move", { game, ply: 7, move: "37-32" }, /^The position changed/);
  });

  it("speaks of looking for a game, and of being logged in", async () => {
    const client = await Client.hello(server);
    const seek_of = (initial: number) => ({ variant, clock: { initial } });
    const { seek } = await client.ok("seek", seek_of(60));
    await assert_told(client, "accept_seek", { seek }, /against yourself/);
    await assert_told(client, "accept_seek", { seek: "999" }, /no longer waiting/);
    for (let initial = 61; (await client.request("seek", seek_of(initial))).type === "ok";) initial++;
    await assert_told(client, "seek", seek_of(59), /^You can look for at most \d+ games/);
    await assert_told(await Client.connect(server), "watch", { game: "x" }, /connection is not ready/);
    const { body } = await http(server, "/api/v1/account/turns");
    assert.match(explain(new Refusal(body.code, body)), /no longer logged in/);
  });

  it("of a game in a PDN file is worded as the server words it, with its place and its warnings", async () => {
    const body = [
      "1. 32-28 19-28 *",
      '[GameType "20"]\n1. 32-28 19-23 2. 37-32 *',
      '[GameType "50"]\n1. 21-18 *',
      '[GameType "20"]\n[Date "soon"]\n[Result "2-0"]\n1. 32-28 0-2',
    ].join("\n\n");
    const { games }: Json = await (await fetch(`${server.url}/api/v1/import`, { method: "POST", body })).json();
    for (const { error } of games.slice(0, 3)) assert.equal(word({ ...error, message: "" }), error.message);
    assert.equal(games[0].error.args.remark, "rules.pdn.fits_no_variant");
    const { doubts, warnings } = games[3];
    assert.equal(warnings.length, 2);
    assert.deepEqual(doubts.map(word), warnings);
  });

  it("is never passed on in the protocol's words", async () => {
    const client = await Client.hello(server);
    await assert_told(client, "hello", {}, /^Something went wrong/);
    await assert_told(client, "create", { variant, rated: "yes" }, /^Something went wrong/);
  });
});
