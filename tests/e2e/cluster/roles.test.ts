import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it, test } from "node:test";
import { many_games, run_command } from "../support/archive";
import { Client, http, play, start_game } from "../support/client";
import { nats_server } from "../support/cluster";
import { own_server } from "../support/faults";
import { metric, metric_becomes } from "../support/metrics";
import { NatsTap } from "../support/nats_tap";
import { binary, Program, root } from "../support/program";
import { Server } from "../support/server";

describe("a cluster on a NATS with the smallest payload", () => {
  let server: Server;
  let tap: NatsTap;
  before(async () => {
    server = await Server.start({ cluster: true, env: { CROWNHEAD_LIMITS_IMPORT_SECONDS: "600" } });
    const cluster = server.cluster!;
    await cluster.stop();
    writeFileSync(join(server.dir, "nats.conf"), "max_payload: 256KB\n");
    cluster.nats.launch = nats_server(server.dir, ["--config", "nats.conf"]).launch;
    tap = await NatsTap.start(() => cluster.nats.port);
    cluster.options.route = () => tap.url;
    await cluster.start();
  });
  after(() => server.close().finally(() => tap.close()));

  it("subscribes once on each gateway, and publishes a move once, however many watch", async () => {
    const table = await start_game(server);
    const { game } = table;
    const watchers: Client[] = [];
    for (let i = 0; i < 10; i++) await (watchers[i] = await Client.hello(server)).ok("watch", { game });
    const count = (verb: string) =>
      tap.lines.filter((line) => line.startsWith(`${verb} crownhead.game.${game} `)).length;
    await watchers[0].next("presence", (event) => event.spectators === 10);

    const before = count("PUB");
    await table.white.ok("move", { game, ply: 0, move: "32-28" });
    for (const watcher of watchers) await watcher.next("move");
    assert.equal(count("PUB") - before, 1);
    assert.equal(count("SUB"), 2);
    for (const watcher of watchers)
      assert.equal((await watcher.next("heartbeat", (beat) => beat.games[game] > 1)).games[game], 2);

    for (const watcher of watchers) await watcher.close();
    await table.white.next("presence", (event) => event.seq === 2 && event.spectators === 0);
    await play(table, "19-23");
    assert.equal(tap.lines.filter((line) => line.startsWith("UNSUB")).length, 2);
  });

  it("puts no client's text in a subject", async () => {
    const client = await Client.hello(server, { name: "forged.>" });
    for (const game of ["forged", "*", ">", "forged.>", "x 1\r\nSUB forged 99"]) {
      for (const type of ["watch", "join"]) await client.refused("not_found", type, { game });
      assert.equal((await http(server, `/api/v1/games/${encodeURIComponent(game)}`)).status, 404);
    }
    const subjects = tap.lines.filter((line) => /^(PUB|SUB) /.test(line)).map((line) => line.split(" ")[1]);
    const known = /^(crownhead\.(core|bots\.[a-z]+|(game|gateway)\.\w{12})|_INBOX\..*)$/;
    assert.deepEqual(
      subjects.filter((subject) => !known.test(subject)),
      [],
    );
  });

  it("takes an import of 8 MiB through a gateway, and gives a long answer back", async () => {
    const comment = `{${"x".repeat(1400)}}`;
    const games = many_games(5000).replaceAll("{Opening}", comment);
    const body = games.padEnd(8 << 20, "\n");
    assert.equal(body.length, 8 << 20);
    const answer = await http(server, "/api/v1/import", { body });
    assert.equal(answer.status, 200, JSON.stringify(answer.body).slice(0, 200));
    assert.ok(Number(answer.headers.get("content-length")) > 256 << 10);
    assert.equal(answer.body.games.length, 5000);
    assert.ok((await http(server, `/api/v1/games/${answer.body.games.at(-1).id}.pdn`)).body.includes(comment));
    for (const gateway of server.cluster!.gateways) assert.equal(await metric(gateway, "crownhead_resyncs_total"), 0);
  });

  it("serves /healthz and /metrics in every role, and refuses a second core", async () => {
    const { core, gateways, workers, nats } = server.cluster!;
    for (const part of [core, ...gateways, ...workers]) assert.equal(await metric(part, "crownhead_healthy"), 1);
    await metric_becomes(core, "crownhead_gateways", 2);
    await assert.rejects(Client.connect(workers[0]), /404/);

    const second = ["serve", "--role", "core", "--nats", `127.0.0.1:${nats.port}`, "--port", "0"];
    const { status, stderr } = await run_command([...second, "--db", join(server.dir, "second.db")]);
    assert.equal(status, 1);
    assert.match(stderr, /^crownhead: Cannot use NATS: another core of the cluster crownhead is running on it\.\n$/);
  });
});

