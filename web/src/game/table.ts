// Which game is on the board, and which one the address `/` returns to.
import game_text from "#text/game";
import { is_barred, is_refusal, type GameState, type NewGame } from "../net/protocol";
import { socket } from "../net/socket";
import { is_offered, variant_of } from "../net/variants";
import { is_correspondence } from "../play/clocks";
import { address, navigate } from "../shell/router";
import { load, save } from "../storage";
import { Store } from "../store";
import { confirm } from "../ui/confirm";
import { report } from "../ui/notice";
import { recipe_of, saved_choices } from "./choices";
import { create_game, LiveGame } from "./live_game";
import {
  abandon,
  fetch_practice,
  follow_practice,
  has_own_move,
  is_open_practice,
  leaves_a_trace,
  saved_practice,
} from "./practice";

export const table = new Store<LiveGame | null>(null);

/** The game that the player has asked for, until it is on the board. */
export const starting = new Store<NewGame | null>(null);

/** The player's game in progress. */
const saved_home = () => load<{ id: string; recipe: NewGame | null }>("home", { id: "", recipe: null });

/** Invitations made in this tab whose links the player has not touched, and so cannot have sent. */
export const unsent_invitations = new Set<string>();

/** Counts changes of game, so that a slow answer never replaces a later choice. */
let turn_of_table = 0;

export function game_path(id: string): string {
  return `/game/${id}`;
}

/** Puts a game on the board: the one with this id, or else the one in progress, or else a new one. */
export function open_game(id?: string): void {
  const home = is_withdrawn(saved_home().recipe) ? { id: "", recipe: null } : saved_home();
  const game = table.value;
  if (game && (id ? game.id === id : is_in_progress(game) && !is_withdrawn(game.recipe))) return follow(game);
  const wanted = id ?? (home.id || saved_practice());
  if (wanted) lay(new LiveGame(wanted, id ? null : home.recipe));
  else void open_fresh_game();
}

/** A board without a move is not worth coming back to, once the site no longer offers its variant. */
function is_withdrawn(recipe: NewGame | null): boolean {
  return recipe !== null && !is_offered(variant_of(recipe.variant));
}

/**
 * Starts a game and goes to it, from any page. It asks first if that ends a game in progress.
 * If it fails, the player is told why, and the answer is false.
 */
export function start_game(recipe: NewGame): Promise<boolean> {
  return start_game_or_fail(recipe).catch((error: unknown) => {
    report(error);
    return false;
  });
}

/** The same, but it fails with the `Refusal`. A correspondence game or a tournament's is left to go on. */
export async function start_game_or_fail(recipe: NewGame): Promise<boolean> {
  const old = table.value;
  const state = old?.current?.state;
  const seated = state?.opponent === "person" && state.you !== null;
  // An invitation is replaced only from its own page, so the lobby can make several.
  const goes_on =
    state?.status === "waiting"
      ? address.value.pathname !== game_path(state.game)
      : Boolean(state?.tournament) || is_correspondence(state?.time_control);
  const leaving = seated && !goes_on ? state.status : "over";
  const give_up_game = { title: game_text.abandon_title, help: game_text.abandon_help, yes: game_text.abandon_yes };
  if (leaving === "playing" && !(await confirm(give_up_game))) return false;
  const may_be_sent = leaving === "waiting" && !unsent_invitations.has(old?.id ?? "");
  const call_off = {
    title: game_text.leave_invitation_title,
    help: game_text.leave_invitation_help,
    yes: game_text.leave_invitation_yes,
  };
  if (may_be_sent && !(await confirm(call_off))) return false;
  const practice = await practice_to_end(recipe);
  const begun = practice && (has_own_move(practice) || (practice.game === old?.id && old.current?.pending));
  const end_practice = {
    title: practice?.opponent === "bot" ? game_text.leave_cpu_title : game_text.leave_local_title,
    help: game_text.leave_practice_help,
    yes: game_text.leave_practice_yes,
  };
  if (begun && !(await confirm(end_practice))) return false;
  const turn = ++turn_of_table;
  starting.set(recipe);
  try {
    const { id, events } = await create_game(recipe);
    if (!recipe.opponent) unsent_invitations.add(id);
    if (old?.current && leaving !== "over") await give_up(old);
    // Its end is not waited for, which would show it on the board for a moment.
    if (practice && (practice.game !== old?.id || leaves_a_trace(old))) void abandon(practice.game);
    return lay_new(new LiveGame(id, recipe.opponent ? recipe : null, events), turn, true);
  } finally {
    if (starting.value === recipe) starting.set(null);
  }
}

/** The game against the CPU or on one device that a new game replaces. An invitation from another page replaces none. */
async function practice_to_end({ opponent }: NewGame): Promise<GameState | undefined> {
  const state = table.value?.current?.state;
  if (!is_open_practice(state)) return opponent && fetch_practice();
  return opponent || ["/", game_path(state.game)].includes(address.value.pathname) ? state : undefined;
}

export function both_have_moved(state: GameState): boolean {
  return state.ply >= state.opening_plies + 2;
}

/** A game can be called off until both sides have moved. */
export function can_abort(state: GameState): boolean {
  return state.opponent === "person" && !both_have_moved(state) && !is_barred(state, "abort");
}

export async function give_up(game: LiveGame): Promise<void> {
  const state = game.current?.state;
  if (state && state.status !== "over") await game.ask(can_abort(state) ? "abort" : "resign");
}

function is_in_progress({ current }: LiveGame): boolean {
  return Boolean(current?.state.you) && current?.state.status !== "over";
}

async function open_fresh_game(): Promise<void> {
  lay(null);
  const turn = turn_of_table;
  await socket.when_online();
  if (turn !== turn_of_table) return;
  const recipe = recipe_of(saved_choices());
  try {
    const { id, events } = await create_game(recipe);
    lay_new(new LiveGame(id, recipe, events), turn);
  } catch (error) {
    if (!is_refusal(error, "offline")) report(error);
    setTimeout(() => turn === turn_of_table && void open_fresh_game(), 3000);
  }
}

/** Lays a game that was asked for at `turn`. If a later choice has overtaken it, it is ended and the answer is false. */
function lay_new(game: LiveGame, turn: number, go_there = false): boolean {
  if (turn === turn_of_table) {
    lay(game, go_there);
    return true;
  }
  if (game.recipe && leaves_a_trace(game)) void abandon(game.id);
  game.close();
  return false;
}

function lay(game: LiveGame | null, go_there = false): void {
  turn_of_table++;
  table.value?.close();
  table.set(game);
  if (!game) return;
  if (go_there) navigate(game.recipe ? "/" : game_path(game.id));
  game.view.changes.add(() => table.value === game && follow(game));
  follow(game);
}

/** Keeps the saved game in progress, and the address, in step with the game on the board. */
function follow(game: LiveGame): void {
  if (!game.view.value) return;
  follow_practice(game);
  if (is_in_progress(game)) save("home", { id: game.id, recipe: game.recipe });
  else if (saved_home().id === game.id) save("home", {});

  if (address.value.pathname !== "/") return;
  // A game gets its own address once the server has stored it, and the link will keep.
  if (!game.current?.state.you) void open_fresh_game();
  else if (!game.recipe) navigate(game_path(game.id), { replace: true });
}
