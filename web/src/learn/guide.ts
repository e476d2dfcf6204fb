// The order of the guide, and the diagram that goes with each point.
import guide_text from "#text/guide";
import type { Caption } from "./article";
import type { guide_diagrams } from "./diagrams";

export interface Advice {
  title: string;
  paragraphs: string[];
  figure?: { name: keyof typeof guide_diagrams; caption: Caption };
}

export const strategy: Advice[] = [
  {
    title: guide_text.centre_title,
    paragraphs: [guide_text.centre, guide_text.centre_both_wings],
    figure: { name: "centre", caption: guide_text.centre_caption },
  },
  {
    title: guide_text.together_title,
    paragraphs: [guide_text.together, guide_text.together_in_threes],
    figure: { name: "together", caption: guide_text.together_caption },
  },
  {
    title: guide_text.trade_title,
    paragraphs: [guide_text.trade],
  },
  {
    title: guide_text.spare_moves_title,
    paragraphs: [guide_text.spare_moves, guide_text.opposition],
    figure: { name: "opposition", caption: guide_text.opposition_caption },
  },
];

export const mistakes: Advice[] = [
  {
    title: guide_text.gaps_title,
    paragraphs: [guide_text.gaps, guide_text.gaps_gift],
    figure: { name: "gaps", caption: guide_text.gaps_caption },
  },
  {
    title: guide_text.attacking_title,
    paragraphs: [guide_text.attacking],
  },
  {
    title: guide_text.back_row_title,
    paragraphs: [guide_text.back_row],
  },
  {
    title: guide_text.trapped_king_title,
    paragraphs: [guide_text.trapped_king],
    figure: { name: "trapped_king", caption: guide_text.trapped_king_caption },
  },
];

export const events: [when: string, what: string][] = [
  [guide_text.history_alquerque_when, guide_text.history_alquerque],
  [guide_text.history_huffing_when, guide_text.history_huffing],
  [guide_text.history_polish_draughts_when, guide_text.history_polish_draughts],
  [guide_text.history_payne_when, guide_text.history_payne],
  [guide_text.history_championships_when, guide_text.history_championships],
  [guide_text.history_federation_when, guide_text.history_federation],
  [guide_text.history_samuel_when, guide_text.history_samuel],
  [guide_text.history_tinsley_when, guide_text.history_tinsley],
  [guide_text.history_solved_when, guide_text.history_solved],
];
