import { Listeners, Store } from "../store";
import { back_off_ms } from "./back_off";
import { is_refusal, Refusal, type Player, type ServerEvent } from "./protocol";
import { read_json } from "./read_json";
import { load_site, site } from "./site";
import { follow_other_tabs, get_token, is_logged_in, set_token } from "./token";
import type { EventOf, EventType, FieldsOf, OkOf, RequestType } from "./wire";

/** Three missed heartbeats. */
const silence_ms = 10_000;
/** The close codes for a revoked token, and for a guest once the site is for members. The next `hello` tells more. */
const standing_changed = [4001, 4004];

/** The page's one WebSocket. It says `hello`, notices when it is dead, and comes back by itself. */
class Socket {
  /** `shut_out` is for want of an account, on a server for members only. Trying again would not help. */
  readonly status = new Store<"connecting" | "online" | "offline" | "shut_out">("connecting");
  /** Who the server takes us for. */
  readonly player = new Store<Player | null>(null);
  /** Why the server will not have us, as after a ban. Null again once it does. */
  readonly rebuff = new Store<Refusal | null>(null);
  /** Told when an account's session turns out to have ended, and the page goes on as a new guest. */
  readonly expulsions = new Listeners();
  /** Every event, known or not, in order. */
  readonly events = new Listeners<ServerEvent>();
  /** Told when events may have been missed: after each `hello`, and when the tab wakes. */
  readonly resyncs = new Listeners();

  /** Told each time the server answers but the first. It may have new settings, or be a new version. */
  readonly returns = new Listeners();

  private ws: WebSocket | null = null;
  private attempts = 0;
  private readonly waiting = new Map<EventOf<"ok">["id"], (answer: object) => void>();
  private new_name?: string;
  private next_id = 1;
  private failures = 0;
  private heard_at = 0;
  /** The socket is open, but to a gateway that cannot reach the games. */
  private link_down = false;
  /** The watchdog while there is a socket, and the next attempt while there is none. */
  private timer = 0;

  start(): void {
    addEventListener("online", () => this.wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    follow_other_tabs(() => this.reconnect());
    this.reconnect();
  }

  /** Goes on as the player of `token`, or as a new guest. A guest takes `name`. Fails with a `Refusal`. */
  async become(token: string | null, name?: string): Promise<void> {
    set_token(token);
    this.new_name = name;
    this.status.set("connecting");
    this.reconnect();
    await this.next_status();
    if (!token && this.status.value === "shut_out") return;
    if (this.status.value !== "online") throw this.rebuff.value ?? new Refusal("offline");
  }

  /** Drops the socket, if any, and opens another now, with the current token. */
  reconnect(): void {
    this.discard();
    if (this.status.value === "online") this.status.set("connecting");
    const ws = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    const is_first = this.attempts++ === 0;
    ws.onopen = () => {
      if (!is_first) this.returns.tell();
      this.greet().catch((error: Refusal) => this.turned_away(ws, error));
    };
    ws.onmessage = ({ data }: MessageEvent<string>) => this.receive(read_json(data) as EventOf<EventType>);
    ws.onclose = ({ code }) => (standing_changed.includes(code) ? this.reconnect() : this.lose());
    this.ws = ws;
    this.expect_speech();
  }

  /** Resolves with the `ok`, or fails with a `Refusal`. Nothing is queued, and nothing is sent twice. */
  async request<T extends RequestType>(type: T, fields: FieldsOf<T>): Promise<OkOf<T>> {
    if (this.status.value === "connecting") await this.next_status();
    // A gateway that is waiting for its core must still hear what not to resume.
    const for_gateway = this.link_down && (type === "leave" || type === "lobby");
    if (this.status.value !== "online" && !for_gateway) throw new Refusal("offline");
    return this.send(type, fields);
  }

  async when_online(): Promise<void> {
    while (this.status.value !== "online") await this.next_status();
  }

  private next_status(): Promise<void> {
    return new Promise((done) => {
      const stop = this.status.changes.add(() => {
        stop();
        done();
      });
    });
  }

  private send<T extends RequestType>(type: T, fields: FieldsOf<T>): Promise<OkOf<T>> {
    return new Promise((done, fail) => {
      const id = this.next_id++;
      this.waiting.set(id, (answer) =>
        answer instanceof Refusal ? fail(new Refusal(answer.code, answer, type)) : done(answer as OkOf<T>),
      );
      this.ws?.send(JSON.stringify({ ...fields, type, id }));
    });
  }

  private async greet(): Promise<void> {
    const name = this.new_name;
    this.new_name = undefined;
    const hello = () => this.send("hello", { token: get_token(), name });
    const { token, player } = await hello().catch((error: unknown) => {
      if (!is_refusal(error, "bad_token")) throw error;
      if (this.player.value && this.player.value.kind !== "guest") this.expulsions.tell();
      set_token(null);
      return hello();
    });
    set_token(token);
    this.failures = 0;
    this.rebuff.set(null);
    this.player.set(player);
    this.status.set("online");
    this.resyncs.tell();
  }

  private async turned_away(ws: WebSocket, refusal: Refusal): Promise<void> {
    const as_guest = refusal.code === "not_allowed" && !is_logged_in();
    // The server may have closed its doors since the page loaded. If it cannot say, the next attempt asks again.
    if (as_guest) await load_site().catch(() => {});
    if (this.ws !== ws) return;
    this.rebuff.set(refusal);
    if (!as_guest || !site.value.members_only) return this.lose();
    this.discard();
    this.player.set(null);
    this.status.set("shut_out");
  }

  private receive(message: EventOf<EventType>): void {
    this.expect_speech();
    if (message.type === "link") return this.follow_link(message.up);
    if (message.type !== "ok" && message.type !== "error") return this.events.tell(message);
    const id = message.id ?? 0;
    this.waiting.get(id)?.(message.type === "ok" ? message : new Refusal(message.code, message));
    this.waiting.delete(id);
  }

  private follow_link(up: boolean): void {
    this.link_down = !up;
    this.status.set(up ? "online" : "offline");
    if (up) this.resyncs.tell();
    else this.give_up_waiting();
  }

  private expect_speech(): void {
    this.heard_at = Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), silence_ms);
  }

  /** Timers stand still while a device sleeps, so the wall clock decides whether the socket can be trusted. */
  private wake(): void {
    if (!this.ws || Date.now() - this.heard_at > silence_ms) this.reconnect();
    else if (this.status.value === "online") this.resyncs.tell();
  }

  private lose(): void {
    this.discard();
    this.status.set("offline");
    this.timer = setTimeout(() => this.reconnect(), back_off_ms(this.failures++));
  }

  private discard(): void {
    clearTimeout(this.timer);
    if (this.ws) {
      this.ws.onopen = this.ws.onmessage = this.ws.onclose = null;
      this.ws.close();
      this.ws = null;
    }
    this.link_down = false;
    this.give_up_waiting();
  }

  private give_up_waiting(): void {
    for (const settle of this.waiting.values()) settle(new Refusal("offline"));
    this.waiting.clear();
  }
}

export const socket = new Socket();
