// What RFC 9110 and RFC 9112 ask of a server.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { sign_in } from "../support/accounts";
import { http, until_health } from "../support/client";
import { lock, own_server, raw } from "../support/faults";
import { Server } from "../support/server";

let server: Server;
before(async () => (server = await Server.start()));
after(() => server.close());

const send = (line: string, fields: string[], body = "") =>
  raw(server, [line, ...fields, "Connection: close", "", body].join("\r\n"));
const host = "Host: club.example";
const status_of = (answer: string) => Number(answer.split(" ")[1]);
const handshake = [host, "Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="];

test("every answer has the Date", async () => {
  for (const [status, ask] of [
    [200, () => send("GET / HTTP/1.1", [host])],
    [200, () => send("HEAD /api/v1/variants HTTP/1.1", [host])],
    [204, () => send("OPTIONS * HTTP/1.1", [host])],
    [404, () => send("GET /api/v1/nothing HTTP/1.1", [host])],
    [400, () => raw(server, "nonsense\r\n\r\n")],
    [400, () => send("GET /ws HTTP/1.1", handshake)],
  ] as const) {
    const began = Date.now();
    const answer = await ask();
    assert.equal(status_of(answer), status, answer);
    const date = /\r\nDate: (.*)\r\n/.exec(answer)?.[1] ?? "";
    assert.equal(new Date(date).toUTCString(), date);
    assert.ok(Date.parse(date) > began - 2000 && Date.parse(date) <= Date.now(), date);
  }
});

test("a 401 says how to sign in", async () => {
  for (const answer of [
    await http(server, "/api/v1/sessions"),
    await http(server, "/api/v1/sessions", { token: "forged" }),
    await sign_in(server, "nobody"),
  ]) {
    assert.equal(answer.status, 401);
    assert.equal(answer.headers.get("www-authenticate"), 'Bearer realm="crownhead"');
  }
});

test("a 426 says what to upgrade to", async () => {
  for (const fields of [[host], [...handshake, "Sec-WebSocket-Version: 8"]]) {
    const answer = await send("GET /ws HTTP/1.1", fields);
    assert.equal(status_of(answer), 426);
    assert.match(answer, /\r\nUpgrade: websocket\r\n/);
    assert.match(answer, /\r\nConnection: .*Upgrade/);
  }
});

test("a 429 and a 503 say when to try again", async (t) => {
  const env = { CROWNHEAD_LIMITS_EXPORTS_A_MINUTE: "2" };
  const limited = await own_server(t, { rate_limits: true, env });
  const { token } = (await http(limited, "/api/v1/accounts", { body: { name: "alice", password: "correct horse" } }))
    .body;
  const download = () => http(limited, "/api/v1/account/games.pdn", { token });
  assert.equal((await download()).headers.get("retry-after"), null);
  await download();
  const refused = await download();
  assert.deepEqual([refused.status, refused.headers.get("retry-after")], [429, "30"]);

  const unlock = await lock(limited);
  try {
    const unserved = await sign_in(limited, "alice");
    assert.deepEqual([unserved.status, unserved.headers.get("retry-after")], [503, "1"]);
    await until_health(limited, 503);
    assert.equal((await http(limited, "/healthz")).headers.get("retry-after"), "1");
  } finally {
    await unlock();
  }
});

test("HTTP/1.1 needs exactly one Host that could be one", async () => {
  for (const fields of [[], [host, host], [host, "Host: other.example"], ["Host: a b"], ["Host: me@club.example"]]) {
    assert.match(await send("GET /api/v1/variants HTTP/1.1", fields), /^HTTP\/1.1 400[^]*Host header/, String(fields));
  }
  for (const fields of [["Host: [fd00::1]:8080"], ["Host: my_club:80"], ["Host:"]]) {
    assert.equal(status_of(await send("GET /api/v1/variants HTTP/1.1", fields)), 200, String(fields));
  }
  assert.equal(status_of(await send("GET /healthz HTTP/1.0", [])), 200);
  assert.equal(status_of(await send("GET /healthz HTTP/1.0", [host, host])), 400);
});

test("the only Transfer-Encoding is chunked, and what follows any other is not taken for a request", async () => {
  const chunks = "a\r\n1. 32-28 *\r\n0\r\n\r\n";
  const post = "POST /api/v1/import HTTP/1.1";
  assert.match(await send(post, [host, "Transfer-Encoding: Chunked"], chunks), /^HTTP\/1.1 200[^]*"plies":1/);
  for (const [line, fields, status] of [
    [post, ["Transfer-Encoding: gzip"], 400],
    [post, ["Transfer-Encoding: identity", "Content-Length: 0"], 400],
    [post, ["Transfer-Encoding: chunked, gzip"], 400],
    [post, ["Transfer-Encoding: chunked", "Content-Length: 0"], 400],
    [post, ["Transfer-Encoding: gzip, chunked"], 501],
    [post, ["Transfer-Encoding: gzip", "Transfer-Encoding: chunked"], 501],
    ["POST /api/v1/import HTTP/1.0", ["Transfer-Encoding: chunked"], 400],
  ] as const) {
    const answer = await raw(server, [line, host, ...fields, "", "GET /healthz HTTP/1.1", host, "", ""].join("\r\n"));
    assert.deepEqual(answer.match(/HTTP\/1\.1 \d+/g), [`HTTP/1.1 ${status}`], String(fields));
  }
});

test("an absolute target is served, and its host counts in place of the header's", async () => {
  const russian = await send("GET HTTP://[fd00::1]:80/api/v1/position?variant=russian HTTP/1.1", [host]);
  assert.match(russian, /^HTTP\/1.1 200[^]*"c3-d4"/);
  assert.match(await send("GET https://club.example?lang=nl HTTP/1.1", [host]), /^HTTP\/1.1 200[^]*<title>/);
  for (const target of ["http:///healthz", "http://me@club.example/healthz", "ftp://club.example/healthz", "*"]) {
    assert.equal(status_of(await send(`GET ${target} HTTP/1.1`, [host])), 400, target);
  }

  const from = (origin: string) =>
    send(
      "POST http://named.example/api/v1/import HTTP/1.1",
      [host, `Origin: ${origin}`, "Content-Length: 7"],
      "31-26 *",
    );
  assert.equal(status_of(await from("http://named.example")), 200);
  assert.equal(status_of(await from("http://club.example")), 403);
});
