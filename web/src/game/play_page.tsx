import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import game_text from "#text/game";
import { useAnalysis } from "../analysis/use_analysis";
import { Board } from "../board/board";
import { shape_of } from "../board/geometry";
import { MoveField } from "../board/move_field";
import { variant_name } from "../board/wording";
import { Chat } from "../chat/chat";
import { GameModeration } from "../moderation/game_moderation";
import { ReportPlace } from "../moderation/reporting";
import { is_stand_in, other_side, type GameRecord, type GameState, type Move } from "../net/protocol";
import { site } from "../net/site";
import { variant_of } from "../net/variants";
import { hosted } from "../play/own_games";
import { DockedTray } from "../play/pairing_tray";
import { change_settings, settings } from "../settings";
import type { PageProps } from "../shell/page";
import { navigate } from "../shell/router";
import { useLate } from "../shell/use_late";
import { Bulletin } from "../site/bulletin";
import { play_sound } from "../sound";
import { useStore } from "../store";
import { DeadEnd } from "../ui/dead_end";
import { IconButton } from "../ui/icon";
import { report } from "../ui/notice";
import { useTitle } from "../ui/title";
import { Actions, Sharing } from "./actions";
import { Branches } from "./branches";
import { free_seat, Invitation } from "./invitation";
import type { GameView, LiveGame } from "./live_game";
import { MoveList, ReplayControls } from "./move_list";
import { PlayerBar } from "./player_bar";
import { Prompts } from "./prompts";
import { SetupPanel } from "./setup_panel";
import { status_of, StatusBar } from "./status_bar";
import { open_game, starting, table } from "./table";
import { TermsLine } from "./terms_line";
import { usePremove } from "./use_premove";
import { useReplay } from "./use_replay";
import "./game.css";
import "./match.css";

const load_tournament_parts = () => import("./in_tournament/panel");

/** `/` and `/game/{id}`: play, watch or replay. */
export function PlayPage({ params: [id] }: PageProps): JSX.Element | null {
  useLayoutEffect(() => open_game(id), [id]);
  const game = useStore(table);
  return game && <OpenGame game={game} />;
}

function OpenGame({ game }: { game: LiveGame }): JSX.Element | null {
  const view = useStore(game.view);
  // A simul's host keeps one board in view, without its moves, until the next has come.
  const last = useRef<{ game: LiveGame; view: GameView } | null>(null);
  if (view) last.current = view === "missing" ? null : { game, view };
  else if (last.current && hosted.value) {
    const { game: old, view: seen } = last.current;
    return <GameScreen game={old} view={{ ...seen, state: { ...seen.state, legal: [] } }} />;
  }
  if (view === "missing") return <DeadEnd title={game_text.missing_title} help={game_text.missing_help} />;
  return view && <GameScreen game={game} view={view} />;
}

/** Chimes when a game starts, goes on after a pause or ends before the player's eyes. The answer is whether this one ended so. */
function useFanfare(game: LiveGame, { status, result, you, paused }: GameState): boolean {
  const [ended, set_ended] = useState<LiveGame | null>(null);
  const heard = useRef({ game, status, paused });
  useEffect(() => {
    if (heard.current.game === game && (heard.current.status !== status || (heard.current.paused && !paused))) {
      play_sound(status === "playing" ? "start" : result === you || you === "both" ? "win" : "end", 350);
      if (status === "over") set_ended(game);
    }
    heard.current = { game, status, paused };
  }, [game, status, result, you, paused]);
  return ended === game;
}

