type Arguments = Record<string, unknown>;
type Catalogue = Record<string, string | ((args: never) => string) | undefined>;

/**
 * The message of a key that is known only at run time, or nothing if the catalogue has no such key.
 * Neither the key nor the arguments are type-checked, so write `catalogue.key` wherever you can.
 */
export function look_up(catalogue: Catalogue, key: string, args: Arguments = {}): string | undefined {
  const message = Object.hasOwn(catalogue, key) ? catalogue[key] : undefined;
  return typeof message === "function" ? String(message(args as never)) : message;
}
