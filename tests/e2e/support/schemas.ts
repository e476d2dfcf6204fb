// Checks traffic against docs/asyncapi.yaml and docs/openapi.yaml.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Ajv2020, type ValidateFunction } from "ajv/dist/2020.js";
import { parse } from "yaml";

const files: Record<string, any> = {};
for (const name of ["asyncapi.yaml", "openapi.yaml", "schemas.yaml"]) {
  files[name] = parse(readFileSync(new URL(`../../../docs/${name}`, import.meta.url), "utf8"));
}

/** Puts each $ref's target in its place. */
function inline(node: any, file: string): any {
  if (Array.isArray(node)) return node.map((item) => inline(item, file));
  if (node === null || typeof node !== "object") return node;
  if (node.$ref) {
    const [other, pointer] = node.$ref.split("#/");
    const target = pointer.split("/").reduce((at: any, key: string) => at?.[key], files[other || file]);
    assert.ok(target, `${file}: ${node.$ref} leads nowhere`);
    return inline(target, other || file);
  }
  return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, inline(value, file)]));
}

/** Makes an undescribed field an error, at every level. Clients are told to ignore those, but the docs must have all. */
function closed(schema: any, is_whole = true): any {
  const copy = { ...schema };
  for (const list of ["allOf", "oneOf"]) copy[list] &&= copy[list].map((part: any) => closed(part, false));
  copy.items &&= closed(copy.items);
  copy.properties &&= Object.fromEntries(Object.entries(copy.properties).map(([key, part]) => [key, closed(part)]));
  if (is_whole && (copy.properties || copy.allOf || copy.oneOf)) copy.unevaluatedProperties = false;
  return copy;
}

// Each test file compiles the schemas anew, which costs more than its checks do.
const ajv = new Ajv2020({ strict: false, code: { optimize: false } });
const compiled = new Map<object, ValidateFunction>();

function check(schema: object, value: unknown, what: string): void {
  if (!compiled.has(schema)) compiled.set(schema, ajv.compile(closed(schema)));
  const validate = compiled.get(schema) as ValidateFunction;
  if (!validate(value))
    assert.fail(`${what} is not as documented: ${JSON.stringify(validate.errors)}\n${JSON.stringify(value)}`);
}

export const asyncapi = inline(files["asyncapi.yaml"], "asyncapi.yaml");
export const openapi = inline(files["openapi.yaml"], "openapi.yaml");

function shape_of(kind: "request" | "event", name: string): any {
  const shapes = asyncapi.components.messages[kind].payload.oneOf;
  const shape = shapes.find(({ properties: { type } }: any) => type.const === name || type.enum?.includes(name));
  assert.ok(shape, `The ${kind} "${name}" is not documented.`);
  return shape;
}

/** Checks a request that the server accepted, or an event that it sent. */
export function check_message(kind: "request" | "event", message: any): void {
  check(shape_of(kind, message.type), message, `The ${kind} "${message.type}"`);
}

/** Checks that an `ok` has the fields that the `x-ok` of its request names, and no others. */
export function check_ok(request: string, ok: object): void {
  const { required = [], optional = [] } = shape_of("request", request)["x-ok"] ?? {};
  const fields = Object.keys(ok).filter((name) => !["type", "id", ...optional].includes(name));
  assert.deepEqual(fields.sort(), [...required].sort(), `The ok of "${request}" is not as documented: ${fields}`);
}

export function check_response(method: string, target: string, status: number, body: unknown): void {
  const path = target.split("?")[0];
  if (!path.startsWith("/api/") && path !== "/healthz") return;
  const fits = (pattern: string) =>
    new RegExp(`^${pattern.replaceAll(".", "\\.").replace(/{\w+}/g, "[^/]+")}$`).test(path);
  const route = Object.keys(openapi.paths).find(fits);
  const responses = route && openapi.paths[route][method.toLowerCase()]?.responses;
  const response = responses?.[status] ?? (status >= 400 ? openapi.components.responses.error : undefined);
  assert.ok(response, `${method} ${path} with status ${status} is not documented.`);
  check((Object.values(response.content)[0] as any).schema, body, `The answer to ${method} ${path}`);
}
