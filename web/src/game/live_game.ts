import { duration_ms } from "../board/motion";
import { fetch_game } from "../net/api";
import { is_refusal, Refusal } from "../net/protocol";
import type { GameEvent, GameRecord, GameState, Move, NewGame, Ply, ServerEvent, Timing } from "../net/protocol";
import { socket } from "../net/socket";
import type { FieldsOf, GameRequestType, Given } from "../net/wire";
import { Store } from "../store";
import { report } from "../ui/notice";
import { Audience } from "./audience";

export interface GameView {
  state: GameState;
  /** The position after each move. There are gaps until the history has been fetched. */
  plies: (Ply | undefined)[];
  /** The player's move, which the server has not confirmed yet. */
  pending: Move | null;
  /** The `performance.now()` at which the times in `state` were true. */
  timed_at: number;
  /** The tags and first comment of an imported game. */
  notes: Pick<GameRecord, "tags" | "comment" | "uploaded">;
}

/** The events that change a game. If another kind raises `seq`, the gap brings a new `state`. */
function changes_game(event: ServerEvent): event is GameEvent {
  return ["state", "move", "end", "offer"].includes(event.type);
}

/** Makes a game, and returns its id with the events that came before the `ok`. */
export async function create_game(recipe: NewGame): Promise<{ id: string; events: ServerEvent[] }> {
  const events: ServerEvent[] = [];
  const stop = socket.events.add((event) => events.push(event));
  const { game } = await socket.request("create", recipe).finally(stop);
  return { id: game, events };
}

/** One game, kept in step with the server through lost connections and restarts. */
export class LiveGame {
  /** Null until the first `state`. */
  readonly view = new Store<GameView | "missing" | null>(null);
  readonly audience = new Audience();

  /** Events not shown yet. The CPU's answer waits here while the player's own move is still gliding. */
  private backlog: GameEvent[] = [];
  private busy_until = 0;
  private backlog_timer = 0;
  /** The `seq` of the last event received. */
  private seq = -1;
  private move_in_flight = false;
  private syncing = false;
  private closed = false;
  private readonly subscriptions = [
    socket.events.add((event) => this.receive(event)),
    socket.resyncs.add(() => void this.sync()),
  ];

  /** `recipe` is kept until the first move: till then the server has not stored the game, and may forget it. */
  constructor(
    public id: string,
    public recipe: NewGame | null,
    events: ServerEvent[] = [],
  ) {
    for (const event of events) this.receive(event);
    if (!this.current) void this.sync();
  }

