import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Variant } from "../src/net/protocol.ts";
import { dropdown_groups } from "../src/ui/variant_groups.ts";

const families = {
  international: "international",
  english: "english",
  brazilian: "international",
  russian: "russian",
  italian: "english",
  pool: "russian",
  killer: "international",
};
const variants = Object.entries(families).map(([id, family]) => ({ id, family }) as Variant);
const listed = (recent: string[]) =>
  dropdown_groups(variants, recent).map((group) => `${group.name}: ${group.variants.map(({ id }) => id).join(" ")}`);

describe("the groups of the rules dropdown", () => {
  it("are the families, without the two variants that lead", () => {
    assert.deepEqual(listed([]), [
      "International family: brazilian killer",
      "English family: italian",
      "Russian family: russian pool",
    ]);
  });

  it("move the recent variants up, and drop a family that this empties", () => {
    assert.deepEqual(listed(["pool", "italian"]), [
      "Recently played: pool italian",
      "International family: brazilian killer",
      "Russian family: russian",
    ]);
  });

  it("hold no variant twice and none that is unknown, whatever the browser has kept", () => {
    assert.deepEqual(listed(["english", "chess", "pool", "pool"]), listed(["pool"]));
  });
});
