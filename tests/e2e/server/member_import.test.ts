// A list of members from a spreadsheet, and back to one.
import assert from "node:assert/strict";
import { after, before, describe, it, test } from "node:test";
import { sign_in } from "../support/accounts.ts";
import { play, start_game, until_health, type Json } from "../support/client.ts";
import { api, first_admin, member } from "../support/club.ts";
import { assert_sound, sql } from "../support/faults.ts";
import { as_admin, class_list, granted } from "../support/members.ts";
import { Server } from "../support/server.ts";

const fields = ({ name, full_name, groups, federation_number, rating }: Json) => [
  name,
  full_name,
  groups,
  federation_number,
  rating,
];
const statuses = (rows: Json[]) => rows.map(({ status }) => status);

describe("a list of members", () => {
  let server: Server;
  before(async () => (server = await Server.start()));
  after(() => server.close());

  const store = async (list: string | Buffer) => (await as_admin(server, "POST", "/members/import", list)).members;
  const preview = (list: string | Buffer, query = "") =>
    as_admin(server, "POST", `/members/import?preview=true${query}`, list);
  const refusal = async (list: string | Buffer, query = "") =>
    api(server, await first_admin(server), "POST", `/members/import${query}`, list);
  const exported = (): Promise<string> => as_admin(server, "GET", "/members.csv");
  const found = (name: string) => as_admin(server, "GET", `/members?name=${name}`);

  const rows = [
    ["name", "full name", "group", "federation number", "rating"],
    ["zoe", "Zoë Müller", "5A", "00123", "1250"],
    ["rene", "René Lefèvre", "5B", "", ""],
  ];
  const read = [
    ["zoe", "Zoë Müller", ["5A"], "00123", 1250],
    ["rene", "René Lefèvre", ["5B"], null, null],
  ];
  const saved = (between = ",", end = "\n", table = rows) => table.map((row) => row.join(between) + end).join("");
  const each_cell = (change: (cell: string) => string) => rows.map((row) => row.map(change));
  const headed = (...header: string[]) => saved(",", "\n", [header, ...rows.slice(1)]);

  const ways: Record<string, string | Buffer> = {
    commas: saved(),
    "semicolons and CRLF": saved(";", "\r\n"),
    tabs: saved("\t"),
    "CR alone": saved(",", "\r"),
    "no last line end": saved().trimEnd(),
    "a byte order mark": `\ufeff${saved()}`,
    "UTF-16, as Excel's Unicode text": Buffer.from(`\ufeff${saved("\t", "\r\n")}`, "utf16le"),
    "Windows-1252": Buffer.from(saved(";", "\r\n"), "latin1"),
    "decomposed accents": saved().normalize("NFD"),
    "a title above the header": `Draughts club, autumn term\n\n${saved(";")}`,
    "a title that fills a row": `Members;;;;\n;;;;\n${saved(";")}`,
    "Excel's line that names the separator": `sep=;\n${saved(";")}`,
    "empty rows": saved(",", "\n\n,,,,\n"),
    "an empty first column": saved().replace(/^(?=.)/gm, ","),
    "columns in another order": saved(
      ",",
      "\n",
      rows.map((row) => [...row].reverse()),
    ),
    "headings in another case": headed("NAME", "Full Name", "Group", "Federation_Number", " RATING "),
    "every cell quoted": saved(
      ",",
      "\n",
      each_cell((cell) => `"${cell}"`),
    ),
    "spaces around the cells": saved(
      ",",
      "\n",
      each_cell((cell) => ` ${cell}\u00a0`),
    ),
    "short rows": saved().replace("5B,,", "5B"),
  };
  for (const [way, list] of Object.entries(ways)) {
    it(`is read with ${way}`, async () => assert.deepEqual((await preview(list)).members.map(fields), read));
  }

  it("keeps separators and quotes that are inside quotes", async () => {
    const { members } = await preview('name,full name\nquoted,"Berg, ""Jo""; van den"\n');
    assert.equal(members[0].full_name, 'Berg, "Jo"; van den');
  });

  it("says where a quotation mark is left open, or a row has too many cells", async () => {
    const { members } = await preview('name,full name\nfirst,Berg, Jo\nsecond,"Open\nthird,Swallowed\n');
    assert.deepEqual(
      members.map(({ row, key }: Json) => [row, key]),
      [
        [2, "list.extra_cells"],
        [3, "list.open_quote"],
      ],
    );
  });

  it("reads a rating as spreadsheets write it, and refuses a number that one has rounded", async () => {
    const { members } = await preview(
      "name;rating;federation number\naa;1.250;\nbb;980,00;\ncc;n/a;\ndd;;1,23457E+11\n",
    );
    assert.deepEqual(
      members.map(({ rating, key }: Json) => key ?? rating),
      [1250, 980, null, "list.rounded_number"],
    );
  });

  it("names a guessed encoding, and takes another", async () => {
    const text = "name;full name\nivan;Иванов Иван Петрович\nmaria;Смирнова Мария Сергеевна\n";
    const cp1251 = Buffer.from([...text].map((letter) => letter.charCodeAt(0)).map((c) => (c > 127 ? c - 0x350 : c)));
    const guessed = await preview(cp1251);
    assert.deepEqual(
      [guessed.guessed_encoding, guessed.members[0].full_name],
      ["WINDOWS-1251", "Иванов Иван Петрович"],
    );
    const told = await preview(cp1251, "&encoding=latin-1");
    assert.deepEqual([told.guessed_encoding, told.members[0].full_name.slice(0, 6)], [undefined, "Èâàíîâ"]);
    assert.equal((await preview(text)).guessed_encoding, undefined);
    assert.match((await refusal(cp1251, "?encoding=runes")).body.message, /runes/);
  });

  it("stores nothing in a preview, and names the columns that it leaves out", async () => {
    const before = await exported();
    const { members, ignored } = await preview("Name,Birthday,Group\nunstored,2015-01-31,Unstored\n");
    assert.deepEqual([members[0].status, members[0].password, ignored], ["new", null, ["Birthday"]]);
    assert.equal(await exported(), before);
    assert.equal((await as_admin(server, "GET", "/groups")).groups.length, 0);
  });

  it("says why a file is no list", async () => {
    for (const [list, cause] of [
      ["", /"name"/],
      ["pupil,class\nzoe,5A\n", /"name"/],
      [Buffer.from("PK\x03\x04\x14\0\x06\0[Content_Types].xml", "latin1"), /CSV/],
    ] as const) {
      const { status, body } = await refusal(list);
      assert.equal(status, 400, JSON.stringify(body));
      assert.match(body.message, cause);
    }
  });

  it("names each bad row with its cause, and stores the good ones", async () => {
    const list = [
      "The new members",
      "name,full name,rating",
      "good1,First Good,1000",
      "",
      ",No Name,",
      `${"x".repeat(31)},Long Name,`,
      "rated,Bad Rating,strong",
      "GOOD1,Other Person,",
      `wordy,${"y".repeat(300)},`,
      "good2,Second Good,",
    ];
    const members: Json[] = await store(list.join("\n"));
    const outcomes = new Map(members.map(({ row, error }) => [row, error]));
    assert.deepEqual([...outcomes.keys()], [3, 5, 6, 7, 8, 9, 10]);
    const causes = { 5: /name/, 6: /30/, 7: /strong/, 8: /row 3/i, 9: /full name/i };
    for (const [row, cause] of Object.entries(causes)) assert.match(outcomes.get(Number(row)), cause);
    const with_password = members.filter(({ password }) => password);
    assert.deepEqual(
      with_password.map(({ name }) => name),
      ["good1", "good2"],
    );
    assert.equal((await sign_in(server, "good2", with_password[1].password)).status, 200);
    assert.equal((await found("rated")).total, 0);
    assert.equal((await found("good1")).members[0].full_name, "First Good");
  });

  it("changes nothing the second time, and then only what differs", async () => {
    const first = await store(saved());
    assert.deepEqual(statuses(first), ["new", "new"]);
    const before = await exported();
    const second = await store(saved(";"));
    assert.deepEqual(
      second.map(({ status, password }: Json) => [status, password]),
      Array(2).fill(["unchanged", null]),
    );
    assert.equal(await exported(), before);

    assert.deepEqual(statuses(await store("name,rating,group\nZOE,1300,Team\nrene,,\n")), ["updated", "unchanged"]);
    const [zoe] = (await found("zoe")).members;
    assert.deepEqual(
      [zoe.player.name, zoe.full_name, zoe.rating, zoe.groups.map(({ name }: Json) => name)],
      ["zoe", "Zoë Müller", 1300, ["5A", "Team"]],
    );
    assert.equal((await sign_in(server, "zoe", first[0].password)).status, 200);
  });

  it("is exported with no cell that is a formula, and that export is read back as it was", async () => {
    const texts = ["=1+1", "+31 20", "-2+3", "@SUM(A1)", "'=quoted", "'t Hart", 'a,"b";=c'];
    for (const [i, text] of texts.entries()) {
      const json = { name: `risky${i}`, full_name: text, federation_number: text };
      const { member } = await as_admin(server, "POST", "/members", json);
      const { id } = await as_admin(server, "POST", "/groups", { name: text.replace(";", "") });
      await as_admin(server, "PUT", `/groups/${id}/members/${member.player.id}`, {});
    }
    const list = await exported();
    assert.match(list, /^name,full name,group,federation number,rating\r?\n/);
    assert.doesNotMatch(list, /(^|,)"?[=+\-@]/m);

    const again: Json[] = await store(list);
    assert.deepEqual(new Set(statuses(again)), new Set(["unchanged"]));
    const risky = again.filter(({ name }) => name.startsWith("risky"));
    assert.deepEqual(
      risky.map(fields),
      texts.map((text, i) => [`risky${i}`, text, [text.replace(";", "")], text, null]),
    );
    assert.deepEqual(again.find(({ name }) => name === "zoe").groups, ["5A", "Team"]);
    assert.equal(await exported(), list);
  });

  it("may have 5,000 rows, and is refused whole with one more", async () => {
    assert.equal((await preview(class_list(5000, "Big", "many"))).members.length, 5000);
    const { status, body } = await refusal(class_list(5001, "Big", "many"));
    assert.equal(status, 413);
    assert.match(body.message, /5,?000/);
    assert.equal((await found("many")).total, 0);
  });

  it("brings in 500 members while a game goes on, and keeps their passwords for that admin alone", async () => {
    const table = await start_game(server, { fen: "W:WK50:BK1", variant: "international" });
    const other_admin = await member(server, "Deputy", "admin");
    const progress = () => as_admin(server, "GET", "/members/import");
    await as_admin(server, "DELETE", "/members/import");
    const importing = store(class_list(500, "Year"));
    while ((await progress()).total === 0) continue;
    await play(table, "50-45 1-6");
    assert.equal((await progress()).running, true, "The moves waited for the import.");
    assert.equal((await refusal(saved())).status, 409);
    const members: Json[] = await importing;

    assert.equal(new Set(members.map(({ password }) => password)).size, 500);
    assert.equal((await found("pupil")).total, 500);
    assert.equal((await sign_in(server, "pupil500", members[499].password)).status, 200);
    const { running, done, total, result } = await progress();
    assert.deepEqual([running, done, total, result.members], [false, 500, 500, members]);
    assert.equal((await granted(server, other_admin, "GET", "/members/import")).result, null);
    await as_admin(server, "DELETE", "/members/import");
    assert.equal((await progress()).result, null);
    assert.ok(!sql(server, ".dump").includes(members[0].password) && !server.stderr.includes(members[0].password));
  });

  it("leaves only whole members after a kill, and the same list then adds the rest", async () => {
    const importing = store(class_list(5000, "Killed", "late")).catch(() => null);
    for (let seen = { done: 0 }; seen.done === 0;) {
      seen = await as_admin(server, "GET", "/members/import");
    }
    await server.kill();
    assert.equal(await importing, null);
    await server.restart();
    await until_health(server, 200);
    assert_sound(server);

    const stored = (await found("late")).total;
    assert.ok(stored > 0);
    const again = statuses(await store(class_list(stored + 3, "Killed", "late")));
    assert.deepEqual(again, [...Array(stored).fill("unchanged"), "new", "new", "new"]);
  });
});

test("a name that is there twice in another case is a bad row, and a known group keeps its spelling", async (t) => {
  const server = await Server.start();
  t.after(() => server.close());
  await as_admin(server, "POST", "/groups", { name: "5A" });
  const list = "name,full name,group\nIris,Iris One,5a\niris,Iris Two,5a\nTim,Tim One,\nTIM,Tim Two,\n";
  const { members: rows } = await as_admin(server, "POST", "/members/import", list);
  assert.deepEqual(statuses(rows), ["new", "error", "new", "error"]);
  assert.deepEqual(rows[0].groups, ["5A"]);
  assert.equal((await as_admin(server, "GET", "/members/Iris")).full_name, "Iris One");
});
