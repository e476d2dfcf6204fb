import { fetch_api } from "../net/api";
import type { ApiRoute, Given, InputOf } from "../net/wire";

/** Downloads a route's answer. A plain link cannot carry the token, so the file is fetched first and then saved. */
export async function save_file<R extends ApiRoute>(
  name: string,
  route: R,
  ...input: Given<InputOf<R>>
): Promise<void> {
  save_blob(name, await (await fetch_api(route, ...input)).blob());
}

export function save_blob(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
