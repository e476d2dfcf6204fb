import assert from "node:assert/strict";
import { sign_in } from "./accounts";
import { run_command } from "./archive";
import { http, type Json } from "./client";
import type { Server } from "./server";

export interface Member {
  token: string;
  player: Json;
  password: string;
}

/** Calls a route under /api/v1, as `who` if given. */
export function api(server: Server, who: { token: string } | null, method: string, path: string, body?: Json) {
  return http(server, `/api/v1${path}`, { method, token: who?.token, body });
}

const first_admins = new WeakMap<Server, Promise<Member>>();

async function signed_in(server: Server, name: string, password: string): Promise<Member> {
  const { status, body } = await sign_in(server, name, password);
  assert.equal(status, 200, body.message);
  return { ...body, password };
}

/** The account `Head`, which the operator makes an admin at the first call. */
export function first_admin(server: Server): Promise<Member> {
  const make = async () => {
    const made = await run_command(["admin", "add-account", "--db", server.db, "Head", "--role", "admin"]);
    assert.equal(made.status, 0, made.stderr);
    return signed_in(server, "Head", made.stdout.trim());
  };
  if (!first_admins.has(server)) first_admins.set(server, make());
  return first_admins.get(server)!;
}

/** An account that `Head` makes, signed in. It is far quicker than signing up. */
export async function member(server: Server, name: string, role = "member"): Promise<Member> {
  const { status, body } = await api(server, await first_admin(server), "POST", "/members", { name, role });
  assert.equal(status, 201, body.message);
  return signed_in(server, name, body.password);
}
