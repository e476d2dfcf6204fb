import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { line, move, moved, state } from "./support/games.ts";
import { sit_down } from "./support/table.ts";

const watch = { type: "watch", game: "g" };
const opening = move("32-28");
const opening_request = { type: "move", game: "g", ply: 0, seq: 0, move: "32-28" };
const fens = (plies) => plies.map((ply) => ply?.fen);

describe("a live game's events", () => {
  it("are applied in order, with no question to the server", async (t) => {
    const { server, view } = await sit_down(t, state(0));
    await server.send(moved(1), moved(2), moved(3));
    assert.deepEqual(view().state.moves, ["32-28", "18-23", "33-29"]);
    assert.deepEqual(fens(view().plies), fens(line));
    assert.equal(view().state.turn, "black");
    assert.deepEqual(await server.requests(), []);
  });

  it("count once if they come twice, and not at all if they are another game's", async (t) => {
    const { server, view } = await sit_down(t, state(0));
    await server.send(moved(1), moved(1), moved(2, { game: "other" }));
    assert.deepEqual(view().state.moves, ["32-28"]);
  });

  it("are held back after a gap in seq, and the whole game is asked for once", async (t) => {
    const { server, view } = await sit_down(t, state(0));
    await server.send(moved(2), moved(3));
    assert.equal(view().state.ply, 0);
    assert.deepEqual(await server.requests(), [watch]);
    await server.answer("watch", [state(3)]);
    assert.deepEqual(fens(view().plies), fens(line));
  });

  it("are known to be missing when a heartbeat is ahead, and only then", async (t) => {
    const { server } = await sit_down(t, state(1));
    await server.send({ type: "heartbeat", games: { g: 1, other: 9 } });
    assert.deepEqual(await server.requests(), []);
    await server.send({ type: "heartbeat", games: { g: 2 } });
    assert.deepEqual(await server.requests(), [watch]);
  });

  it("go on from a state with a lower seq, which replaces the game", async (t) => {
    const { server, view } = await sit_down(t, state(3));
    await server.send(state(1));
    assert.deepEqual(fens(view().plies), [line[0].fen]);
    await server.send(moved(2));
    assert.deepEqual(view().state.moves, ["32-28", "18-23"]);
  });

  it("open and close an offer", async (t) => {
    const { server, view } = await sit_down(t, state(2));
    const offer = { type: "offer", game: "g", kind: "draw", by: "black" };
    await server.send({ ...offer, seq: 3, open: true });
    assert.deepEqual(view().state.offers, { draw: "black", takeback: null, rematch: null });
    await server.send({ ...offer, seq: 4, open: false });
    assert.equal(view().state.offers.draw, null);
  });

  it("leave no legal move, offer or unconfirmed move at the end", async (t) => {
    const { server, game, view } = await sit_down(t, state(2, { offers: { draw: "black" } }));
    game.play(move("33-29"));
    await server.send({ type: "end", game: "g", seq: 3, result: "black", reason: "time" });
    const { status, result, legal, offers } = view().state;
    assert.deepEqual([status, result, legal, offers.draw, view().pending], ["over", "black", [], null, null]);
  });

  it("show the CPU's answer only when the player's move has finished gliding", async (t) => {
    const { page, server, game, view } = await sit_down(t, state(0, { opponent: "bot" }));
    game.play(opening);
    await server.answer("move", [moved(1), moved(2)]);
    page.pass(100);
    assert.equal(view().state.ply, 1);
    page.pass(900);
    assert.equal(view().state.ply, 2);
  });

  it("are no longer heard once the game is closed", async (t) => {
    const { server, game, view } = await sit_down(t, state(0));
    game.close();
    await server.answer("leave", [moved(1)]);
    assert.equal(view().state.ply, 0);
  });
});

