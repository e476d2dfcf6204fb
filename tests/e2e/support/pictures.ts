import { readFileSync } from "node:fs";

const read = (ending: string) => readFileSync(new URL(`../../data/logos/dot.${ending}`, import.meta.url));

/** Pictures of one pixel, by their media type. */
export const pictures = { "image/png": read("png"), "image/jpeg": read("jpeg"), "image/webp": read("webp") };
