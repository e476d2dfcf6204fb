// Keeps a tournament's document in step with its live event.
import { call_api } from "../net/api";
import { is_refusal } from "../net/protocol";
import type { QueryOf } from "../net/wire";
import type { Glimpse, Tournament } from "./model";

type Query = QueryOf<"GET /tournaments/{id}">;

export interface Wish extends Query {
  /**
   * The query in place of that one for a large event. It is asked first, as the size is not known before. Use it to
   * keep a watcher's first download small.
   */
  when_large?: Query;
  /** Reads even a large event again after each change. For arbiters, who are few. */
  always?: boolean;
}

export interface Followed {
  /**
   * A large event is read again only when its status changes. In between, its state is that of the live event, and so
   * are its standings if no more than the first ten were asked for.
   */
  tournament?: Tournament;
  /** The latest live event. */
  glimpse?: Glimpse;
  /** Why the last reading failed. */
  error?: unknown;
  /** It was deleted, never existed, or is hidden from this player. */
  missing?: boolean;
}

/** The rows that the live event carries. */
export const top_rows = 10;
const most_followed_whole = 200;
/** The least time between two readings that changes cause. */
const rest_ms = 400;
const rest_ms_a_board = 2;

export function is_large({ entrant_count }: { entrant_count: number }): boolean {
  return entrant_count > most_followed_whole;
}

export class TournamentFeed {
  followed: Followed = {};

  private wish: Wish = {};
  private document?: Tournament;
  /** The query that the document answers. */
  private asked: Query = {};
  private reading: Promise<void> = Promise.resolve();
  /** The reading that waits for the one in flight. All who ask meanwhile share it. */
  private queued?: Promise<void>;
  private resting?: ReturnType<typeof setTimeout>;
  private busy = false;
  private closed = false;

  constructor(
    private readonly id: string,
    private readonly on_change: () => void,
  ) {}

  want(wish: Wish): void {
    this.wish = wish;
    void this.refresh();
  }

  readonly refresh = (): Promise<void> => {
    return (this.queued ??= this.reading.then(() => {
      this.queued = undefined;
      return (this.reading = this.read());
    }));
  };

  hear(glimpse: Glimpse): void {
    if (glimpse.removed) {
      this.close();
      return this.publish({ missing: true });
    }
    this.publish({ ...this.followed, glimpse });
    this.catch_up();
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.resting);
  }

  private query(): Query {
    const { when_large, offset, limit, rounds } = this.wish;
    const size = this.document ?? this.followed.glimpse?.state;
    return when_large && (!size || is_large(size)) ? when_large : { offset, limit, rounds };
  }

  private async read(): Promise<void> {
    if (this.closed) return;
    const query = this.query();
    const { glimpse } = this.followed;
    this.busy = true;
    try {
      this.document = await call_api("GET /tournaments/{id}", { path: { id: this.id }, query });
      this.asked = query;
      if (JSON.stringify(query) !== JSON.stringify(this.query())) return await this.read();
      if (!this.closed) this.publish({ glimpse: this.followed.glimpse });
    } catch (error) {
      const missing = ["not_found", "not_allowed", "bad_token"].some((code) => is_refusal(error, code));
      if (!this.closed) this.publish(missing ? { missing, error } : { ...this.followed, error });
    }
    this.busy = false;
    clearTimeout(this.resting);
    this.resting = setTimeout(() => {
      this.resting = undefined;
      if (!this.followed.error || this.followed.glimpse !== glimpse) this.catch_up();
    }, this.rest());
  }

  /** A round robin of 200 has nearly 20,000 boards, which are too many to read after every result. */
  private rest(): number {
    const boards = this.document?.rounds.reduce((sum, round) => sum + round.boards.length, 0) ?? 0;
    return this.wish.always ? rest_ms : Math.max(rest_ms, boards * rest_ms_a_board);
  }

  private catch_up(): void {
    const state = this.followed.glimpse?.state;
    if (!state || this.busy || this.resting !== undefined) return;
    const { document } = this;
    if (document && state.version <= document.version) return;
    if (!document || this.wish.always || !is_large(document) || state.status !== document.status) void this.refresh();
  }

  private publish(followed: Followed): void {
    if (followed.missing) this.document = undefined;
    this.followed = { ...followed, tournament: this.document && this.merged(this.document, followed.glimpse) };
    this.on_change();
  }

  private merged(document: Tournament, glimpse?: Glimpse): Tournament {
    if (!glimpse?.state || glimpse.state.version <= document.version) return document;
    if (this.wish.always || !is_large(document)) return document;
    const { offset, limit } = this.asked;
    const top = !offset && limit && limit <= top_rows ? glimpse.standings?.slice(0, limit) : undefined;
    const teams = document.teams && (glimpse.teams ?? document.teams);
    return { ...document, ...glimpse.state, standings: top ?? document.standings, teams };
  }
}
