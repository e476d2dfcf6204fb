import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import board_text from "#text/board";
import { lay_out } from "../src/board/geometry.ts";
import { pieces_of } from "../src/board/position.ts";
import { meant_move } from "../src/board/referee.ts";
import { explain_refusal } from "../src/board/refusal.ts";
import { Refusal, type Move, type Sentence } from "../src/net/protocol.ts";
import { overrides } from "../src/text/overrides.ts";
import { explain, load_server_text } from "../src/text/refusals.ts";
import { find_catalogues, read_catalogue } from "../text/catalogues.mjs";
import { move } from "./support/games.ts";
import { variant } from "./support/variants.ts";

const went_wrong = "Something went wrong. Please try again.";
const worded = (key: string, args: Sentence["args"] = {}, code = "bad_request", request = "") =>
  explain(new Refusal(code, { message: "The server's English.", key, args }, request));

const catalogues = find_catalogues();
const messages = ["refusals", "rules"].flatMap((name) => read_catalogue(catalogues.get(name)!));
const compulsory = { cause: "As it came: 28x19.", cause_key: "rules.capture_compulsory", cause_list: "one" };
const bad_move = { ply: 5, move: '"31-27"', ...compulsory, cause_moves: "28x19" };

describe("the server's refusal", () => {
  // This comes first, as the catalogues stay once they are loaded.
  it("is worded before the server's catalogues have come, and without a connection", async () => {
    assert.match(explain(new Refusal("offline")), /no connection/);
    assert.match(explain(new Refusal("unavailable")), /could not do that just now/);
    assert.equal(worded("json.invalid"), went_wrong);
    assert.equal(worded("line.bad_move", bad_move, "illegal_move"), "Move 3, 31–27: As it came: 28×19.");
    assert.equal(worded("name.start"), "The server's English.");
    await load_server_text();
    assert.equal(worded("name.start"), "A name starts with a letter or a digit.");
  });

  it("says what came too late", () => {
    assert.match(worded("game.stale_ply", { given: 1, ply: 2 }, "stale_ply", "move"), /before your move arrived/);
    assert.match(worded("game.taken_back", {}, "stale_ply", "move"), /before your move arrived/);
    assert.match(worded("game.amended", {}, "stale_ply", "join"), /host has just changed the game/);
    assert.match(worded("game.taken_back", {}, "stale_ply", "resign"), /^The game changed/);
  });

  it("keeps the operator's limits, in a player's units and with no separators", () => {
    assert.equal(
      worded("field.range", { field: "clock.white.initial", least: 1, most: 10800 }),
      "A clock can start with 1 second to 180 minutes.",
    );
    assert.equal(worded("field.range", { field: "clock.days", least: 1, most: 14 }), "A move can take 1 to 14 days.");
    assert.match(worded("limit.seeks", { limit: 5 }), /at most 5 games at once/);
    assert.match(worded("http.body_too_large", { limit: 65536 }), /the limit is 64 KB/);
    assert.match(worded("review.too_long", { limit: 4000 }), /the limit is 2000 moves/);
    assert.match(worded("import.too_many_games", { limit: 10000 }), /the limit is 10000\./);
  });

  it("calls a field what the page calls it", () => {
    assert.equal(
      worded("field.too_long", { field: "new_password", limit: 200 }),
      "A password must be at most 200 characters.",
    );
    assert.equal(
      worded("field.line", { field: "text" }),
      "A message must be one line of text, with no hidden characters.",
    );
    assert.equal(worded("field.missing", { field: "variant" }), went_wrong);
  });

  it("names each number and text of a tournament that an organiser types", () => {
    const range = (field: string, least = 1, most = 3600) => worded("field.range", { field, least, most });
    assert.equal(range("rounds", 1, 100), "A tournament of this system can have 1 to 100 rounds.");
    assert.equal(range("duration", 5), "An arena can last from 5 seconds to 60 minutes.");
    assert.match(range("play_off_clock.initial"), /^A clock can start/);
    const fields = "interval wait draws_from_move team_boards top_value memory points host_extra seconds".split(" ");
    const sentences = fields.map((field) => range(field));
    assert.equal(new Set([went_wrong, ...sentences]).size, fields.length + 1);
    for (const sentence of sentences) assert.match(sentence, /\b(?:3600|60 (?:extra )?minutes)\b/);
    assert.equal(worded("field.line", { field: "description" }), "A description must have no hidden characters.");
    assert.match(worded("field.too_long", { field: "description", limit: 2000 }), /^A description .* 2000 characters/);
  });

  it("counts in moves, and sets them as the page does", () => {
    assert.equal(worded("offer.draw_too_soon", { plies: 20 }), "You can offer a draw once in 10 moves.");
    assert.equal(worded("line.bad_move", bad_move, "illegal_move"), "Move 3, 31–27: A capture is compulsory: 28×19.");
    assert.equal(
      worded("rules.capture_compulsory", { list: "one", moves: "28x19" }, "illegal_move"),
      "A capture is compulsory: 28×19.",
    );
  });

  it("is passed on if it is plain, even where it quotes a word of the protocol", () => {
    assert.equal(worded("player.not_found", { name: '"token"' }), 'There is no player "token".');
  });

  it("is shown as it came if the page does not know its key, or a key around it", () => {
    assert.equal(worded("future.full"), "The server's English.");
    assert.equal(worded("future.busy", {}, "unavailable"), "The server's English.");
    assert.equal(worded("constructor"), "The server's English.");
    assert.equal(worded("rules.pdn.chess_move", { place: "rules.pdn.in_round" }), "The server's English.");
  });
});

