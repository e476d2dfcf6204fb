// Lists of members, and the groups that they fill.
import assert from "node:assert/strict";
import type { Json } from "./client.ts";
import { api, first_admin, member, type Member } from "./club.ts";
import type { Server } from "./server.ts";

/** The answer of a route that must succeed. */
export async function granted(...call: Parameters<typeof api>): Promise<Json> {
  const { status, body } = await api(...call);
  assert.ok(status < 300, `${call[2]} ${call[3]}: ${status} ${body.message}`);
  return body;
}

export async function as_admin(server: Server, method: string, path: string, body?: Json): Promise<Json> {
  return granted(server, await first_admin(server), method, path, body);
}

/** A list of `count` pupils, `PREFIX1` and on, who are all in one group. */
export function class_list(count: number, group: string, prefix = "pupil"): string {
  const rows = Array.from({ length: count }, (_, i) => `${prefix}${i + 1},Pupil Number ${i + 1},${group}\n`);
  return `name,full name,group\n${rows.join("")}`;
}

/** A new group with these leaders and members. Gives its id. */
export async function new_group(server: Server, name: string, leaders: Member[], members: Member[]): Promise<string> {
  const { id } = await as_admin(server, "POST", "/groups", { name });
  for (const each of [...leaders, ...members]) {
    await as_admin(server, "PUT", `/groups/${id}/members/${each.player.id}`, { leader: leaders.includes(each) });
  }
  return id;
}

export function members(server: Server, ...names: string[]): Promise<Member[]> {
  return Promise.all(names.map((name) => member(server, name)));
}
