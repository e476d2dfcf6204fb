// Sends typed results one after another, so that typing never waits and nothing is overwritten unseen.
import { Refusal } from "../../net/protocol";
import { Store } from "../../store";
import type { BoardGame } from "../model";
import type { Line } from "./lines";

export type Verdict = Pick<BoardGame, "result" | "forfeit">;

export interface Entry {
  /** With the game as the arbiter saw it. */
  line: Line;
  verdict: Verdict;
}

/** An entry that waits for the arbiter's word. With `clash`, its line has what the other entered. */
export interface Held extends Entry {
  cause: "correction" | "in_play" | "clash" | "failure";
  error?: unknown;
}

export interface ResultServer {
  save(entry: Entry): Promise<BoardGame>;
  /** The game as it is now, if its pairing is still there. */
  read(line: Line): Promise<BoardGame | undefined>;
}

export function same_verdict(a: Verdict, b: Verdict): boolean {
  return a.result === b.result && a.forfeit === b.forfeit;
}

export class ResultQueue {
  readonly state = new Store<{ waiting: Entry[]; held: Held[] }>({ waiting: [], held: [] });
  /** What this screen has saved, by line. The event's document may not have it yet. */
  private readonly saved = new Map<string, BoardGame>();
  private working = Promise.resolve();

  constructor(private readonly server: ResultServer) {}

  /** A line of the document, with what was saved since that was read. */
  current(line: Line): Line {
    const game = this.saved.get(line.key);
    return game && game.version > line.game.version ? { ...line, game } : line;
  }

  /** Call with each new document. A pairing that went and came back must not get its old result. */
  keep_only(lines: Line[]): void {
    const keys = new Set(lines.map(({ key }) => key));
    for (const key of this.saved.keys()) if (!keys.has(key)) this.saved.delete(key);
  }

  /** What is on its way to the server for this line. */
  unsaved({ key }: Line): Verdict | undefined {
    return this.state.value.waiting.filter(({ line }) => line.key === key).at(-1)?.verdict;
  }

  /**
   * One key or tap. It is held if it would end a game in play, or replace a result that came from elsewhere or that a
   * later round is `built_on`.
   */
  type(line: Line, verdict: Verdict, built_on = false): void {
    const { game } = line;
    const unsaved = this.unsaved(line);
    if (same_verdict(unsaved ?? game, verdict)) return this.drop(line);
    const own = unsaved !== undefined || (!built_on && this.saved.get(line.key)?.version === game.version);
    if (!own && game.playing) this.hold({ line, verdict, cause: "in_play" });
    else if (!own && game.result) this.hold({ line, verdict, cause: "correction" });
    else this.send({ line, verdict });
  }

  /** Sends it without a question. */
  send({ line, verdict }: Entry): void {
    this.drop(line);
    const { waiting, held } = this.state.value;
    this.state.set({ waiting: [...waiting, { line, verdict }], held });
    if (waiting.length === 0) this.working = this.work();
  }

  /** Resolves once all that was sent is saved or held. */
  sent(): Promise<void> {
    return this.working;
  }

  /** Forgets what is held for this line. */
  drop({ key }: Line): void {
    const { waiting, held } = this.state.value;
    this.state.set({ waiting, held: held.filter(({ line }) => line.key !== key) });
  }

  private hold(entry: Held): void {
    this.drop(entry.line);
    const { waiting, held } = this.state.value;
    this.state.set({ waiting, held: [...held, entry] });
  }

  private async work(): Promise<void> {
    for (let entry; (entry = this.state.value.waiting[0]);) {
      const { line } = entry;
      const outcome = await this.attempt(entry);
      const [, ...rest] = this.state.value.waiting;
      const { held } = this.state.value;
      const is_later = (each: Entry) => each.line.key === line.key;
      if ("cause" in outcome) {
        // The question is about the last thing that was typed on this line.
        const { verdict } = rest.filter(is_later).at(-1) ?? entry;
        this.state.set({ waiting: rest.filter((each) => !is_later(each)), held: [...held, { ...outcome, verdict }] });
      } else {
        this.saved.set(line.key, outcome);
        const follow = (each: Entry) => (is_later(each) ? { ...each, line: { ...line, game: outcome } } : each);
        this.state.set({ waiting: rest.map(follow), held });
      }
    }
  }

  private async attempt(entry: Entry): Promise<BoardGame | Held> {
    try {
      return await this.server.save(entry);
    } catch (error) {
      const refused = error instanceof Refusal && error.code !== "offline";
      const game = refused ? await this.server.read(entry.line).catch(() => undefined) : undefined;
      if (!game || game.version === entry.line.game.version) return { ...entry, cause: "failure", error };
      const { white, black } = entry.line.game;
      if (same_verdict(game, entry.verdict) && game.white === white && game.black === black) return game;
      return { ...entry, line: { ...entry.line, game }, cause: "clash" };
    }
  }
}
