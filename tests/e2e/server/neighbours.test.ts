// One client's bad manners are that client's own trouble.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { describe, it } from "node:test";
import { Client, http, play, start_game } from "../support/client";
import { own_server } from "../support/faults";

const opening = "32-28 19-23 28x19 14x23 37-32 10-14";
const timeout = 100_000;

describe("other players go on", () => {
  it("beside a spectator who stops reading, who may fall 256 KiB behind and is then cut", { timeout }, async (t) => {
    const server = await own_server(t, { env: { CROWNHEAD_LIMITS_CHAT_CHARACTERS: "4000" } });
    const table = await start_game(server);
    const { game, white } = table;
    const [deaf, talker] = [await Client.hello(server), await Client.hello(server)];
    await Promise.all([deaf.state(game), talker.state(game)]);
    await white.next("presence", ({ spectators }) => spectators === 2);
    const chat = (count: number, text = "😀".repeat(3000)) =>
      Promise.all(Array.from({ length: count }, () => talker.request("chat", { game, text })));

    await chat(1);
    const fitting = Math.floor((255 * 1024) / Buffer.byteLength(JSON.stringify(await deaf.next("chat"))));
    deaf.socket.pause();
    await chat(fitting);
    deaf.socket.resume();
    await deaf.state(game);
    assert.equal(deaf.events("chat").length, 1 + fitting);

    // The system's own buffers fill first, and they hold some megabytes.
    deaf.socket.pause();
    for (let sent = 0; white.events("presence").at(-1).spectators === 2; sent += 10) {
      assert.ok(sent < 3000, "it was never cut");
      await chat(10);
    }
    await play(table, opening);
    deaf.socket.terminate();
  });

  it("beside a client that sends hundreds of requests at once, and that gets every answer", async (t) => {
    const server = await own_server(t);
    const [table, busy] = [await start_game(server), await Client.hello(server)];
    const burst = Array.from({ length: 400 }, () => busy.ok("create", { variant: "international" }));
    await Promise.all([play(table, opening), ...burst]);
  });

  it("beside a half-open socket, whose player comes back on another", { timeout }, async (t) => {
    const server = await own_server(t, { env: { CROWNHEAD_LIMITS_AWAY_SECONDS: "3" } });
    const table = await start_game(server);
    const { game, white, black: lost } = table;
    await play(table, "32-28");
    const { seq } = await white.next("move");
    // As on a phone that has changed networks, nothing more is read, answered or closed.
    lost.socket.pause();
    t.after(() => lost.socket.terminate());
    await white.next("presence", (presence) => presence.seq === seq && !presence.black);

    const black = await Client.hello(server, { token: lost.token });
    await black.ok("join", { game });
    await white.next("presence", (presence) => presence.seq === seq && presence.black);
    await play({ game, white, black }, "19-23 28x19");
  });

  it("beside requests that come a byte at a time, which are cut however steadily they come", { timeout }, async (t) => {
    const server = await own_server(t, { env: { CROWNHEAD_LIMITS_REQUEST_SECONDS: "3" } });
    const table = await start_game(server);
    const beginnings = [
      "GET /healthz HTTP/1.1\r\nX: ",
      "POST /api/v1/sessions HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999\r\n\r\n",
    ];
    const cut = [];
    for (let i = 0; i < 100; i++) {
      const socket = connect(server.port, "127.0.0.1");
      await once(socket, "connect");
      socket.on("error", () => undefined).resume();
      socket.write(beginnings[i % 2]);
      const drip = setInterval(() => socket.write("x"), 200);
      cut.push(new Promise((done) => socket.on("close", () => done(clearInterval(drip)))));
    }
    await play(table, opening);
    assert.equal((await http(server, "/healthz")).status, 200);
    await Promise.all(cut);
  });

  it("beside a flood from their own address, whether or not it reads its answers", { timeout }, async (t) => {
    const server = await own_server(t, { rate_limits: true });
    const table = await start_game(server);
    const flooders = [await Client.hello(server), await Client.hello(server)];
    const request = JSON.stringify({ type: "watch", game: table.game });
    const refused = flooders[0].next("error", ({ code }) => code === "rate_limited");
    flooders[1].socket.pause();
    const flood = setInterval(() => {
      for (const { socket } of flooders)
        for (let i = 0; i < 200 && socket.bufferedAmount === 0; i++) socket.send(request);
    }, 5);
    try {
      await refused;
      flooders[0].socket.removeAllListeners("message");
      await play(table, opening);
      await play(await start_game(server), opening);
    } finally {
      clearInterval(flood);
      for (const { socket } of flooders) socket.terminate();
    }
  });

  it("while an address that holds all the connections it may is refused one more", async (t) => {
    const server = await own_server(t, {
      rate_limits: true,
      cluster: false,
      env: { CROWNHEAD_LIMITS_CONNECTIONS_PER_ADDRESS: "5" },
    });
    const table = await start_game(server);
    for (let i = 0; i < 3; i++) await Client.hello(server);
    await assert.rejects(Client.hello(server), /429/);
    await play(table, opening);
  });
});