// It stays mounted from one game to the next, so that the control which started the new game keeps the focus.
function GameScreen({ game, view }: { game: LiveGame; view: GameView }): JSX.Element {
  const { state, pending } = view;
  const { you, status, tournament } = state;
  const parts = useLate(load_tournament_parts, Boolean(tournament));
  const variant = variant_of(state.variant);
  const { numbers } = useStore(settings);
  const next_game = useStore(starting);
  const replay = useReplay(game, view);
  const [flipped, flip] = useState<LiveGame | null>(null);
  const just_ended = useFanfare(game, state);
  const { headline } = status_of(variant, view, { ...replay, looking_back: false, fen: state.fen }, true);
  useTitle(game_text.title({ status: headline, variant: variant_name(variant) }));

  const seat = you === "both" ? null : you;
  const home_side = seat ?? (status === "waiting" ? free_seat(state) : variant.first);
  const bottom = flipped === game ? other_side(home_side) : home_side;
  const { detour, ...analysis } = useAnalysis({ game, view, replay, variant, bottom });
  const at_the_board = you !== null && status === "playing" && !state.paused && !replay.looking_back && !detour;
  const legal = at_the_board && !pending && (you === "both" || you === state.turn) ? state.legal : [];
  const on_move = (move: Move) => game.play(move);
  const premove = usePremove(variant, game, view);
  const between_people = state.opponent === "person" && status !== "waiting";
  const has_chat = useStore(site).chat && between_people && !(seat && is_stand_in(state.players[other_side(seat)]));
  const classes = ["game", game.recipe && "unmoved", between_people && "match", has_chat && "with-chat"];
  const shown = { fen: replay.fen, ply: replay.ply };
  const next_side = pending ? other_side(state.turn) : state.turn;

  return (
    <div class={classes.filter(Boolean).join(" ")} style={shape_of(variant)}>
      <h1 class="visually-hidden">{game_text.heading({ variant: variant_name(variant) })}</h1>
      <div class="stage" data-result={just_ended ? headline : undefined}>
        {detour?.bar ?? <StatusBar variant={variant} view={view} replay={replay} premove={premove} />}
        <Board
          key={variant.id}
          variant={variant}
          fen={(detour ?? replay).fen}
          bottom={bottom}
          last_move={(detour ?? replay).last_move}
          arrows={analysis.arrows}
          legal={legal}
          side={at_the_board ? (seat ?? next_side) : undefined}
          premove={at_the_board ? premove : undefined}
          on_move={on_move}
        />
        {analysis.gauge}
      </div>
      <div class="side">
        {!(you && tournament) && <SetupPanel game={game} state={state} />}
        {tournament && parts && (
          <parts.TournamentPanel
            key={tournament}
            id={tournament}
            view={view}
            just_ended={just_ended}
            looking_back={replay.looking_back}
          />
        )}
        {between_people && <TermsLine game={game} state={state} />}
        {status === "waiting" ? (
          <Invitation variant={variant} game={game} state={state} />
        ) : (
          <section class="card score" aria-label={game_text.score}>
            <PlayerBar variant={variant} game={game} view={view} colour={other_side(bottom)} {...shown} />
            <MoveList variant={variant} view={view} replay={replay} remarks={analysis.remarks} />
            <Branches view={view} replay={replay} detour={detour} />
            <ReplayControls replay={replay} />
            <PlayerBar variant={variant} game={game} view={view} colour={bottom} {...shown} />
          </section>
        )}
        {between_people && <Prompts game={game} view={view} />}
        {(between_people || (state.clock && status !== "waiting")) && <DockedTray />}
        <ReportPlace id={game.id} />
        {analysis.tools}
        <Actions game={game} state={state} />
        <div class="tools">
          {you && status === "playing" && (
            <MoveField
              variant={next_game ? variant_of(next_game.variant) : variant}
              legal={legal}
              on_move={on_move}
              on_unlisted={(move) => game.ask("move", { ply: state.ply, move })}
              busy={next_game !== null}
              premove={premove}
            />
          )}
          <IconButton
            icon="flip"
            label={game_text.flip}
            aria-pressed={flipped === game}
            onClick={() => flip(flipped === game ? null : game)}
          />
          <IconButton
            icon="numbers"
            label={game_text.numbers}
            aria-pressed={numbers}
            onClick={() => change_settings({ numbers: !numbers })}
          />
          <Sharing
            game={game}
            state={state}
            fen={(detour ?? replay).fen}
            ply={replay.looking_back ? replay.ply : undefined}
          />
        </div>
        <Bulletin with_welcome={Boolean(game.recipe)} />
        {has_chat && <Chat key={game.id} game={game} channel={you ? "players" : "spectators"} />}
        {state.opponent === "import" && <Tags id={game.id} {...view.notes} />}
        <GameModeration state={state} />
      </div>
    </div>
  );
}

async function remove_upload(id: string): Promise<void> {
  const { remove_uploads } = await import("../archive/own_uploads");
  if (await remove_uploads([id])) navigate("/archive?source=uploads", { replace: true });
}

function Tags({ id, tags = [], uploaded }: Pick<GameRecord, "id" | "tags" | "uploaded">): JSX.Element {
  return (
    <details class="card tags">
      <summary>{game_text.imported}</summary>
      <dl>
        {tags.map(([name, value], i) => (
          <div key={i}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {uploaded && (
        <button type="button" onClick={() => void remove_upload(id).catch(report)}>
          {game_text.remove_upload}
        </button>
      )}
    </details>
  );
}
