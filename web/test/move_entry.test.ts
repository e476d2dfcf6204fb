import assert from "node:assert/strict";
import { describe, it, type TestContext } from "node:test";
import board_text from "#text/board";
import game_text from "#text/game";
import { MoveField } from "../src/board/move_field.tsx";
import { pieces_of } from "../src/board/position.ts";
import { useMoveInput, type Premove } from "../src/board/use_move_input.ts";
import type { Move } from "../src/net/protocol.ts";
import { move } from "./support/games.ts";
import { open_page, settle } from "./support/page.ts";

type Position = [fen: string, legal: Move[]];

const quiet: Position = ["W:W32,33,38:B18,42,43", [move("32-27"), move("32-28"), move("33-28"), move("33-29")]];
const waiting: Position = [quiet[0], []];
const double: Position = ["W:W32,45:B19,28", [move("32x23x14", 28, 19)]];
const two_ways: Position = ["W:W32:B17,18,27,28", [move("32x21x12", 27, 17), move("32x23x12", 28, 18)]];
const round_trip: Position = [
  "W:W32:B17,18,27,28",
  [move("32x21x12x23x32", 27, 17, 18, 28), move("32x23x12x21x32", 28, 18, 17, 27)],
];

function no_premove_yet(): Premove {
  const premove: Premove = { squares: null, set: (squares) => (premove.squares = squares) };
  return premove;
}

/** White's side of a board. */
function board(t: TestContext, [fen, legal]: Position, premove?: Premove) {
  const page = open_page(t);
  const played: string[] = [];
  const shown = { pieces: pieces_of(fen), legal };
  const explain = ({ square }) => `Not ${square}.`;
  const on_move = ({ move }: Move) => played.push(move);
  const input = page.mount(() => useMoveInput(shown.pieces, shown.legal, "white", explain, on_move, premove));
  return {
    page,
    played,
    input,
    click: (...squares: number[]) => squares.forEach((square) => input.after(({ choose }) => choose(`${square}`))),
    drop: (square: number) => input.after(({ drop }) => drop(`${square}`)),
    show: ([fen, legal]: Position) => input.after(() => Object.assign(shown, { pieces: pieces_of(fen), legal })),
  };
}

describe("clicks", () => {
  it("on a piece show where it can go, and on one of those squares play the move", (t) => {
    const { click, input, played } = board(t, quiet);
    click(32);
    assert.deepEqual([input.value.marks, played], [{ 27: "target", 28: "target" }, []]);
    click(28);
    assert.deepEqual([input.value.entry, played], [null, ["32-28"]]);
  });

  it("on another piece take that one up instead", (t) => {
    const { click, played } = board(t, quiet);
    click(32, 33, 28);
    assert.deepEqual(played, ["33-28"]);
  });

  it("on the piece in hand, or on a square out of its reach, put it down", (t) => {
    const { click, played, input } = board(t, quiet);
    click(32, 32, 28, 32, 29, 28);
    assert.deepEqual([played, input.value.refused], [[], false]);
  });

  it("on a piece that cannot move say why for a while, and ring those that can", (t) => {
    const { page, click, input } = board(t, double);
    click(45);
    assert.deepEqual([input.value.advice, input.value.marks], ["Not 45.", { 32: "ring", 28: "victim", 19: "victim" }]);
    page.pass(5000, 1000);
    assert.deepEqual([input.value.advice, input.value.marks], [null, { 32: "ring" }]);
  });

  it("that step aside from a capture are refused", (t) => {
    const { click, input, played } = board(t, double);
    click(32, 27);
    assert.deepEqual([input.value.advice, played], ["Not 32.", []]);
  });

  it("enter a capture jump by jump, or by its last square", (t) => {
    const { click, input, played } = board(t, double);
    click(32, 23);
    assert.deepEqual([input.value.advice, played], [board_text.keep_jumping, []]);
    click(14, 32, 14);
    assert.deepEqual(played, ["32x23x14", "32x23x14"]);
  });

  it("are asked which way when two captures end on one square", (t) => {
    const { click, input, played } = board(t, two_ways);
    click(32, 12);
    assert.deepEqual([input.value.advice, played], [board_text.which_way({ square: "12" }), []]);
    click(23);
    assert.deepEqual(played, ["32x23x12"]);
  });

  it("twice on a piece play a capture that ends where it began", (t) => {
    const { click, played } = board(t, round_trip);
    click(32, 32);
    assert.deepEqual(played, ["32x21x12x23x32"]);
  });

  it("can lead such a capture round the other way", (t) => {
    const { click, played } = board(t, round_trip);
    click(32, 23, 12, 21, 32);
    assert.deepEqual(played, ["32x23x12x21x32"]);
  });

  it("that began a capture are forgotten on Cancel, and in a new position", (t) => {
    const { click, input, show } = board(t, double);
    click(32, 23);
    input.after(({ cancel }) => cancel());
    assert.equal(input.value.begun, false);
    click(32, 23);
    show(["W:W32,40:B19,28", double[1]]);
    assert.equal(input.value.begun, false);
  });
});

