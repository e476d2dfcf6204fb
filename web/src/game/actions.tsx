import type { JSX } from "preact";
import game_text from "#text/game";
import { ReportGame } from "../moderation/reporting";
import { pdn_url } from "../net/api";
import type { GameState } from "../net/protocol";
import { site } from "../net/site";
import { offered_variant } from "../net/variants";
import { copy_text } from "../ui/clipboard";
import { confirm } from "../ui/confirm";
import { Icon } from "../ui/icon";
import { report } from "../ui/notice";
import { save_file } from "../ui/save_file";
import { choices_of, recipe_of } from "./choices";
import { DrawButton } from "./draw_button";
import { watch_link } from "./invitation";
import type { LiveGame } from "./live_game";
import { may_offer_rematch, OfferButtons } from "./offer_buttons";
import { can_abort, give_up, start_game } from "./table";
import { undo, undo_target } from "./undo";

/** Undo, offers, resign, and a new game. */
export function Actions({ game, state }: { game: LiveGame; state: GameState }): JSX.Element {
  const { you, status, opponent } = state;
  const in_play = you !== null && status !== "over";

  async function resign(): Promise<void> {
    const question = {
      title: game_text.resignation_title,
      help: game_text.resignation_help,
      yes: game_text.resignation_yes,
    };
    if (can_abort(state) || (await confirm(question))) await give_up(game);
  }

  return (
    <div class="actions">
      {you && opponent !== "person" && (
        <button type="button" disabled={undo_target(state) === null} onClick={() => void undo(game)}>
          <Icon name="undo" />
          {game_text.undo}
        </button>
      )}
      {in_play && opponent !== "person" && <DrawButton game={game} state={state} />}
      <OfferButtons game={game} state={state} />
      {in_play && (
        <button type="button" disabled={game.recipe !== null} onClick={() => void resign()}>
          <Icon name={can_abort(state) ? "close" : "flag"} />
          {can_abort(state) ? game_text.abort : game_text.resign}
        </button>
      )}
      {!(you && state.tournament) && (
        <button
          type="button"
          class={you && !in_play && !may_offer_rematch(state) ? "primary" : undefined}
          onClick={() =>
            void start_game(recipe_of({ ...choices_of(state), variant: offered_variant(state.variant).id }))
          }
        >
          <Icon name="plus" />
          {game_text.new_game}
        </button>
      )}
    </div>
  );
}

interface SharingProps {
  game: LiveGame;
  state: GameState;
  /** The position on the board. */
  fen: string;
  /** The ply that a link opens at. Without one, it opens at the latest. */
  ply?: number;
}

/** Ways to take a game elsewhere, and to its rules. */
export function Sharing({ game, state, fen, ply }: SharingProps): JSX.Element {
  const { variant } = state;
  const link = watch_link(game.id) + (ply === undefined ? "" : `#${ply}`);
  const file_name = `crownhead-${game.id}.pdn`;

  function download_as_member(event: Event): void {
    event.preventDefault();
    save_file(file_name, "GET /games/{id}.pdn", { path: { id: game.id } }).catch(report);
  }

  return (
    <div class="sharing">
      <button type="button" class="quiet" onClick={() => void copy_text(fen)}>
        <Icon name="copy" />
        {game_text.copy_fen}
      </button>
      {!game.recipe && (
        <>
          <a
            class="button quiet"
            href={pdn_url(game.id)}
            download={file_name}
            onClick={site.value.members_only ? download_as_member : undefined}
            aria-label={game_text.download_pdn}
          >
            <Icon name="download" />
            {game_text.pdn}
          </a>
          <button type="button" class="quiet" onClick={() => void copy_text(link)}>
            <Icon name="link" />
            {game_text.copy_link}
          </button>
          <ReportGame state={state} />
        </>
      )}
      {(state.opponent !== "person" || state.status === "over") && (
        <>
          <a class="button quiet" href={`/editor?${new URLSearchParams({ variant, fen })}`}>
            {game_text.edit_position}
          </a>
          <a class="button quiet" href={`/learn/rules/${variant}`}>
            {game_text.how_to_play}
          </a>
        </>
      )}
    </div>
  );
}
