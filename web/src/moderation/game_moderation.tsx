import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameState } from "../net/protocol";
import { has_role, useMe } from "../shell/me";
import { report_missing_part } from "../shell/update";

/** A moderator's tools on a game's page. Nobody else downloads them, and they stay out of one's own play. */
export function GameModeration({ state }: { state: GameState }): JSX.Element | null {
  const { you, opponent, status } = state;
  const me = useMe();
  const wanted = you ? has_role(me, "admin") && opponent === "person" && status === "over" : has_role(me, "moderator");
  const [Card, set_card] = useState<ComponentType<{ state: GameState }> | null>(null);
  useEffect(() => {
    if (wanted) import("./game_tools").then(({ GameToolsCard }) => set_card(() => GameToolsCard), report_missing_part);
  }, [wanted]);
  return wanted && Card ? <Card key={state.game} state={state} /> : null;
}
