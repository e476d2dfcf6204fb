import type { Player } from "../net/protocol";

/** What the report form is opened for. `lines` are those of other people in that game's chat, oldest first. */
export type Subject =
  | { kind: "player"; player: Player }
  | { kind: "game"; game: string; players: Player[]; playing: boolean }
  | { kind: "line"; game: string; lines: { player: Player; text: string }[] };

export interface ReportFormProps {
  subject: Subject;
  on_close: () => void;
}

/** The id of the player or the game on whose page the form stands. */
export function place_of(subject: Subject): string | null {
  return subject.kind === "player" ? subject.player.id : subject.game;
}
