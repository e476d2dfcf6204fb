// What a player can do with their account.
import { call_api, fetch_api } from "../net/api";
import { is_ban, is_refusal } from "../net/protocol";
import { site } from "../net/site";
import { socket } from "../net/socket";
import { get_token } from "../net/token";
import type { AnswerOf, InputOf } from "../net/wire";
import { save_file } from "../ui/save_file";
import { forget_guest, left_guests, remember_guest } from "./left_guests";

const guest_token_prefix = "g.";

export type Session = AnswerOf<"GET /sessions">["sessions"][number];

/** The guest's token goes with the request, and so their games pass to the account. */
export async function register(name: string, password: string, bot: boolean): Promise<void> {
  const { token } = await call_api("POST /accounts", { json: { name, password, bot } });
  await socket.become(token);
}

/** Gives the token of the guest that the player was until now, which is kept. */
export async function log_in(name: string, password: string): Promise<string | undefined> {
  const { token } = await call_api("POST /sessions", { json: { name, password } });
  return go_on_as(token);
}

/** With the key of the link that the server printed. It gives what `log_in` gives. */
export async function become_first_admin(json: InputOf<"POST /setup">["json"]): Promise<string | undefined> {
  const { token } = await call_api("POST /setup", { json });
  return go_on_as(token);
}

async function go_on_as(token: string): Promise<string | undefined> {
  const left = get_token();
  const guest_token = left?.startsWith(guest_token_prefix) ? left : undefined;
  if (guest_token) remember_guest(guest_token);
  await socket.become(token);
  return guest_token;
}

/** Goes on as the guest that the player was before, if that one has games still, or else as a new one. */
function become_a_guest(): Promise<void> {
  const token = site.value.members_only ? undefined : left_guests().at(-1);
  if (token) forget_guest(token);
  return socket.become(token ?? null);
}

export async function log_out(): Promise<void> {
  await revoke("current").catch((error: unknown) => {
    if (!is_refusal(error, "bad_token") && !is_ban(error)) throw error;
  });
  await become_a_guest();
}

export async function delete_account(password: string): Promise<void> {
  await fetch_api("POST /account/delete", { json: { password } });
  await become_a_guest();
}

/** `session` is an id, `current` or `others`. */
export async function revoke(session: string): Promise<void> {
  await fetch_api("DELETE /sessions/{id}", { path: { id: session } });
}

export async function change_password(password: string, new_password: string): Promise<void> {
  await fetch_api("POST /account/password", { json: { password, new_password } });
}

export function export_games(): Promise<void> {
  return save_file("crownhead-games.pdn", "GET /account/games.pdn");
}
