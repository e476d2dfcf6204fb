import type { Settings } from "../model";

type Preset = Pick<Settings, "system" | "venue"> & Partial<Settings>;

const minutes = (initial: number, increment: number) => ({ initial: initial * 60, increment });

export const presets = {
  club_evening: { system: "keizer", venue: "board", clock: minutes(80, 60) },
  school_swiss: { system: "swiss", venue: "online", clock: minutes(10, 5), rounds: 5 },
  blitz_arena: { system: "arena", venue: "online", clock: minutes(3, 2), rated: true, duration: 3600 },
  correspondence: { system: "round_robin", venue: "online", clock: { days: 3 }, rated: true, order: "at_once" },
  simul: { system: "simul", venue: "online", clock: minutes(15, 10), host_color: "white", host_extra: 1800 },
  knockout: { system: "knockout", venue: "online", clock: minutes(5, 3), rated: true },
  team_match: { system: "round_robin", venue: "board", clock: minutes(80, 60), team_boards: 4, entry: "closed" },
} satisfies Record<string, Preset>;

export type PresetId = keyof typeof presets;

export const preset_ids = Object.keys(presets) as PresetId[];