describe("a dragged piece", () => {
  it("stays on a square of its path, and on no other", (t) => {
    const { click, drop, played } = board(t, double);
    click(32);
    assert.deepEqual([drop(27), drop(23), drop(14), played], [false, true, true, ["32x23x14"]]);
  });

  it("goes back to where two captures part", (t) => {
    const { click, drop, input } = board(t, two_ways);
    click(32);
    assert.deepEqual([drop(12), input.value.entry?.path], [false, ["32"]]);
  });
});

describe("in the opponent's turn", () => {
  it("two clicks set a premove, and a third clears it", (t) => {
    const premove = no_premove_yet();
    const { click, input, played } = board(t, waiting, premove);
    click(32, 28);
    assert.deepEqual([premove.squares, played], [["32", "28"], []]);
    assert.deepEqual(input.value.marks, { 32: "premove", 28: "premove" });
    click(5);
    assert.equal(premove.squares, null);
  });

  it("the opponent's pieces cannot be taken up", (t) => {
    const premove = no_premove_yet();
    board(t, waiting, premove).click(18, 23);
    assert.equal(premove.squares, null);
  });

  it("a piece taken up is still in hand when the turn comes", (t) => {
    const { click, show, played } = board(t, waiting);
    click(32);
    show(quiet);
    click(28);
    assert.deepEqual(played, ["32-28"]);
  });
});

/** The field for typed moves. The server plays no move that is passed on to it. */
function field(t: TestContext, [, legal]: Position, more: object = {}) {
  const page = open_page(t);
  const [played, passed_on]: string[][] = [[], []];
  const props: any = {
    variant: { notation: "numeric", size: 10 },
    legal,
    on_move: ({ move }: Move) => played.push(move),
    on_unlisted: async (move: string) => (passed_on.push(move), false),
    busy: false,
    ...more,
  };
  const form = page.mount(() => MoveField(props));
  const input = { value: "", select() {} };
  form.value.props.children.ref.current = input;
  async function enter(text: string): Promise<void> {
    input.value = text;
    form.value.props.onSubmit({ preventDefault() {} });
    await settle();
  }
  const change = (change: object) => form.after(() => Object.assign(props, change));
  return { notices: page.notices, played, passed_on, input, enter, change };
}

describe("a typed move", () => {
  it("is played by its full path, and leaves the field empty", async (t) => {
    const { enter, played, passed_on, input } = field(t, double);
    await enter("32 14");
    assert.deepEqual([played, passed_on, input.value], [["32x23x14"], [], ""]);
  });

  it("may end where it began", async (t) => {
    const { enter, played } = field(t, round_trip);
    await enter("32x32");
    assert.deepEqual(played, ["32x21x12x23x32"]);
  });

  it("that is not legal goes to the server for the reason, and stays to be corrected", async (t) => {
    const { enter, played, passed_on, input } = field(t, quiet);
    await enter("3222");
    assert.deepEqual([played, passed_on, input.value], [[], ["32-22"], "3222"]);
  });

  it("that fits two captures is not guessed at", async (t) => {
    const { enter, played, passed_on } = field(t, two_ways);
    await enter("32-12");
    assert.deepEqual([played, passed_on], [[], ["32x12"]]);
  });

  it("that names no squares is answered with an example", async (t) => {
    const { enter, notices, passed_on } = field(t, quiet);
    await enter("hello");
    assert.deepEqual([notices, passed_on], [[game_text.not_a_move({ example: "32–28" })], []]);
  });

  it("out of turn becomes a premove where there can be one, and is refused elsewhere", async (t) => {
    const premove = no_premove_yet();
    const { enter, change, notices, input } = field(t, waiting, { premove });
    await enter("32-28");
    assert.deepEqual([premove.squares, input.value, notices], [["32", "28"], "", []]);
    change({ premove: undefined });
    await enter("32-28");
    assert.deepEqual([input.value, notices], ["32-28", [game_text.not_now]]);
  });

  it("waits for a position that is on its way, and is then played once", async (t) => {
    const { enter, change, played, notices } = field(t, waiting, { busy: true });
    await enter("32-28");
    change({ busy: false, legal: quiet[1] });
    change({});
    assert.deepEqual([played, notices], [["32-28"], []]);
  });
});
