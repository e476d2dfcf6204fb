import assert from "node:assert/strict";
import { describe, it } from "node:test";
import board_text from "#text/board";
import { lay_out } from "../src/board/geometry.ts";
import { pieces_of } from "../src/board/position.ts";
import { explain_refusal } from "../src/board/refusal.ts";
import { Refusal, type Move } from "../src/net/protocol.ts";
import { explain } from "../src/text/refusals.ts";
import { move } from "./support/games.ts";

const went_wrong = "Something went wrong. Please try again.";
const worded = (message: string, code = "bad_request", request = "") => explain(new Refusal(code, message, request));

describe("the server's refusal", () => {
  it("is worded by its request and code, or else by its code", () => {
    assert.match(worded("", "stale_ply", "move"), /before your move arrived/);
    assert.match(worded("", "stale_ply", "join"), /host has just changed the game/);
    assert.match(worded("", "stale_ply", "resign"), /^The game changed/);
    assert.match(explain(new Refusal("offline")), /no connection/);
  });

  it("keeps the operator's limits, in a player's units", () => {
    assert.equal(
      worded('"clock.white.initial" must be a number from 1 to 10800.'),
      "A clock can start with 1 second to 180 minutes.",
    );
    assert.equal(worded('"clock.days" must be a number from 1 to 14.'), "A move can take 1 to 14 days.");
    assert.match(worded("Too many seeks: the limit is 5."), /at most 5 games at once/);
    assert.match(worded("The body is too large: the limit is 65536 bytes."), /the limit is 64 KB/);
  });

  it("calls a field what the page calls it", () => {
    assert.equal(
      worded('"new_password" must be at most 200 characters.'),
      "A password must be at most 200 characters.",
    );
    assert.equal(
      worded('"text" must be one line of text, with no control characters.'),
      "A message must be one line of text, with no hidden characters.",
    );
  });

  it("counts in moves, and sets them as the page does", () => {
    assert.equal(worded("You can offer a draw once in 20 plies."), "You can offer a draw once in 10 moves.");
    assert.equal(worded('Ply 5, "31-27": You must play 28x19.'), "Move 3, 31–27: You must play 28×19.");
    assert.equal(worded("You must play 28x19.", "illegal_move"), "You must play 28×19.");
  });

  it("is passed on if it is plain, even where it quotes a word of the protocol", () => {
    assert.equal(worded('The name "token" is taken.'), 'The name "token" is taken.');
  });

  it("is not passed on if it speaks of the protocol", () => {
    assert.equal(worded("The message must be a JSON object."), went_wrong);
    assert.equal(worded('"rated" must be true or false.'), went_wrong);
  });
});

describe("a fault of the page itself", () => {
  it("is not shown in its own words", () => assert.equal(explain(new TypeError("x is undefined")), went_wrong));
});

describe("a piece that may not move", () => {
  function why(id: string, fen: string, legal: Move[], square: string): string {
    const variant: any = { id, size: 10, notation: "numeric", squares: "dark" };
    return explain_refusal(variant, lay_out(variant, "white"), legal, { pieces: pieces_of(fen), square });
  }

  it("is told that a capture is due, and how many pieces it must take", () => {
    assert.match(
      why("international", "W:W32,45:B28", [move("32x23", 28)], "45"),
      /when you can jump a piece, you must/,
    );
    assert.match(why("international", "W:W32,45:B19,28", [move("32x23x14", 28, 19)], "45"), /must take 2 pieces/);
  });

  it("is told in Frisian what is worth most, and that a king goes before a man", () => {
    const legal = [move("32x23x14", 28, 19)];
    assert.match(why("frisian", "W:W32,45:BK19,28", legal, "45"), /worth most: 1 king and 1 man\. .* two men\.$/);
    assert.match(why("frisian", "W:WK32,45:BK19,28", legal, "45"), /a king must do the capturing\.$/);
  });

  it("is told to rest only if it is a Frisian king with room to move", () => {
    const legal = [move("45-40")];
    assert.equal(why("frisian", "W:WK46,45:B1", legal, "46"), board_text.king_must_rest);
    assert.equal(why("frisian", "W:WK46,45:B37,41", legal, "46"), board_text.cannot_move);
    assert.equal(why("international", "W:WK46,45:B1", legal, "46"), board_text.cannot_move);
  });
});
