// Usage: node web/wire_types.mjs
// Writes build/types/wire.ts, the types of all that docs/openapi.yaml and docs/asyncapi.yaml describe.
// web/src/net/wire.ts is its one reader, and takes only types from it, so the page builds without this step.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import generate, { astToString, STRING } from "openapi-typescript";
import { parse } from "yaml";

const docs = new URL("../docs/", import.meta.url);
const out = new URL("../build/types/", import.meta.url);
const read = (name) => parse(readFileSync(new URL(name, docs), "utf8"));
const http = read("openapi.yaml");
const { messages, schemas } = read("asyncapi.yaml").components;

const object_of = (properties) => ({ type: "object", properties, required: Object.keys(properties) });

/** An object with a field for each type of message. `describe` is given that type's shape, without `type` itself. */
function by_type({ payload }, describe) {
  const entries = payload.oneOf.flatMap(({ properties: { type, ...properties }, ...rest }) =>
    (type.enum ?? [type.const]).map((name) => [name, describe({ type: "object", ...rest, properties }, name)]),
  );
  return object_of(Object.fromEntries(entries));
}

const events = by_type(messages.event, (shape, name) => ({ allOf: [object_of({ type: { const: name } }), shape] }));
const ok_fields = messages.event.payload.oneOf.find(({ title }) => title === "ok").properties;

const requests = by_type(messages.request, ({ "x-ok": adds = {}, ...fields }, name) => {
  const { required = [], optional = [] } = adds;
  const named = [...required, ...optional].map((field) => [
    field,
    ok_fields[field] ?? assert.fail(`The x-ok of "${name}" names "${field}", which the ok event does not have.`),
  ]);
  return object_of({ fields, ok: { type: "object", required, properties: Object.fromEntries(named) } });
});

// The generator reads only OpenAPI, so the socket's schemas join those of HTTP.
for (const [name, schema] of Object.entries({ ...schemas, socket_requests: requests, socket_events: events })) {
  assert.ok(!(name in http.components.schemas), `Both descriptions have a schema named "${name}".`);
  http.components.schemas[name] = schema;
}

const types = await generate(http, {
  cwd: new URL("openapi.yaml", docs),
  // A field with a default may still be left out.
  defaultNonNullable: false,
  // The page learns of the variants from its server, and reads their ids from addresses and storage.
  postTransform: (type, { path }) => (path === "#/components/schemas/variant" ? STRING : type),
});
mkdirSync(out, { recursive: true });
writeFileSync(new URL("wire.ts", out), `// Written by web/wire_types.mjs from docs/*.yaml.\n${astToString(types)}`);
