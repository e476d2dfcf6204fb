import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { changed, draft_of, is_automatic, systems_for, to_send } from "../src/tournaments/form/draft.ts";
import type { Settings } from "../src/tournaments/model.ts";

const swiss: Settings = { name: "Open", system: "swiss", variant: "international", venue: "online" };
const sent = (part: Partial<Settings>) => JSON.parse(JSON.stringify(to_send({ ...swiss, ...part })));
const [monday, tuesday, friday] = ["2100-03-01T18:00Z", "2100-03-02T18:00Z", "2100-03-05T18:00Z"];

describe("a tournament's settings in the form", () => {
  it("are sent without what is hidden, even if that is wrong", () => {
    const hidden = { duration: 0, memory: 99, interval: -1, host: "nobody", group: "5A", time_zone: "Mars" };
    assert.deepEqual(sent({ ...hidden, repeat: "weekly" }), swiss);
  });

  it("are rated with opening moves, but not from a set-up position or in a simul", () => {
    assert.equal(sent({ rated: true, moves: ["32-28"] }).rated, true);
    assert.equal(sent({ rated: true, fen: "W:W31:B20" }).rated, undefined);
    assert.equal(sent({ rated: true, system: "simul" }).rated, undefined);
  });

  it("keep the start and the time of round 1 the same", () => {
    const timed = changed(swiss, { round_times: [monday, friday] });
    assert.equal(timed.starts_at, monday);
    assert.deepEqual(changed(timed, { starts_at: tuesday }).round_times, [tuesday, friday]);
  });

  it("start by themselves once they get a time, unless the organiser had turned that off", () => {
    const later = (saved: Partial<Settings>) => changed(draft_of({ ...swiss, ...saved }), { starts_at: tuesday });
    assert.equal(is_automatic(later({ automatic: false })), true);
    assert.equal(is_automatic(later({ automatic: false, starts_at: monday })), false);
  });

  it("offer only the systems that a saved tournament can change to", () => {
    const offered = (part: Partial<Settings>) => systems_for({ ...swiss, ...part }, true);
    assert.deepEqual(offered({ system: "simul" }), ["simul"]);
    assert.deepEqual(offered({ team_boards: 4 }), ["swiss", "round_robin", "arena"]);
    assert.ok(!offered({}).includes("simul"));
  });
});
