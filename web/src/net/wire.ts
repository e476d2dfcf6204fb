// Looks up the types that `npm run wire-types` generates from docs/*.yaml.
import type { components, paths } from "#wire";

/** A named schema of any of the three files. */
export type Schema<Name extends keyof components["schemas"]> = components["schemas"][Name];

type Requests = Schema<"socket_requests">;
type Events = Schema<"socket_events">;

export type RequestType = keyof Requests;
/** What a request on the socket holds besides `type` and `id`. */
export type FieldsOf<T extends RequestType> = Requests[T]["fields"];
/** What the `ok` of that request adds. */
export type OkOf<T extends RequestType> = Requests[T]["ok"];

/** The requests that name a game. */
export type GameRequestType = { [T in RequestType]: FieldsOf<T> extends Schema<"in_game"> ? T : never }[RequestType];

export type EventType = keyof Events;
export type EventOf<T extends EventType> = Events[T];

type Method = "get" | "post" | "put" | "patch" | "delete";
type Entry<Path extends keyof paths, M extends Method> = Path extends `/api/v1${infer Rest}`
  ? paths[Path] extends Record<M, infer Operation>
    ? { route: `${Uppercase<M>} ${Rest}`; operation: Operation }
    : never
  : never;
type Operations = { [E in { [M in Method]: Entry<keyof paths, M> }[Method] as E["route"]]: E["operation"] };

/** A method and a path under `/api/v1`, such as `GET /games/{id}`. */
export type ApiRoute = keyof Operations;

type ParametersOf<R extends ApiRoute> = Operations[R]["parameters"];
/** Null and the empty string stand for a field that is left out. */
type Blankable<Query> = { [Name in keyof Query]: Query[Name] | (undefined extends Query[Name] ? null | "" : never) };
type Content<RequestBody> = RequestBody extends { content: { "application/json": infer Json } }
  ? { json: Json; file?: never }
  : { json?: never; file: string | ArrayBuffer };
type Body<Operation> = Operation extends { requestBody?: never }
  ? { json?: never; file?: never }
  : Operation extends { requestBody: infer Needed }
    ? Content<Needed>
    : Operation extends { requestBody?: infer Optional }
      ? Partial<Content<Optional>>
      : never;

/** What a route takes: the parameters of its `path`, its `query`, and a body of `json` or a `file`. */
export type InputOf<R extends ApiRoute> = {
  [Part in keyof ParametersOf<R> as Part & ("path" | "query")]: Part extends "query"
    ? Blankable<ParametersOf<R>[Part]>
    : ParametersOf<R>[Part];
} & Body<Operations[R]>;

export type QueryOf<R extends ApiRoute> = Blankable<NonNullable<ParametersOf<R>["query"]>>;

type JsonOf<Response> = Response extends { content: { "application/json": infer Json } } ? Json : never;
type Responses<R extends ApiRoute> = Operations[R]["responses"];

/** The JSON that a route answers with when it succeeds, or with the given status. */
export type AnswerOf<R extends ApiRoute, Status extends number = 200 | 201 | 202> = R extends unknown
  ? JsonOf<Responses<R>[keyof Responses<R> & Status]>
  : never;

/** A last argument, which may be left out if nothing in it is required. */
export type Given<T> = Record<never, never> extends T ? [given?: T] : [given: T];
