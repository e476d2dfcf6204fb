import { load, save } from "../storage";

// Kept in memory as well, so that a tab stays the same player where storage is blocked.
let token = "";

/** The token that tells the server who this is, or undefined before the first `hello`. */
export function get_token(): string | undefined {
  token ||= load("session", { token: "" }).token;
  return token || undefined;
}

/** Whether the token is an account's, and not a guest's. */
export function is_logged_in(): boolean {
  return get_token()?.startsWith("s.") ?? false;
}

export function set_token(value: string | null): void {
  token = value ?? "";
  save("session", { token });
}

/** Whether the page would be the same player after a reload. */
export function token_is_saved(): boolean {
  return load("session", { token: "" }).token === token;
}

/** Takes over the token that another tab saves, as when it logs in or out, so that all tabs are one player. */
export function follow_other_tabs(on_change: () => void): void {
  addEventListener("storage", () => {
    const saved = load("session", { token: "" }).token;
    if (!saved || saved === token) return;
    token = saved;
    on_change();
  });
}
