// A pairing while it is being changed by hand.
import type { Round } from "../model";

/** White and Black of each board in turn, and the byes. A null is an empty place. */
export interface Draft {
  seats: (string | null)[];
  byes: (string | null)[];
}

/** A place in a draft, or an entrant who has none. */
export type Spot = { list: keyof Draft; index: number } | { unpaired: string };

export function draft_of({ boards, byes }: Round): Draft {
  return { seats: boards.flatMap(({ white, black }) => [white, black]), byes: byes.length > 0 ? byes : [null] };
}

export function occupant(draft: Draft, spot: Spot): string | null {
  return "unpaired" in spot ? spot.unpaired : (draft[spot.list][spot.index] ?? null);
}

export function put(draft: Draft, spot: Spot, player: string | null): Draft {
  if ("unpaired" in spot) return draft;
  return { ...draft, [spot.list]: draft[spot.list].map((old, index) => (index === spot.index ? player : old)) };
}

export function swapped(draft: Draft, a: Spot, b: Spot): Draft {
  return put(put(draft, a, occupant(draft, b)), b, occupant(draft, a));
}

export function boards_of({ seats }: Draft): { white: string | null; black: string | null }[] {
  return Array.from({ length: seats.length / 2 }, (_, i) => ({ white: seats[2 * i]!, black: seats[2 * i + 1]! }));
}