  get current(): GameView | null {
    return this.view.value === "missing" ? null : this.view.value;
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.backlog_timer);
    for (const stop of this.subscriptions) stop();
    // A socket that is down follows nothing, so a failure needs no mending.
    socket.request("leave", { game: this.id }).catch(() => {});
  }

  /** Sends a request about this game. If it is refused, the player is told why and the answer is false. */
  async ask<T extends GameRequestType>(type: T, ...[fields]: Given<Omit<FieldsOf<T>, "game">>): Promise<boolean> {
    try {
      await socket.request(type, { ...fields, game: this.id });
      return true;
    } catch (error) {
      report(error);
      if (is_refusal(error, "unavailable")) void this.sync();
      return false;
    }
  }

  /** Shows the move at once, and sends it now or when the connection is back. */
  play(move: Move): void {
    if (!this.current || this.current.pending) return;
    if (this.current.state.opponent === "bot") this.busy_until = performance.now() + duration_ms(move.move);
    this.update({ pending: move });
    void this.send_pending();
  }

  private update(change: Partial<GameView>): void {
    if (this.current) this.view.set({ ...this.current, ...change });
  }

  private async send_pending(): Promise<void> {
    const { state, pending } = this.current ?? {};
    if (!state || !pending || this.move_in_flight || this.syncing || socket.status.value !== "online") return;
    this.move_in_flight = true;
    try {
      await socket.request("move", { game: this.id, ply: state.ply, seq: state.seq, move: pending.move });
    } catch (error) {
      // The `state` after reconnecting tells whether it arrived.
      if (is_refusal(error, "offline")) return;
      if (!is_refusal(error, "not_found")) {
        this.update({ pending: null });
        report(error);
      }
      return void this.sync();
    } finally {
      this.move_in_flight = false;
    }
    // In a game on one device, the other side may have moved between the event and the `ok`.
    if (this.current?.pending !== pending) void this.send_pending();
  }

  /** Asks for the whole game again. */
  private async sync(): Promise<void> {
    if (this.syncing || socket.status.value !== "online") return;
    this.syncing = true;
    try {
      await socket.request("watch", { game: this.id }).catch((error: unknown) => {
        if (!is_refusal(error, "not_found")) throw error;
        return this.recipe && !this.closed ? this.make_again(this.recipe) : this.view.set("missing");
      });
    } catch (error) {
      if (!is_refusal(error, "offline")) report(error);
      if (error instanceof Refusal && error.key === "game.not_offered") return this.view.set("missing");
      // The next heartbeat or reconnection tries again.
      this.seq = -1;
      return;
    } finally {
      this.syncing = false;
    }
    void this.send_pending();
  }

  private async make_again(recipe: NewGame): Promise<void> {
    const { id, events } = await create_game(recipe);
    this.id = id;
    for (const event of events) this.receive(event);
  }

  private receive(event: ServerEvent): void {
    if (event.type === "heartbeat") {
      if (this.view.value !== "missing" && (event.games[this.id] ?? 0) > this.seq) void this.sync();
      return;
    }
    if (!("game" in event) || event.game !== this.id) return;
    if (event.type === "removed") return this.view.set("missing");
    if (event.type === "clock") return this.set_clock(event);
    if (!changes_game(event)) return this.audience.receive(event);
    if (event.type === "state") {
      this.seq = event.seq;
      this.backlog = [];
      this.replace(event);
    } else if (event.seq > this.seq + 1) {
      void this.sync();
    } else if (event.seq === this.seq + 1) {
      this.seq = event.seq;
      this.backlog.push(event);
      this.drain();
    }
  }

  private set_clock({ seq, clock, clock_running, abort_in, delay_left, paused }: Timing & { seq: number }): void {
    const state = this.current?.state;
    if (state?.seq !== seq) return;
    this.update({
      state: { ...state, clock, clock_running, abort_in, delay_left, paused },
      timed_at: performance.now(),
    });
  }

  private drain(): void {
    clearTimeout(this.backlog_timer);
    for (let event; (event = this.backlog[0]); this.backlog.shift()) {
      const wait = this.busy_until - performance.now();
      if (event.type === "move" && !this.current?.pending && wait > 0) {
        this.backlog_timer = setTimeout(() => this.drain(), wait);
        return;
      }
      if (this.current) this.apply(event, this.current);
    }
  }

  private apply(event: GameEvent, view: GameView): void {
    const state = { ...view.state, seq: event.seq };
    if (event.type === "move") {
      const { move, captures, fen, ply, clock } = event;
      const plies = [...view.plies.slice(0, ply - 1), { move, captures, fen, clock }];
      this.recipe = null;
      const moved = { ...state, abort_in: undefined, ...event, moves: [...state.moves, move] };
      this.update({ state: moved, plies, pending: null, timed_at: performance.now() });
    } else if (event.type === "end") {
      this.recipe = null;
      const offers = { draw: null, takeback: null, rematch: null };
      this.update({
        state: { ...state, ...event, status: "over", legal: [], offers, paused: undefined },
        pending: null,
      });
    } else if (event.type === "offer") {
      const offers = { ...state.offers, [event.kind]: event.open ? event.by : null };
      this.update({ state: { ...state, offers, next_game: event.next_game ?? null } });
    }
  }

  private replace(state: GameState): void {
    const old = this.current;
    const plies = known_plies(old?.plies ?? [], state);
    const still_due = state.status === "playing" && state.ply === old?.state.ply && state.fen === old.state.fen;
    if (state.status === "over" || state.ply !== (this.recipe?.moves?.length ?? 0)) this.recipe = null;
    if (this.recipe && state.level) this.recipe = { ...this.recipe, level: state.level };
    const pending = still_due ? old.pending : null;
    this.view.set({ state, plies, pending, timed_at: performance.now(), notes: old?.notes ?? {} });
    // An import that comes again may have been replaced by a corrected one.
    if (plies.includes(undefined) || state.opponent === "import") void this.fetch_history();
  }

  private async fetch_history(): Promise<void> {
    try {
      const { plies, tags, comment, uploaded } = await fetch_game(this.id);
      const view = this.current;
      if (!view) return;
      const fetched = known_plies(plies, view.state);
      this.update({
        plies: view.plies.map((ply, i) => (plies[i] && fetched[i]) ?? ply),
        notes: { tags, comment, uploaded },
      });
    } catch (error) {
      if (!is_refusal(error, "offline")) report(error);
      this.seq = -1;
    }
  }
}

/** An entry for each move of `state`: those of `plies` that are still part of the game, and the last. */
function known_plies(plies: (Ply | undefined)[], { moves, fen, captures }: GameState): (Ply | undefined)[] {
  const parting = moves.findIndex((move, i) => plies[i]?.move !== move);
  return moves.map((move, i) => {
    if (parting < 0 || i < parting) return plies[i];
    return i === moves.length - 1 ? { move, fen, captures } : undefined;
  });
}
