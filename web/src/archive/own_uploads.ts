// Removing and replacing the player's uploads. Each asks first, and tells the player if it fails.
import import_text from "#text/import";
import { call_api } from "../net/api";
import { confirm } from "../ui/confirm";
import { notify, report } from "../ui/notice";
import { amend_games, type CheckedGame } from "./import_log";

const games_a_call = 100;

async function in_parts<T>(items: T[], send: (part: T[]) => Promise<void>): Promise<boolean> {
  try {
    for (let i = 0; i < items.length; i += games_a_call) await send(items.slice(i, i + games_a_call));
    return true;
  } catch (error) {
    report(error);
    return false;
  }
}

/** The answer is whether they are all removed. */
export async function remove_uploads(ids: string[]): Promise<boolean> {
  const question = {
    title: import_text.removing_title({ games: ids.length }),
    help: import_text.removing_help,
    yes: import_text.removing_yes,
  };
  if (!(await confirm(question))) return false;
  return in_parts(ids, async (games) => {
    await call_api("POST /uploads/remove", { json: { games } });
    const gone = new Set<string | undefined>(games);
    amend_games(({ id, corrects }) => {
      if (gone.has(id)) return { since: "removed", corrects: undefined };
      return gone.has(corrects) ? { corrects: undefined } : undefined;
    });
  });
}

export async function replace_uploads(corrections: CheckedGame[]): Promise<void> {
  const question = {
    title: import_text.replacing_title({ games: corrections.length }),
    help: import_text.replacing_help,
    yes: import_text.replacing_yes,
  };
  if (!(await confirm(question))) return;
  let missed = 0;
  await in_parts(corrections, async (part) => {
    const json = { games: part.map(({ id }) => id!), earlier: part.map(({ corrects }) => corrects!) };
    const { games } = await call_api("POST /uploads/replace", { json });
    const new_ids = new Map(part.map(({ id }, i) => [id, games[i]]));
    missed += games.filter((id) => id === null).length;
    amend_games((game) => {
      const id = new_ids.get(game.id);
      if (id === undefined) return undefined;
      return id === null ? { corrects: undefined } : { id, corrects: undefined, since: "replaced" };
    });
  });
  if (missed > 0) notify(import_text.not_replaced({ games: missed }));
}
