import { Refusal, type GameRecord, type Line } from "./protocol";
import { read_json } from "./read_json";
import { get_token } from "./token";

export type Query = Record<string, string | number | null | undefined>;

function body_of(response: Response): Promise<unknown> {
  return response
    .text()
    .then(read_json)
    .catch(() => null);
}

/** The `init` of a request that sends JSON. */
export function post(body: object): RequestInit {
  return { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
}

/** Calls `/api/v1/PATH` as the current player. Empty query fields are left out. Fails with a `Refusal`. */
export async function fetch_api(path: string, query: Query = {}, init: RequestInit = {}): Promise<Response> {
  const url = new URL(`/api/v1/${path}`, location.origin);
  for (const [name, value] of Object.entries(query)) {
    if ((value ?? "") !== "") url.searchParams.set(name, String(value));
  }
  const headers = new Headers(init.headers);
  const token = get_token();
  if (token) headers.set("Authorization", `Bearer ${token}`);

  const response = await fetch(url, { ...init, headers }).catch(() => {
    throw new Refusal("offline");
  });
  if (response.ok) return response;
  // A proxy in front of the server may answer with a page of its own.
  const body: unknown = await body_of(response);
  const { code = "unavailable", message } = (body ?? {}) as { code?: string; message?: string };
  throw new Refusal(code, message);
}

/** The same, for an answer in JSON. */
export async function call_api<T>(path: string, query: Query = {}, init: RequestInit = {}): Promise<T> {
  const body: unknown = await body_of(await fetch_api(path, query, init));
  if (!body) throw new Refusal("unavailable");
  return body as T;
}

export function fetch_game(id: string): Promise<GameRecord> {
  return call_api(`games/${encodeURIComponent(id)}`);
}

/** The position after `moves` from `fen` (or from the start), judged by the server and stored nowhere. */
export function fetch_position(variant: string, fen?: string, moves: string[] = []): Promise<Line> {
  return call_api("position", { variant, fen, moves: moves.join(",") });
}

export function pdn_url(id: string): string {
  return `/api/v1/games/${encodeURIComponent(id)}.pdn`;
}
