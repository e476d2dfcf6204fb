import play_text from "#text/play";
import type { Challenge } from "../net/protocol";
import { socket } from "../net/socket";
import { take_up } from "../play/arrivals";
import { play_sound } from "../sound";
import { Store } from "../store";
import { notify, report } from "../ui/notice";
import { player_in_words } from "../ui/player_wording";

/** The open challenges from and to this player, oldest first. */
export const challenges = new Store<Challenge[]>([]);

export function is_mine({ from }: Challenge): boolean {
  return from.id === socket.player.value?.id;
}

export function answer_challenge(challenge: Challenge, action: "accept" | "decline" | "cancel"): void {
  const answer = { challenge: challenge.challenge, action };
  if (action === "accept") void take_up(challenge, "answer_challenge", answer);
  else socket.request("answer_challenge", answer).catch(report);
}

export function follow_challenges(): void {
  const heard = new Set<string>();
  // The server tells each new socket of those that are still open.
  socket.status.changes.add((status) => status !== "online" && challenges.set([]));
  socket.events.add((event) => {
    if (event.type !== "challenge") return;
    const others = challenges.value.filter(({ challenge }) => challenge !== event.challenge);
    challenges.set(event.status === "open" ? [...others, event] : others);
    if (event.status === "open" && !is_mine(event) && !heard.has(event.challenge)) play_sound("start");
    heard.add(event.challenge);
    if (event.status === "declined" && is_mine(event))
      notify(play_text.pairing_declined({ name: player_in_words(event.to) }));
  });
}
