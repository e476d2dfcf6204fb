import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { speed_of } from "../src/play/clocks.ts";
import { clock_name } from "../src/play/wording.ts";

const name = (clock: any) => clock_name({ variant: "international", clock });

describe("the terms of a clock", () => {
  it("are named with their delay and all their periods", () => {
    assert.equal(name({ initial: 300, delay: 3 }), "5+0, 3 s delay");
    assert.equal(
      name({ initial: 7200, periods: [{ after: 50, time: 3600, every: 25 }] }),
      "120+0, +60 min at move 50 and every 25",
    );
    const periods = [
      { after: 40, time: 90 },
      { after: 60, time: 600, increment: 0 },
    ];
    assert.equal(
      name({ initial: 600, increment: 5, periods }),
      "10+5, +1:30 min at move 40, +10 min at move 60, then 0 s a move",
    );
  });

  it("count the delay and the periods towards the speed", () => {
    assert.equal(speed_of({ initial: 139, increment: 1 }), "bullet");
    assert.equal(speed_of({ initial: 100, increment: 1, delay: 1 }), "blitz");
    assert.equal(speed_of({ initial: 300, periods: [{ after: 30, time: 180 }] }), "rapid");
    assert.equal(speed_of({ initial: 1500 }), "classical");
    assert.equal(speed_of({ days: 1 }), "correspondence");
  });
});
