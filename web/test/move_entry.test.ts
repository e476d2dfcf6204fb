import assert from "node:assert/strict";
import { describe, it, type TestContext } from "node:test";
import board_text from "#text/board";
import game_text from "#text/game";
import { MoveField } from "../src/board/move_field.tsx";
import { pieces_of } from "../src/board/position.ts";
import { useMoveInput, type Premove } from "../src/board/use_move_input.ts";
import type { Judge } from "../src/board/use_refusal.ts";
import type { Move } from "../src/net/protocol.ts";
import { move } from "./support/games.ts";
import { open_page, settle } from "./support/page.ts";
import { variant } from "./support/variants.ts";

type Position = [fen: string, legal: Move[], variant?: string];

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
function board(
  t: TestContext,
  [fen, legal, id = "international"]: Position,
  premove?: Premove,
  ask: Judge["ask"] = () => null,
) {
  const page = open_page(t);
  const played: string[] = [];
  const shown = { pieces: pieces_of(fen), legal };
  const explain = ({ path }) => `Not ${path}.`;
  const on_move = ({ move }: Move) => played.push(move);
  const input = page.mount(() =>
    useMoveInput(variant(id), shown.pieces, shown.legal, "white", { explain, ask }, on_move, premove),
  );
  return {
    page,
    played,
    input,
    click: (...squares: (number | string)[]) =>
      squares.forEach((square) => input.after(({ choose }) => choose(`${square}`))),
    drop: (square: number | string) => input.after(({ drop }) => drop(`${square}`)),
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

describe("a line of men in Dameo", () => {
  const line: Position = ["W:Wd1,d2,d3:Bh8", ["d1-c2", "d1-d4", "d2-d4", "d3-d4"].map((path) => move(path)), "dameo"];

  it("shows its men and the square that it can fill, from the chosen man on", (t) => {
    const { click, input, played } = board(t, line);
    click("d1");
    assert.deepEqual(input.value.marks, { c2: "target", d2: "line", d3: "line", d4: "target" });
    click("d4");
    assert.deepEqual(played, ["d1-d4"]);
  });

  it("is pushed by a man that is dragged onto the next, while a click on the next picks that one up", (t) => {
    const { click, drop, played } = board(t, line);
    click("d1");
    assert.equal(drop("d2"), true);
    click("d1", "d2", "d4", "d2");
    assert.equal(drop("d1"), false);
    assert.deepEqual(played, ["d1-d4", "d2-d4"]);
  });

  it("is marked whole as a premove", (t) => {
    const { click, input } = board(t, [line[0], [], "dameo"], no_premove_yet());
    click("d1", "d4");
    assert.deepEqual(Object.keys(input.value.marks).sort(), ["d1", "d2", "d3", "d4"]);
  });
});

describe("the server's rule against a try", () => {
  function asking(t: TestContext, position: Position) {
    const asked: string[] = [];
    const answers: ((rule: string | null) => void)[] = [];
    const table = board(t, position, undefined, ({ path, to }) => {
      asked.push([...path, to].join(" ").trim());
      return new Promise((answer) => answers.push(answer));
    });
    async function answer(rule: string | null): Promise<string | null> {
      answers.shift()!(rule);
      await settle();
      table.input.after(() => {});
      return table.input.value.advice;
    }
    return { ...table, asked, answer };
  }

  it("takes the place of the board's own words, which wait for it only briefly", async (t) => {
    const { page, click, input, answer } = asking(t, double);
    click(45);
    assert.deepEqual([input.value.refused, input.value.advice], [true, null]);
    page.pass(500);
    assert.equal(input.value.advice, "Not 45.");
    assert.equal(await answer("A rule."), "A rule.");
    page.pass(8000, 1000);
    assert.equal(input.value.advice, null);
  });

  it("is asked again when the refused piece is sent to a square, and then the next click clears it", async (t) => {
    const { click, input, asked, answer } = asking(t, double);
    click(45, 40);
    await answer("Too late.");
    assert.deepEqual([asked, await answer(null)], [["45", "45 40"], "Not 45."]);
    click(40);
    assert.equal(input.value.refused, false);
  });

  it("is all that turns putting a piece down into a refusal", async (t) => {
    const { click, input, answer } = asking(t, quiet);
    click(32, 23);
    assert.deepEqual([await answer(null), input.value.refused], [null, false]);
    click(32, 23);
    assert.equal(await answer("A rule."), "A rule.");
  });

  it("is dropped if it comes after the player has gone on", async (t) => {
    const { click, answer } = asking(t, double);
    click(45, 32);
    assert.equal(await answer("A rule."), null);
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
    variant: { ...variant("international"), start_fen: "W:W31,32,33,34,35:B1" },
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
