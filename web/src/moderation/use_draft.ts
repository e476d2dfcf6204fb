import { useState } from "preact/hooks";
import { socket } from "../net/socket";
import { load, save } from "../storage";

/**
 * Text that this tab keeps for this player until it is set to nothing. So a form that closes, be it by Escape, by a
 * reload or because a game begins, opens again with what was typed. `name` is read once.
 */
export function useDraft(name: string): [text: string, set: (text: string) => void] {
  const [key] = useState(`draft.${socket.player.value?.id}.${name}`);
  const [text, set_text] = useState(() => load(key, { text: "" }, "sessionStorage").text);
  function set(typed: string): void {
    save(key, { text: typed }, "sessionStorage");
    set_text(typed);
  }
  return [text, set];
}
