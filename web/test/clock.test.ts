import assert from "node:assert/strict";
import { describe, it, type TestContext } from "node:test";
import { useClock } from "../src/game/use_clock.ts";
import { clock_tenths, clock_time } from "../src/game/clock_face.ts";
import { state } from "./support/games.ts";
import { open_page } from "./support/page.ts";

const both = (ms: number) => ({ white: ms, black: ms });

/** The two clocks of a game in which White is to move. */
function start(t: TestContext, fields: object) {
  const page = open_page(t);
  const view: any = { state: state(2, fields), timed_at: 0 };
  const clocks = page.mount(() => ({ white: useClock(view, "white"), black: useClock(view, "black") }));
  const shown = () => [clocks.value.white, clocks.value.black].map(({ left }) => clock_time(left));
  return { page, view, clocks, shown };
}

describe("a clock", () => {
  it("counts down by itself, for the side to move alone", (t) => {
    const { page, shown } = start(t, { clock: both(60_000) });
    page.pass(2500);
    assert.deepEqual(shown(), ["0:57", "1:00"]);
    page.pass(1000);
    assert.deepEqual(shown(), ["0:56", "1:00"]);
  });

  it("goes on from the server's latest times", (t) => {
    const { page, view, clocks, shown } = start(t, {});
    page.pass(3000);
    clocks.after(() => Object.assign(view, { state: state(3, { clock: both(30_000) }), timed_at: performance.now() }));
    page.pass(1500);
    assert.deepEqual(shown(), ["0:30", "0:28"]);
  });

  it("stands still until the delay has run out", (t) => {
    const { page, clocks, shown } = start(t, { clock: both(60_000), delay_left: 3000 });
    page.pass(2500);
    assert.deepEqual(shown(), ["1:00", "1:00"]);
    assert.deepEqual([Math.ceil(clocks.value.white.delay / 1000), clocks.value.black.delay], [1, 0]);
    page.pass(2000);
    assert.deepEqual([shown(), clocks.value.white.delay], [["0:58", "1:00"], 0]);
  });

  it("is right after a sleep in which no timer fired", (t) => {
    const { page, shown } = start(t, { clock: both(60_000) });
    page.pass(40_000, 40_000);
    assert.deepEqual(shown(), ["0:20", "1:00"]);
  });

  it("moves in tenths in the last ten seconds, and stops at zero", (t) => {
    const { page, clocks } = start(t, { clock: both(10_500) });
    page.pass(850);
    assert.equal(clock_tenths(clocks.value.white.left), ".6");
    page.pass(20_000, 1000);
    assert.equal(clocks.value.white.left, 0);
  });

  for (const [name, fields] of [
    ["until the server starts it", { clock_running: false }],
    ["once the game is over", { status: "over" }],
  ] as const) {
    it(`stands still ${name}`, (t) => {
      const { page, clocks } = start(t, fields);
      page.pass(2000);
      assert.deepEqual(clocks.value.white, { left: 60_000, delay: 0, running: false, low: false });
    });
  }
});

describe("time is low", () => {
  const allowance = (initial: number) => ({ initial, increment: 0 });
  for (const [name, time_control, ms] of [
    ["in the last eighth of three minutes", allowance(180), 22_500],
    ["in the last ten seconds of a short game", allowance(30), 10_000],
    ["only in the last minute of a long game", allowance(5400), 60_000],
    ["only in the last minute of a correspondence move", { days: 3 }, 60_000],
  ] as const) {
    it(name, (t) => {
      const { clocks } = start(t, { time_control, clock: { white: ms, black: ms - 1 } });
      assert.deepEqual([clocks.value.white.low, clocks.value.black.low], [false, true]);
    });
  }

  it("by each side's own allowance in a game at odds", (t) => {
    const { clocks } = start(t, { time_control: { white: allowance(60), black: allowance(240) }, clock: both(20_000) });
    assert.deepEqual([clocks.value.white.low, clocks.value.black.low], [false, true]);
  });

  it("never in a game with no clock", (t) => {
    assert.equal(start(t, { time_control: null, clock: null }).clocks.value.white.low, false);
  });
});

describe("a time is written", () => {
  it("in minutes, hours or days, as its size needs", () => {
    const seconds = [0, 9, 299, 3600, 5405, 86_400, 255_600];
    const written = seconds.map((count) => clock_time(count * 1000));
    assert.deepEqual(written, ["0:00", "0:09", "4:59", "1:00:00", "1:30:05", "1d 0h", "2d 23h"]);
  });

  it("rounded down, so that it never shows more than is left", () => {
    assert.deepEqual([59_999, 3_599_999, 86_399_999].map(clock_time), ["0:59", "59:59", "23:59:59"]);
    assert.deepEqual([9999, 1099, 99].map(clock_tenths), [".9", ".0", ".0"]);
  });
});
