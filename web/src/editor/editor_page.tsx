import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import editor_text from "#text/editor";
import game_text from "#text/game";
import { Board } from "../board/board";
import { shape_of } from "../board/geometry";
import { PieceArt } from "../board/piece_art";
import { pieces_of, turn_of, write_fen, type Piece } from "../board/position";
import { piece_name } from "../board/wording";
import { other_side, type Variant } from "../net/protocol";
import { variant_of } from "../net/variants";
import { address, navigate } from "../shell/router";
import { load, save } from "../storage";
import { useStore } from "../store";
import { Icon, IconButton } from "../ui/icon";
import { useTitle } from "../ui/title";
import { VariantSelect } from "../ui/variant_select";
import { FenField, useDraft } from "./fen_field";
import { PlayPanel } from "./play_panel";
import { is_plain, with_piece, with_variant, type SetUp } from "./set_up";
import { SideSelect } from "./side_select";
import "../ui/workbench.css";
import "./editor.css";

/** Null takes pieces off. */
const all_tools: (Piece | null)[] = [
  { colour: "white", king: false },
  { colour: "white", king: true },
  { colour: "black", king: false },
  { colour: "black", king: true },
  null,
];

/** The address holds the position, so a reload or a shared link keeps it. */
function show({ variant, fen }: SetUp): void {
  navigate(`/editor?variant=${variant.id}&fen=${fen}`, { replace: true });
}

/** `/editor?variant=&fen=`. Without those, it has the position that was last in it. */
export function EditorPage(): JSX.Element {
  useTitle(editor_text.title);
  const query = useStore(address).searchParams;
  const resuming = !query.has("variant") && !query.has("fen");
  const asked = resuming ? load("editor", { variant: "", fen: "" }) : Object.fromEntries(query);
  const variant = variant_of(asked.variant ?? "");
  const given = asked.fen || variant.start_fen;
  const plain = is_plain({ variant, fen: given });
  const set_up = { variant, fen: plain ? given : variant.start_fen };
  const { fen } = set_up;

  const tools = all_tools.filter((each) => variant.kings || !each?.king);
  const [chosen, set_tool] = useState(tools[0] ?? null);
  const tool = tools.includes(chosen) ? chosen : (tools.find((each) => each?.colour === chosen?.colour) ?? null);
  const [flipped, flip] = useState(false);
  const { draft, set_draft, read } = useDraft(show);
  useEffect(() => {
    if (!plain) void read(variant, given);
  }, [plain, variant, given, read]);
  useLayoutEffect(() => {
    if (!plain) return;
    if (resuming) show({ variant, fen });
    save("editor", { variant: variant.id, fen });
  }, [plain, resuming, variant, fen]);

  function change(next: SetUp): void {
    set_draft(null);
    show(next);
  }

  function on_board_key(event: KeyboardEvent): void {
    const { square } = (event.target as HTMLElement).dataset;
    if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
    const piece = event.key === "Delete" || event.key === "Backspace" ? null : tools[Number(event.key) - 1];
    if (piece !== undefined) change(with_piece(set_up, square, piece));
  }

  return (
    <div class="workbench editor" style={shape_of(variant)}>
      <header>
        <h1>{editor_text.title}</h1>
      </header>
      <div class="bench-board" onKeyDown={on_board_key}>
        <Board
          key={variant.id}
          variant={variant}
          fen={fen}
          bottom={flipped ? other_side(variant.first) : variant.first}
          on_square={(square) => change(with_piece(set_up, square, tool))}
          label={editor_text.board({ kinds: tools.length - 1 })}
        />
      </div>
      <div class="bench-panel">
        <section class="card" aria-label={editor_text.pieces}>
          <Palette variant={variant} tools={tools} tool={tool} choose={set_tool} />
          <p class="muted help">{editor_text.help}</p>
          <div class="row">
            <button type="button" onClick={() => change({ variant, fen: write_fen(turn_of(fen), new Map()) })}>
              {editor_text.clear}
            </button>
            <button type="button" onClick={() => change({ variant, fen: variant.start_fen })}>
              {editor_text.start}
            </button>
            <IconButton icon="flip" label={game_text.flip} aria-pressed={flipped} onClick={() => flip(!flipped)} />
          </div>
        </section>

        <section class="card" aria-label={editor_text.position}>
          <div class="pair">
            <VariantSelect
              value={variant.id}
              on_change={(id) => {
                show(with_variant(set_up, variant_of(id)));
                // A FEN that was refused may have been meant for these rules.
                if (draft) void read(variant_of(id), draft.text);
              }}
            />
            <SideSelect
              variant={variant}
              label={editor_text.to_move}
              value={turn_of(fen)}
              on_change={(turn) => change({ variant, fen: write_fen(turn, pieces_of(fen)) })}
            />
          </div>
          <FenField fen={fen} draft={draft} on_edit={set_draft} on_load={(text) => void read(variant, text)} />
        </section>

        <PlayPanel variant={variant} fen={fen} unsettled={draft !== null} />
      </div>
    </div>
  );
}

interface PaletteProps {
  variant: Variant;
  tools: (Piece | null)[];
  tool: Piece | null;
  choose: (tool: Piece | null) => void;
}

function Palette({ variant, tools, tool, choose }: PaletteProps): JSX.Element {
  return (
    <div class="segments palette">
      {tools.map((each, i) => {
        const name = each ? piece_name(variant, each) : editor_text.remove;
        return (
          <button
            key={i}
            type="button"
            aria-pressed={each === tool}
            aria-label={name}
            title={name}
            onClick={() => choose(each)}
          >
            {each ? <PieceArt variant={variant} {...each} /> : <Icon name="close" />}
          </button>
        );
      })}
    </div>
  );
}
