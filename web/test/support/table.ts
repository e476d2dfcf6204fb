// A live game on the page's own socket, with the test in the server's place. Nothing goes over a network.
import assert from "node:assert/strict";
import type { TestContext } from "node:test";
import { LiveGame } from "../../src/game/live_game.ts";
import type { NewGame } from "../../src/net/protocol.ts";
import { socket } from "../../src/net/socket.ts";
import { line } from "./games.ts";
import { open_page, settle } from "./page.ts";

/** Opens the game `g`, and answers its `watch` with `first`. */
export async function sit_down(t: TestContext, first: object, recipe: NewGame | null = null) {
  const page = open_page(t);
  const unanswered: any[] = [];
  const wires: any[] = [];
  class Wire {
    constructor() {
      wires.push(this);
    }
    send(text: string) {
      unanswered.push(JSON.parse(text));
    }
    close() {}
  }
  const history = async () => ({ ok: true, text: async () => JSON.stringify({ plies: line }) });
  Object.assign(globalThis, { WebSocket: Wire, fetch: history });

  const server = {
    /** The requests that wait for an answer, without their ids. */
    async requests(): Promise<any[]> {
      await settle();
      return unanswered.map((request) => Object.fromEntries(Object.entries(request).filter(([key]) => key !== "id")));
    },

    async send(...events: object[]): Promise<void> {
      for (const event of events) wires.at(-1).onmessage({ data: JSON.stringify(event) });
      await settle();
    },

    /** Answers the oldest request, which must be of this type. The events that it causes come first. */
    async answer(type: string, events: object[] = [], reply: object = {}): Promise<void> {
      await settle();
      const request = unanswered.shift();
      assert.equal(request?.type, type);
      await server.send(...events, { type: "ok", id: request.id, ...reply });
    },

    refuse: (type: string, code: string, key?: string) =>
      server.answer(type, [], { type: "error", code, message: code, key }),

    async hang_up(): Promise<void> {
      unanswered.length = 0;
      wires.at(-1).onclose({ code: 1006 });
      await settle();
    },

    /** Lets the page try again, and welcomes it. */
    async come_back(): Promise<void> {
      page.pass(1000);
      await welcome();
    },
  };
  async function welcome(): Promise<void> {
    wires.at(-1).onopen();
    await server.answer("hello", [], { token: "t", player: { id: "p", name: "alice", kind: "guest" } });
  }

  socket.reconnect();
  await welcome();
  const game = new LiveGame("g", recipe);
  t.after(() => game.close());
  await server.answer("watch", [first]);
  return { page, server, game, view: () => game.current! };
}
