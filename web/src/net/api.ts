import { Refusal, type GameRecord, type Line } from "./protocol";
import { read_json } from "./read_json";
import { get_token } from "./token";
import type { AnswerOf, ApiRoute, Given, InputOf, Schema } from "./wire";

type Values = Record<string, string | number | boolean | null | undefined>;
/** The `InputOf` any route. */
interface Input {
  path?: Values;
  query?: Values;
  json?: unknown;
  file?: BodyInit;
}

function body_of(response: Response): Promise<unknown> {
  return response
    .text()
    .then(read_json)
    .catch(() => null);
}

/** Calls a route as the current player. Empty query fields are left out. Fails with a `Refusal`. */
export async function fetch_api<R extends ApiRoute>(route: R, ...[input]: Given<InputOf<R>>): Promise<Response> {
  const { path = {}, query = {}, json, file } = (input ?? {}) as Input;
  const [method, pattern] = route.split(" ");
  const filled = pattern!.replace(/{(\w+)}/g, (_, name: string) => encodeURIComponent(path[name]!));
  const url = new URL(`/api/v1${filled}`, location.origin);
  for (const [name, value] of Object.entries(query)) {
    if ((value ?? "") !== "") url.searchParams.set(name, String(value));
  }
  const headers = new Headers(json ? { "Content-Type": "application/json" } : {});
  const token = get_token();
  if (token) headers.set("Authorization", `Bearer ${token}`);

  const response = await fetch(url, { method, headers, body: json ? JSON.stringify(json) : file }).catch(() => {
    throw new Refusal("offline");
  });
  if (response.ok) return response;
  // A proxy in front of the server may answer with a page of its own.
  const body: unknown = await body_of(response);
  const { code = "unavailable", ...sentence } = (body ?? {}) as Partial<Schema<"error">>;
  throw new Refusal(code, sentence);
}

/** The same, for an answer in JSON. */
export async function call_api<R extends ApiRoute>(route: R, ...input: Given<InputOf<R>>): Promise<AnswerOf<R>> {
  const body: unknown = await body_of(await fetch_api(route, ...input));
  if (!body) throw new Refusal("unavailable");
  return body as AnswerOf<R>;
}

export function fetch_game(id: string): Promise<GameRecord> {
  return call_api("GET /games/{id}", { path: { id } });
}

/** The position after `moves` from `fen` (or from the start), judged by the server and stored nowhere. */
export function fetch_position(variant: string, fen?: string, moves: string[] = []): Promise<Line> {
  return call_api("GET /position", { query: { variant, fen, moves: moves.join(",") } });
}

export function pdn_url(id: string): string {
  return `/api/v1/games/${encodeURIComponent(id)}.pdn`;
}
