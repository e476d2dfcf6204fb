// The guests that this browser has been, whose games are not an account's. Only their tokens lead to those games.
import { load, save } from "../storage";

// Kept in memory as well, for where storage is blocked.
let tokens: string[] = [];

/** The latest is last. */
export function left_guests(): string[] {
  return load("guests", { tokens: tokens.join(" ") })
    .tokens.split(" ")
    .filter(Boolean);
}

function keep(kept: string[]): void {
  tokens = kept;
  save("guests", { tokens: kept.join(" ") });
}

export function remember_guest(token: string): void {
  keep([...left_guests().filter((other) => other !== token), token]);
}

export function forget_guest(token: string): void {
  keep(left_guests().filter((other) => other !== token));
}
