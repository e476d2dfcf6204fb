import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { bracket_ties } from "../src/tournaments/views/bracket_ties.ts";

/** A round from boards such as "ab", and the players with a bye. */
function round(boards: string[], byes: string[] = []): any {
  return { boards: boards.map(([white, black]) => ({ white, black })), bye: null, byes };
}

/** Lines are letters, and "-" is an empty one. */
function drawn(columns: string[], rounds: any[] = []): string[] {
  const bracket = columns.map((column) => [...column].map((line) => (line === "-" ? null : line)));
  return bracket_ties({ bracket, rounds: rounds.map((each, index) => ({ number: index + 1, ...each })) }).map((ties) =>
    ties.map(({ lines, settled }) => lines.map((line) => line ?? (settled ? "-" : "?")).join("")).join(" "),
  );
}

describe("a bracket", () => {
  it("reaches to the final before anything is played, and tells a bye from an unknown winner", () => {
    assert.deepEqual(drawn(["a-deb-c-"]), ["a- de b- c-", "?? ??", "??"]);
  });

  it("keeps each player on their line, whoever has White", () => {
    assert.deepEqual(drawn(["a-bc", "a-"], [round(["cb"], ["a"])]), ["a- bc", "a?"]);
  });

  it("ends with the final", () => {
    assert.deepEqual(drawn(["adbc", "ac", "c"], [round(["ad", "bc"]), round(["ca"])]), ["ad bc", "ac"]);
  });

  it("puts the last round in its own column when it is the only one that was read", () => {
    assert.deepEqual(drawn(["adbc", "ac", "c"], [{ ...round(["ca"]), number: 2 }]), ["ad bc", "ac"]);
  });

  it("shows each board once when the arbiter has paired across it", () => {
    assert.deepEqual(drawn(["adbc", "--"], [round(["ab", "cd"])]), ["ab dc", "??"]);
    assert.deepEqual(drawn(["ab", "--"], [round(["ab", "xy"])]), ["ab xy", "??"]);
  });
});