describe("the keys of the server's catalogues", () => {
  before(load_server_text);

  const jargon = [
    /\b(?:ply|plies|seeks?|(?:web)?socket|hello|token|JSON|route|seq|HTTP|NATS|Origin|Transfer-Encoding)\b/i,
    /\w_\w|undefined|NaN|\[object|The server's English/,
  ];

  it("each give a player a whole sentence, with no word of the protocol and no gap", () => {
    assert.ok(messages.length > 200);
    for (const { key, types } of messages) {
      // The underscore gives away a sentence that names the field.
      const fields = types.has("field")
        ? ["a_field", "text", "name", "password", "initial", "increment", "days"]
        : [""];
      for (const field of fields) {
        const args = Object.fromEntries([...types.keys()].map((name) => [name, 12]));
        const sentence = worded(key, { ...args, ...(field && { field }), ...(types.has("cause") && { cause: "No." }) });
        assert.match(sentence, /^[A-Z"\d].*[.?]$/, key);
        for (const pattern of jargon) assert.doesNotMatch(sentence, pattern, `${key}: ${sentence}`);
      }
    }
  });

  it("include every key that the page words in its own way", () => {
    const keys = new Set(messages.map(({ key }) => key));
    assert.ok("seek.own" in overrides);
    assert.deepEqual(
      Object.keys(overrides).filter((key) => !keys.has(key)),
      [],
    );
  });
});

describe("a fault of the page itself", () => {
  it("is not shown in its own words", () => assert.equal(explain(new TypeError("x is undefined")), went_wrong));
});

describe("a piece that may not move", () => {
  function why(id: string, fen: string, legal: Move[], square: string): string {
    return explain_refusal(variant(id), lay_out(variant(id), "white"), legal, {
      pieces: pieces_of(fen),
      path: [square],
    });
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
    assert.equal(why("frysk", "W:WK46,45:B1", legal, "46"), board_text.king_must_rest);
    assert.equal(why("frisian", "W:WK46,45:B37,41", legal, "46"), board_text.cannot_move);
    assert.equal(why("international", "W:WK46,45:B1", legal, "46"), board_text.cannot_move);
  });
});

describe("the move that the server is asked about", () => {
  const meant = (id: string, fen: string, legal: Move[], path: string, to?: string) =>
    meant_move(variant(id), legal, { pieces: pieces_of(fen), path: path.split(" "), to })?.join(" ");

  it("is the jump of a piece that was only picked up, forward and over a man if it has one", () => {
    assert.equal(meant("czech", "W:Wc3,Kh6:Bb2,d4,g7", [move("h6xf8", "g7")], "c3"), "c3 e5");
    assert.equal(meant("italian", "W:W30:BK26,27", [], "30"), "30 23");
    assert.equal(meant("italian", "B:W15:B11", [], "11"), "11 20");
    assert.equal(meant("dameo", "W:Wd4:Bc5,e4", [], "d4"), "d4 f4");
    assert.equal(meant("spanish", "W:WK1:B19", [], "1"), "1 23");
    assert.equal(meant("spanish", "W:W1:B19", [], "1"), undefined);
  });

  it("has the jumps that were entered before it", () => {
    const legal = [move("46x32x14", 37, 19)];
    assert.equal(meant("killer", "W:WK46:BK19,37", legal, "46 32", "10"), "46 32 10");
  });

  it("is the whole round trip, if that was begun the wrong way round", () => {
    const legal = [move("30x21x14x23x30", 26, 18, 19, 27)];
    assert.equal(meant("italian", "W:WK30:B18,19,K26,27", legal, "30", "23"), "30 23 14 21 30");
  });

  it("is the move of a Dameo line, if a man is dropped on a piece of its own side", () => {
    assert.equal(meant("dameo", "W:Wa2,b2,c2:Bh8", [move("a2-a3")], "a2", "b2"), "a2 d2");
    assert.equal(meant("dameo", "W:Wa1,Ka2:Bh8", [move("a1-b2")], "a1", "a2"), "a1 a3");
    assert.equal(meant("dameo", "W:Wa1,a2:Ba3", [move("a1-b2")], "a1", "a2"), undefined);
  });

  it("is none where a piece is just put down", () => {
    const legal = [move("32-28")];
    for (const to of ["23", "37", "1"]) assert.equal(meant("international", "W:W32:B1", legal, "32", to), undefined);
    assert.equal(meant("dameo", "W:Wd4:Bh8", [move("d4-d5")], "d4", "e4"), "d4 e4");
  });
});
