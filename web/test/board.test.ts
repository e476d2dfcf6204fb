import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { example_move } from "../src/board/example_move.ts";
import { lay_out, step } from "../src/board/geometry.ts";
import { trail_of } from "../src/board/lines.ts";
import { plan_motion } from "../src/board/motion.ts";
import { advance, capture_range, marks_of } from "../src/board/move_entry.ts";
import { find_move, typed_squares, typeset } from "../src/board/notation.ts";
import { fen_after, pieces_of, write_fen } from "../src/board/position.ts";
import { with_variant } from "../src/editor/set_up.ts";
import { variant } from "./support/variants.ts";

const board = (id: string, bottom = variant(id).first) => lay_out(variant(id), bottom);
const row = (geometry, index) =>
  geometry.rows
    .at(index)
    .map((cell) => cell.square ?? ".")
    .join(" ");
const move = (move, ...captures) => ({ move, captures: captures.map(String) });

describe("geometry", () => {
  it("numbers dark squares from Black's side, with a dark square at each player's left hand", () => {
    assert.equal(row(board("international"), 0), ". 1 . 2 . 3 . 4 . 5");
    assert.equal(row(board("canadian"), -1), "67 . 68 . 69 . 70 . 71 . 72 .");
    assert.equal(row(board("english"), -1), "4 . 3 . 2 . 1 .");
    assert.equal(row(board("russian"), -1), "a1 . c1 . e1 . g1 .");
    assert.equal(row(board("turkish", "black"), -1), "h8 g8 f8 e8 d8 c8 b8 a8");
  });

  it("mirrors the Italian and Spanish boards, so that the long diagonal runs from 1 to 32", () => {
    const ends = (geometry) => [row(geometry, 0), row(geometry, -1)];
    assert.deepEqual(ends(board("italian")), ["1 . 2 . 3 . 4 .", ". 29 . 30 . 31 . 32"]);
    assert.deepEqual(ends(board("spanish")), ["32 . 31 . 30 . 29 .", ". 4 . 3 . 2 . 1"]);
    assert.deepEqual(ends(board("spanish", "black")), ends(board("italian")));
  });

  it("numbers the Thai board from the far side of Black, who moves first", () => {
    assert.deepEqual([row(board("thai"), 0), row(board("thai"), -1)], [". 1 . 2 . 3 . 4", "29 . 30 . 31 . 32 ."]);
  });

  it("gives Spantsiretti ten files and eight ranks", () => {
    const { width, height, cells } = board("spantsiretti");
    assert.deepEqual([width, height, cells.size], [10, 8, 40]);
    assert.equal(row(board("spantsiretti"), 0), ". b8 . d8 . f8 . h8 . j8");
    assert.equal(row(board("spantsiretti", "black"), -1), "j8 . h8 . f8 . d8 . b8 .");
  });

  it("steps between playable squares and stops at the edge", () => {
    const steps = [
      step(board("international"), "32", -1, 0),
      step(board("international"), "27", 1, 0),
      step(board("international"), "35", 0, 1),
    ];
    assert.deepEqual(steps, ["27", "32", "35"]);
    assert.equal(step(board("international"), "3", -1, 0), "3");
    assert.equal(step(board("turkish"), "d3", -1, 0), "d4");
  });
});

describe("notation", () => {
  it("reads a move however it is typed", () => {
    for (const text of ["32-28", "32–28", "32—28", " 32 28 ", "3228", "32×28", "32X28", "32 - 28!", "３２－２８"]) {
      assert.deepEqual(typed_squares(text), ["32", "28"], text);
    }
    for (const text of ["c3-d4", "C3:D4", "c3d4", "c3xd4"]) assert.deepEqual(typed_squares(text), ["c3", "d4"], text);
    assert.deepEqual(typed_squares("I3J4"), ["i3", "j4"]);
    assert.deepEqual(typed_squares("01-07"), ["1", "7"]);
    for (const text of ["", "32", "hello", "32 to z 28", "Nf3"]) assert.deepEqual(typed_squares(text), [], text);
  });

  it("sets moves with a dash and a cross, and leaves other words alone", () => {
    assert.equal(
      typeset("A six-piece set-up: 32-28, 28x19x8 or h2xj4."),
      "A six-piece set-up: 32–28, 28×19×8 or h2×j4.",
    );
  });

  it("gives a first move of the variant as an example", () => {
    const example = (id: string, start_fen: string) => example_move({ ...variant(id), start_fen });
    assert.equal(example("english", "B:W21:B9,10,11,12"), "11-15");
    assert.equal(example("italian", "W:W21,22,23,24:B1"), "22-19");
    assert.equal(example("thai", "B:W1:B25,26,27,28"), "26-23");
    assert.equal(example("dameo", "W:Wd1,d2,d3:Bd8"), "d3-d4");
  });

  it("finds a move by any spelling that fits only one", () => {
    const legal = [move("4x27x38x15", 13, 32, 20), move("4x31x42x15", 13, 37, 20)];
    assert.equal(find_move(legal, ["4", "15"]), undefined);
    assert.equal(find_move(legal, ["4", "42", "15"]), legal[1]);
    const loops = [move("32x21x12x23x32", 27, 17, 18, 28), move("32x23x12x21x32", 28, 18, 17, 27)];
    assert.equal(find_move(loops, ["32", "32"]), loops[0]);
  });
});

