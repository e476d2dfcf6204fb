import { unsteered } from "../text/direction";

/**
 * Parses what the server has sent. Tags and comments come from anybody's files, so the controls of direction are
 * taken out here, once for every screen. The server never writes them as escapes.
 */
export function read_json(text: string): unknown {
  return JSON.parse(unsteered(text));
}
