import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { check_message, check_ok, check_response } from "./schemas";
import type { Server } from "./server";

export type Json = any;

const patience_ms = 30_000;

/** A program on a real socket. Its traffic is checked against docs/asyncapi.yaml. */
export class Client {
  /** Every message so far. */
  readonly log: Json[] = [];
  /** The close code, once the socket has closed. */
  readonly closed: Promise<number>;
  token = "";
  player: Json = null;
  private unread: Json[] = [];
  private wake = new Set<() => void>();
  private failure: Error | null = null;
  private last_id = 0;

  private constructor(readonly socket: WebSocket) {
    socket.on("message", (data) => {
      const message = JSON.parse(String(data));
      try {
        check_message("event", message);
      } catch (error) {
        this.failure = error as Error;
      }
      this.log.push(message);
      this.unread.push(message);
      this.wake.forEach((wake) => wake());
    });
    this.closed = new Promise((done) =>
      socket.on("close", (code) => {
        this.failure ??= new Error(`The socket closed with ${code}.`);
        this.wake.forEach((wake) => wake());
        done(code);
      }),
    );
  }

  /** An open socket that has not said hello. */
  static async connect(server: Pick<Server, "ws_url">, options: WebSocket.ClientOptions = {}): Promise<Client> {
    const client = new Client(new WebSocket(server.ws_url, options));
    await new Promise((open, fail) => client.socket.on("open", open).on("error", fail));
    return client;
  }

  /** Connects and says hello, with a `token` or a `name` if given. */
  static async hello(
    server: Pick<Server, "ws_url">,
    fields: Json = {},
    options: WebSocket.ClientOptions = {},
  ): Promise<Client> {
    const client = await Client.connect(server, options);
    ({ token: client.token, player: client.player } = await client.ok("hello", fields));
    return client;
  }

  /** Sends a request, and gives its `ok` or `error`. */
  request(type: string, fields: Json = {}): Promise<Json> {
    const id = ++this.last_id;
    this.socket.send(JSON.stringify({ type, id, ...fields }));
    return this.take((message) => message.id === id, `the answer to ${type}`);
  }

  async ok(type: string, fields: Json = {}): Promise<Json> {
    const answer = await this.request(type, fields);
    assert.equal(answer.type, "ok", `${type}: ${answer.code}: ${answer.message}`);
    check_message("request", { type, ...fields });
    check_ok(type, answer);
    return answer;
  }

  /** Sends a request that must be refused with `code`, and gives the message. */
  async refused(code: string, type: string, fields: Json = {}): Promise<string> {
    const answer = await this.request(type, fields);
    assert.equal(answer.code, code, `${type} ${JSON.stringify(fields).slice(0, 200)}: ${JSON.stringify(answer)}`);
    return answer.message;
  }

  /** Takes the oldest unread event of this type that passes `test`, waiting for it if need be. */
  next(type: string, test: (event: Json) => boolean = () => true): Promise<Json> {
    return this.take((message) => message.type === type && test(message), `a ${type} event`);
  }

  /** Asks for a game's present state. */
  async state(game: string): Promise<Json> {
    await this.ok("watch", { game });
    return this.events("state", game).at(-1);
  }

  /** All events of a type so far. */
  events(type: string, game?: string): Json[] {
    return this.log.filter((message) => message.type === type && (!game || message.game === game));
  }

  async close(): Promise<void> {
    this.socket.close();
    await this.closed;
  }

  private take(test: (message: Json) => boolean, what: string): Promise<Json> {
    const late = new Error(`Timed out waiting for ${what}.`);
    return new Promise((done, fail) => {
      const settle = (finish: () => void) => {
        clearTimeout(timer);
        this.wake.delete(look);
        finish();
      };
      const look = () => {
        const index = this.unread.findIndex(test);
        const failure = this.failure;
        const only_closed = this.socket.readyState === WebSocket.CLOSED;
        if (index >= 0 && (!failure || only_closed)) settle(() => done(this.unread.splice(index, 1)[0]));
        else if (failure) settle(() => fail(failure));
      };
      const timer = setTimeout(() => settle(() => fail(late)), patience_ms);
      this.wake.add(look);
      look();
    });
  }
}

export interface Table {
  game: string;
  white: Client;
  black: Client;
}

/** Two new guests, or the two clients given, in a game that has started. */
export async function start_game(server: Server, terms: Json = {}, players?: [Client, Client]): Promise<Table> {
  const [white, black] = players ?? [await Client.hello(server), await Client.hello(server)];
  const { game, invite } = await white.ok("create", { variant: "international", color: "white", ...terms });
  await black.ok("join", { game, invite });
  return { game, white, black };
}

/** Plays moves such as "32-28 19-23", each by the side whose turn it is. */
export async function play(table: Table, moves: string): Promise<void> {
  let { ply, turn } = await table.white.state(table.game);
  for (const move of moves.split(" ")) {
    await (turn === "white" ? table.white : table.black).ok("move", { game: table.game, ply: ply++, move });
    turn = turn === "white" ? "black" : "white";
  }
}

export interface Call {
  method?: string;
  token?: string;
  /** Sent as JSON, unless it is text or bytes. */
  body?: Json;
  headers?: Record<string, string>;
}

/** An HTTP request. The answer is checked against docs/openapi.yaml, and `body` is parsed if it is JSON. */
export async function http(server: Pick<Server, "url">, path: string, call: Call = {}) {
  const { token, body, headers, method = body === undefined ? "GET" : "POST" } = call;
  const response = await fetch(server.url + path, {
    method,
    headers: { ...(token ? { authorization: `Bearer ${token}` } : {}), connection: "close", ...headers },
    body: body === undefined || typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
  });
  const text = await response.text();
  const is_json = text !== "" && response.headers.get("content-type")?.startsWith("application/json");
  const answer = {
    status: response.status,
    headers: response.headers,
    body: (is_json ? JSON.parse(text) : text) as Json,
  };
  check_response(method, path, answer.status, answer.body);
  return answer;
}

export async function until_health(server: Pick<Server, "url">, status: number): Promise<void> {
  for (const late = Date.now() + 60_000; (await http(server, "/healthz")).status !== status; await sleep(10)) {
    assert.ok(Date.now() < late, `${server.url}/healthz never answered ${status}`);
  }
}