test("a role without NATS, and NATS without a role, stop the start", async () => {
  assert.match((await run_command(["serve", "--port", "0", "--role", "gateway"])).stderr, /needs NATS.*--nats/);
  assert.match((await run_command(["serve", "--port", "0", "--nats", "nats://127.0.0.1:1"])).stderr, /--role/);
});

test("credentials and TLS are settings, and wrong ones stop the start with a line that holds no secret", async (t) => {
  // Its end comes first, as a hook that fails skips those after it.
  const plain = nats_server(tmpdir());
  t.after(() => plain.kill());
  const server = await own_server(t, { cluster: true });
  const cluster = server.cluster!;
  await cluster.stop();
  const certify = (name: string, subject: string) => {
    const words = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${name}`.split(" ");
    const files = ["-keyout", `${name}.key`, "-out", `${name}.pem`, "-addext", `subjectAltName=${subject}`];
    execFileSync("openssl", [...words, ...files], { cwd: server.dir, stdio: "ignore" });
  };
  certify("nats", "DNS:localhost");
  certify("part", "DNS:part");
  const tls = ["--tlsverify", "--tlscert", "nats.pem", "--tlskey", "nats.key", "--tlscacert", "part.pem"];
  cluster.nats.launch = nats_server(server.dir, [...tls, "--user", "club", "--pass", "s3cret"]).launch;
  const good = {
    CROWNHEAD_CLUSTER_USER: "club",
    CROWNHEAD_CLUSTER_PASSWORD: "s3cret",
    CROWNHEAD_CLUSTER_TLS_CA: "nats.pem",
    CROWNHEAD_CLUSTER_TLS_CERT: "part.pem",
    CROWNHEAD_CLUSTER_TLS_KEY: "part.key",
  };
  const by_name = () => `tls://localhost:${cluster.nats.port}`;
  Object.assign(cluster.options, { env: good, route: by_name });
  await cluster.start();
  await play(await start_game(server), "32-28 19-23");
  assert.doesNotMatch(cluster.stderr, /s3cret/);

  await plain.start();
  const wrong: [Record<string, string>, string, RegExp][] = [
    [{ CROWNHEAD_CLUSTER_PASSWORD: "s3cret?" }, by_name(), /Authentication/i],
    [{ CROWNHEAD_CLUSTER_TLS_CA: "part.pem" }, by_name(), /self.signed/],
    [{}, `tls://club:s3cret@127.0.0.1:${cluster.nats.port}`, /mismatch/i],
    [{}, `nats://127.0.0.1:${plain.port}`, /TLS|secure/i],
    [{ CROWNHEAD_CLUSTER_TLS_CA: "missing.pem" }, by_name(), /cluster\.tls_ca/],
    [{ CROWNHEAD_CLUSTER_CREDENTIALS_FILE: "missing.creds" }, by_name(), /cluster\.credentials_file/],
  ];
  for (const [env, url, cause] of wrong) {
    Object.assign(cluster.options, { env: { ...good, ...env }, route: () => url });
    const part = cluster.part("gateway");
    await assert.rejects(part.start(), /did not start \(1\)/);
    assert.match(part.stderr, /^crownhead: Cannot use NATS: .*\n$/);
    assert.match(part.stderr, cause);
    assert.doesNotMatch(part.stderr, /s3cret/);
  }
});

test("tools/cluster serves one URL through HAProxy, and takes every part with it when it stops", async (t) => {
  const { dir, db } = await own_server(t, { cluster: false }).then(async (spare) => (await spare.stop(), spare));
  const free = createServer().listen(0, "127.0.0.1");
  await new Promise((listening) => free.once("listening", listening));
  const { port } = free.address() as AddressInfo;
  await new Promise((closed) => free.close(closed));

  const front = new Program({
    command: join(root, "tools/cluster"),
    flags: () => [binary, "--port", String(port), "--db", db],
    cwd: dir,
    env: { CROWNHEAD_CLUSTER_TIMEOUT_SECONDS: "30" },
  });
  t.after(() => front.stop());
  await front.start();
  const player = await Client.hello(front);
  const { game } = await player.ok("create", { variant: "english", opponent: "bot", level: 1, color: "white" });
  await player.next("move");
  assert.equal((await http(front, `/api/v1/games/${game}`)).body.ply, 1);
  assert.match(await (await fetch(front.url)).text(), /<title>/);
  assert.equal((await fetch(`${front.url}/metrics`)).status, 403);

  const children = execFileSync("cat", [`/proc/${front.pid}/task/${front.pid}/children`])
    .toString()
    .trim()
    .split(" ");
  assert.equal(children.length, 6);
  await front.stop();
  for (const pid of children) assert.throws(() => process.kill(Number(pid), 0), /ESRCH/);
});
