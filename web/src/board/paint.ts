import type { Colour, Variant } from "../net/protocol";

export type Paint = Colour | "red";

/** How a side is painted and named. English calls the side that moves first Red. */
export function paint_of(variant: Variant, colour: Colour): Paint {
  return colour === "black" && variant.id === "english" ? "red" : colour;
}