describe("the player's move", () => {
  it("shows at once, and allows no second until the server confirms it", async (t) => {
    const { server, game, view } = await sit_down(t, state(0));
    game.play(opening);
    game.play(move("33-29"));
    assert.equal(view().pending, opening);
    assert.deepEqual(await server.requests(), [opening_request]);
    await server.answer("move", [moved(1)]);
    assert.equal(view().pending, null);
    assert.deepEqual(await server.requests(), []);
  });

  it("is taken off the board with a reason if it is refused", async (t) => {
    const { page, server, game, view } = await sit_down(t, state(0));
    game.play(opening);
    await server.refuse("move", "stale_ply", "game.stale_ply");
    assert.equal(view().pending, null);
    assert.deepEqual(page.notices, ["The position changed before your move arrived."]);
    assert.deepEqual(await server.requests(), [watch]);
  });

  it("made while offline is sent once, after the game has been seen again", async (t) => {
    const { page, server, game } = await sit_down(t, state(0));
    await server.hang_up();
    game.play(opening);
    await server.come_back();
    assert.deepEqual(await server.requests(), [watch]);
    await server.answer("watch", [state(0)]);
    // A second look at the game, while the move is on its way, does not send it again.
    await server.send({ type: "link", up: true });
    assert.deepEqual(await server.requests(), [opening_request, watch]);
    await server.answer("move", [moved(1)]);
    await server.answer("watch", [state(1)]);
    assert.deepEqual(await server.requests(), []);
    assert.deepEqual(page.notices, []);
  });

  for (const [name, found, sent] of [
    ["that was lost with the connection is sent again", state(0), [opening_request]],
    ["that arrived before the connection was lost is not sent again", state(1), []],
    ["is not sent again to a game that ended meanwhile", state(0, { seq: 1, status: "over" }), []],
  ]) {
    it(name, async (t) => {
      const { page, server, game } = await sit_down(t, state(0));
      game.play(opening);
      await server.hang_up();
      await server.come_back();
      await server.answer("watch", [found]);
      assert.deepEqual(await server.requests(), sent);
      assert.deepEqual(page.notices, []);
    });
  }

  it("made while the game is being asked for again waits for the answer", async (t) => {
    const { server, game } = await sit_down(t, state(0));
    await server.send({ type: "heartbeat", games: { g: 1 } });
    game.play(opening);
    assert.deepEqual(await server.requests(), [watch]);
    await server.answer("watch", [state(0, { seq: 1 })]);
    assert.deepEqual(await server.requests(), [{ ...opening_request, seq: 1 }]);
  });

  it("on one device is sent after the other side's move has had its ok", async (t) => {
    const { server, game } = await sit_down(t, state(0, { opponent: "local", you: "both" }));
    game.play(opening);
    await server.send(moved(1));
    game.play(move("18-23"));
    assert.deepEqual(await server.requests(), [opening_request]);
    await server.answer("move");
    assert.deepEqual(await server.requests(), [{ type: "move", game: "g", ply: 1, seq: 1, move: "18-23" }]);
  });
});

describe("a takeback", () => {
  it("drops the moves taken back, and the next move carries the new seq", async (t) => {
    const { server, game, view } = await sit_down(t, state(3));
    await server.send(state(2, { seq: 5 }));
    assert.deepEqual(fens(view().plies), fens(line.slice(0, 2)));
    game.play(move("28-22"));
    assert.deepEqual(await server.requests(), [{ type: "move", game: "g", ply: 2, seq: 5, move: "28-22" }]);
  });

  it("that was missed leaves no position of the line taken back", async (t) => {
    const { server, view } = await sit_down(t, state(2));
    await server.send(state(2, { seq: 5, moves: ["32-28", "18-22"], fen: "W:W28,33:B19,22" }));
    assert.deepEqual(fens(view().plies), [line[0].fen, "W:W28,33:B19,22"]);
  });

  it("drops a move that was made offline in the position taken back", async (t) => {
    const { server, game, view } = await sit_down(t, state(2));
    await server.hang_up();
    game.play(move("33-29"));
    await server.come_back();
    await server.answer("watch", [state(0, { seq: 4 })]);
    assert.equal(view().pending, null);
    assert.deepEqual(await server.requests(), []);
  });
});

describe("a clock event", () => {
  const clock = { type: "clock", game: "g", clock: { white: 41_000, black: 52_000 }, clock_running: true };

  it("sets the times as of now, and does not use up a seq", async (t) => {
    const { page, server, view } = await sit_down(t, state(2));
    page.pass(500);
    await server.send({ ...clock, seq: 2 });
    assert.deepEqual([view().state.clock, view().timed_at], [clock.clock, 500]);
    await server.send(moved(3));
    assert.equal(view().state.ply, 3);
  });

  it("is ignored if it is about another position", async (t) => {
    const { server, view } = await sit_down(t, state(2));
    await server.send({ ...clock, seq: 1 }, { ...clock, seq: 3 });
    assert.deepEqual(view().state.clock, { white: 60_000, black: 60_000 });
  });
});

describe("a game that the server has forgotten", () => {
  const recipe = { variant: "international", opponent: "bot" } as const;

  it("is made again if nobody had moved, and gets the player's move", async (t) => {
    const { server, game } = await sit_down(t, state(0), recipe);
    game.play(opening);
    await server.refuse("move", "not_found");
    await server.refuse("watch", "not_found");
    assert.deepEqual(await server.requests(), [{ type: "create", ...recipe }]);
    await server.answer("create", [state(0, { game: "h" })], { game: "h" });
    assert.deepEqual(await server.requests(), [{ ...opening_request, game: "h" }]);
  });

  it("is missing if it had a move", async (t) => {
    const { server, game } = await sit_down(t, state(0), recipe);
    await server.send(moved(1));
    await server.hang_up();
    await server.come_back();
    await server.refuse("watch", "not_found");
    assert.equal(game.view.value, "missing");
  });
});