describe("positions", () => {
  it("reads a FEN back as it was written", () => {
    for (const fen of ["W:W9,31,K46:B1,K2", "W:Wa1,Ka3,b2:Bh8", "W:W:BK5"]) {
      assert.equal(write_fen("white", pieces_of(fen)), fen);
    }
  });

  it("applies a crowning, a round trip, and a landing where a taken piece stood", () => {
    assert.equal(fen_after("W:W13:B8,11", { ...move("13x2", 8), promotes: true }), "B:WK2:B11");
    assert.equal(fen_after("W:W32:B17,18,27,28", move("32x21x12x23x32", 27, 17, 18, 28)), "B:W32:B");
    assert.equal(fen_after("W:WKf8:Ba7,c3,d6,d8", move("f8xa8xa3xd3xd8", "d8", "a7", "c3", "d6")), "B:WKd8:B");
  });
});

describe("entering a move", () => {
  it("goes as far as two captures to one square agree, and asks there", () => {
    const legal = [move("1x12x21x32", 7, 17, 27), move("1x12x23x32", 7, 18, 28)];
    const entry: any = advance(legal, { path: ["1"] }, "32");
    assert.deepEqual(entry, { path: ["1", "12"], goal: "32" });
    assert.deepEqual(
      [7, 17, 21, 32].map((square) => marks_of(legal, entry)[square]),
      ["jumped", "victim", "step", "target"],
    );
    assert.equal(advance(legal, entry, "23"), legal[1]);
  });

  it("asks when one jump and a longer way round end on the same square", () => {
    const legal = [move("f8xb4", "c5"), move("f8xh6xf4xd6xb4", "g7", "g5", "e5", "c5")];
    const entry: any = advance(legal, { path: ["f8"] }, "b4");
    assert.deepEqual(entry, { path: ["f8"], goal: "b4" });
    assert.equal(advance(legal, entry, "b4"), legal[0]);
    assert.equal(advance(legal, entry, "h6"), legal[1]);
    assert.deepEqual(capture_range(legal), [1, 4]);
  });

  it("does not ask when the ways take the same pieces, and refuses a square on no path", () => {
    const legal = [move("34x18x1", 23, 7), move("34x12x1", 23, 7)];
    assert.equal(advance(legal, { path: ["34"] }, "1"), legal[0]);
    assert.equal(advance(legal, { path: ["34"] }, "29"), null);
  });
});

describe("motion", () => {
  const scene = (fen: string, more = {}) => ({ pieces: pieces_of(fen), entered: [], lifted: [], ...more });
  const slides = (motion) => motion.slides.map((slide) => slide.join("-"));

  it("slides each man of a line one square, forward and back, and crowns the front one", () => {
    const [before, after] = [scene("W:Wa5,b6,c7:Bh8"), scene("B:Wb6,c7,Kd8:Bh8", { last_move: move("a5-d8") })];
    const forward = plan_motion(variant("dameo"), before, after);
    assert.deepEqual([slides(forward), forward.crowned], [["a5-b6", "b6-c7", "c7-d8"], "d8"]);
    assert.deepEqual(slides(plan_motion(variant("dameo"), after, before)), ["d8-c7", "c7-b6", "b6-a5"]);
    assert.deepEqual(trail_of(variant("dameo"), after.pieces, "a5-d8"), ["a5", "b6", "c7", "d8"]);
  });

  it("lets a Dameo king fly alone", () => {
    const after = scene("B:WKd8:Bh8", { last_move: move("a5-d8") });
    assert.deepEqual(slides(plan_motion(variant("dameo"), scene("W:WKa5:Bh8"), after)), ["a5-d8"]);
    assert.deepEqual(trail_of(variant("dameo"), after.pieces, "a5-d8"), ["a5", "d8"]);
  });

  it("takes each Thai piece off as it is jumped, and only once", () => {
    const start = scene("W:WK15:B8,22");
    const halfway = { ...start, entered: ["15", "4"], lifted: ["8"] };
    const end = scene("B:WK25:B", { last_move: move("15x4x25", 8, 22) });
    const taken = (before, after) => [...plan_motion(variant("thai"), before, after).taken!.keys()];
    assert.deepEqual([taken(start, halfway), taken(halfway, end), taken(start, end)], [["8"], ["22"], ["8", "22"]]);
  });
});

describe("a set-up that goes to another variant", () => {
  const carried = (from: string, fen: string, to: string) =>
    with_variant({ variant: variant(from), fen }, { ...variant(to), start_fen: "start" }).fen;

  it("stays only where the squares have the same names and places", () => {
    assert.equal(carried("english", "W:WK5:B9", "pool"), "W:WK5:B9");
    for (const id of ["italian", "spanish", "thai"]) assert.equal(carried("english", "W:WK5:B9", id), "start");
    assert.equal(carried("russian", "W:Wa1:Bh8", "spantsiretti"), "start");
  });

  it("loses its crowns in Simple", () => assert.equal(carried("russian", "W:WKb8:BKh8", "simple"), "W:Wb8:Bh8"));
});
