import "./support/page.ts";
import assert from "node:assert/strict";
import { describe, it, type TestContext } from "node:test";
import { fetch_api } from "../src/net/api.ts";

/** The request that `call` hands to `fetch`. */
async function sent(t: TestContext, call: () => Promise<unknown>): Promise<Request> {
  const { mock } = t.mock.method(globalThis, "fetch", async () => new Response("{}"));
  await call();
  return new Request(...(mock.calls[0].arguments as [URL, RequestInit]));
}

describe("a call of the API", () => {
  it("keeps a parameter within its part of the path", async (t) => {
    const { method, url } = await sent(t, () => fetch_api("DELETE /sessions/{id}", { path: { id: "a/b?c$&" } }));
    assert.equal(`${method} ${url}`, "DELETE http://page.invalid/api/v1/sessions/a%2Fb%3Fc%24%26");
  });

  it("leaves out empty fields of the query, but not a zero", async (t) => {
    const query = { player: "", cursor: null, to: undefined, from_offset: 0 };
    const { url } = await sent(t, () => fetch_api("GET /games", { query }));
    assert.equal(new URL(url).search, "?from_offset=0");
  });

  it("sends a body of JSON, and names its type", async (t) => {
    const request = await sent(t, () => fetch_api("POST /uploads/remove", { json: { games: ["g"] } }));
    assert.equal(request.headers.get("Content-Type"), "application/json");
    assert.deepEqual(await request.json(), { games: ["g"] });
  });

  it("sends a file byte for byte", async (t) => {
    const bytes = Uint8Array.of(0xe9, 0, 0xff);
    const request = await sent(t, () => fetch_api("POST /import", { file: bytes.buffer }));
    assert.deepEqual(new Uint8Array(await request.arrayBuffer()), bytes);
  });
});
