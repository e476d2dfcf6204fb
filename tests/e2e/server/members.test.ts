// A member's details: who keeps them, who sees them, and that they go with the account.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { password, sign_up } from "../support/accounts.ts";
import { Client, start_game, type Json } from "../support/client.ts";
import { api, member } from "../support/club.ts";
import { sql } from "../support/faults.ts";
import { as_admin, class_list, granted, new_group } from "../support/members.ts";
import { Server } from "../support/server.ts";

describe("a member's details", () => {
  let server: Server;
  before(async () => (server = await Server.start()));
  after(() => server.close());

  it("are found by part of either name, by group and by role, a page at a time", async () => {
    await as_admin(server, "POST", "/members/import", `${class_list(101, "Year")}elodie,Élodie Brûlé,Team\n`);
    const list = (query: string) => as_admin(server, "GET", `/members?${query}`);
    const names = ({ members }: Json) => members.map(({ player }: Json) => player.name);
    const year = (await as_admin(server, "GET", "/groups")).groups.find(({ name }: Json) => name === "Year");
    assert.deepEqual(names(await list("name=BRULE")), ["elodie"]);
    assert.deepEqual(names(await list("name=lodi")), ["elodie"]);
    assert.deepEqual(names(await list("name=%25")), []);
    assert.deepEqual(names(await list("role=admin")), ["Head"]);
    const first = await list(`group=${year.id}`);
    const second = await list(`group=${year.id}&cursor=${encodeURIComponent(first.next)}`);
    assert.deepEqual([first.total, new Set([...names(first), ...names(second)]).size, second.next], [101, 101, null]);
  });

  it("are the member's own to change, until an admin keeps them", async () => {
    const own = (await sign_up(server, "selfmade")).body;
    const put = (json: Json) => granted(server, own, "PUT", "/account", json);
    const mine = await put({ full_name: "My Own Name", federation_number: "007", rating: 900 });
    assert.deepEqual(
      [mine.full_name, mine.federation_number, mine.rating, mine.enrolled],
      ["My Own Name", "007", 900, false],
    );
    assert.equal((await api(server, own, "PUT", "/account", { rating: -5 })).status, 400);

    await as_admin(server, "PUT", `/members/${own.player.id}`, { full_name: "Official Name" });
    const kept = await put({ full_name: "Joke Name", show_full_name: true });
    assert.deepEqual([kept.full_name, kept.rating, kept.show_full_name], ["Official Name", null, true]);
  });

  it("show a full name only within the club, unless the member chooses otherwise", async () => {
    const shy = await member(server, "shy");
    await as_admin(server, "PUT", `/members/${shy.player.id}`, { full_name: "Hidden Surname" });
    const [guest, outsider] = [await Client.hello(server), (await sign_up(server, "outsider")).body];
    const { game } = await start_game(server, {}, [await Client.hello(server, { token: shy.token }), guest]);
    const sees = async (who: { token: string } | null) => {
      const text = async (path: string) => JSON.stringify((await api(server, who, "GET", path)).body);
      for (const path of [
        "/players/shy",
        `/games/${game}`,
        `/games/${game}.pdn`,
        "/games",
        "/leaderboard?variant=international",
      ]) {
        assert.doesNotMatch(await text(path), /Surname/);
      }
      const ways = [
        /Surname/.test(await text("/players/shy/relation")),
        /Surname/.test(await text("/players?name=shy")),
        /"shy"/.test(await text("/players?name=surname")),
      ];
      assert.equal(new Set(ways).size, 1, `The profile and the searches disagree: ${ways}`);
      return ways[0];
    };

    const classmate = await member(server, "classmate");
    assert.deepEqual(await Promise.all([null, guest, outsider, classmate, shy].map(sees)), [
      false,
      false,
      false,
      true,
      true,
    ]);
    assert.doesNotMatch(JSON.stringify(guest.log), /Surname/);

    const group = await new_group(server, "Visitors", [], [outsider]);
    assert.equal(await sees(outsider), true);
    await as_admin(server, "DELETE", `/groups/${group}`);
    assert.equal(await sees(outsider), false);
    await as_admin(server, "PUT", "/site/settings", { registration: false });
    assert.deepEqual([await sees(outsider), await sees(guest)], [true, false]);
    await as_admin(server, "PUT", "/site/settings", { registration: true });

    await granted(server, shy, "PUT", "/account", { show_full_name: true });
    assert.deepEqual([await sees(null), await sees(outsider)], [true, true]);
  });

  for (const by of ["its owner", "an admin"]) {
    it(`are in no table and no answer once ${by} deletes the account`, async () => {
      const traces = /Quillfeather|FED-98765|leaver|Vanisher/i;
      const leaver = (await sign_up(server, "leaver")).body;
      const id = leaver.player.id;
      await granted(server, leaver, "PUT", "/account", { full_name: "Old Quillfeather" });
      const list = "name,full name,group,federation number,rating\nleaver,Ann Quillfeather,Leaving,FED-98765,1777\n";
      await as_admin(server, "POST", "/members/import", list);
      await as_admin(server, "PUT", `/members/${id}`, {
        full_name: "Anne Quillfeather",
        federation_number: "FED-98765",
      });
      await as_admin(server, "PUT", `/players/${id}/name`, { name: "Vanisher" });
      await as_admin(server, "POST", "/seatings", { variant: "english", white: id, black: "elodie" });
      assert.match(sql(server, ".dump"), /Quillfeather/);

      if (by === "its owner") await granted(server, leaver, "POST", "/account/delete", { password });
      else await as_admin(server, "DELETE", `/members/${id}`);

      assert.deepEqual(
        sql(server, ".dump")
          .split("\n")
          .filter((row) => traces.test(row)),
        [],
      );
      const { groups } = await as_admin(server, "GET", "/groups");
      assert.equal(groups.find(({ name }: Json) => name === "Leaving").size, 0);
      for (const path of [
        "/members.csv",
        "/members/import",
        "/site/log",
        "/players?name=quill",
        "/games?player=elodie",
      ]) {
        assert.doesNotMatch(JSON.stringify(await as_admin(server, "GET", path)), traces, path);
      }
    });
  }
});
