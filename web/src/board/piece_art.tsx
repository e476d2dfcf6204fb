import type { JSX } from "preact";
import type { Variant } from "../net/protocol";
import { paint_of } from "./paint";
import type { Piece } from "./position";
import "./piece_art.css";

/** A man or a king, as wide as the element around it. */
export function PieceArt({ variant, colour, king }: { variant: Variant } & Piece): JSX.Element {
  const disc = (
    <>
      <path class="rim" d="M11 46v8a39 36 0 0 0 78 0v-8z" />
      <path fill="url(#rim-light)" d="M11 46v8a39 36 0 0 0 78 0v-8z" />
      <ellipse class="face" cx="50" cy="46" rx="39" ry="36" />
      <ellipse fill="url(#face-light)" cx="50" cy="46" rx="39" ry="36" />
      <ellipse class="ridge" cx="50" cy="47.2" rx="29.5" ry="27" />
      <ellipse class="groove" cx="50" cy="46" rx="29.5" ry="27" />
    </>
  );
  return (
    <svg class={`piece-art ${paint_of(variant, colour)}`} viewBox="0 0 100 100" aria-hidden="true">
      <ellipse fill="url(#piece-shadow)" cx="51" cy={king ? 60 : 57} rx="46" ry="41" />
      {king ? (
        <>
          <g transform="translate(0 3)">{disc}</g>
          <g class="crown">
            <g transform="translate(0 -6)">{disc}</g>
            <path class="gold" d="M35 52l-5-22 12 9 8-16 8 16 12-9-5 22q-15 4-30 0z" />
          </g>
        </>
      ) : (
        <>
          {disc}
          <ellipse class="ridge" cx="50" cy="47.2" rx="18" ry="16.3" />
          <ellipse class="groove" cx="50" cy="46" rx="18" ry="16.3" />
        </>
      )}
    </svg>
  );
}

/** The gradients that every piece refers to. The page holds one copy. */
export function PieceLighting(): JSX.Element {
  return (
    <svg class="visually-hidden" aria-hidden="true">
      <radialGradient id="piece-shadow">
        <stop offset="0.72" stop-opacity="0.42" />
        <stop offset="1" stop-opacity="0" />
      </radialGradient>
      <linearGradient id="face-light" x1="0.25" x2="0.75" y2="1">
        <stop stop-color="#fff" stop-opacity="0.22" />
        <stop offset="0.5" stop-color="#fff" stop-opacity="0" />
        <stop offset="0.5" stop-opacity="0" />
        <stop offset="1" stop-opacity="0.1" />
      </linearGradient>
      <linearGradient id="rim-light">
        <stop stop-opacity="0.18" />
        <stop offset="0.35" stop-opacity="0" />
        <stop offset="1" stop-opacity="0.3" />
      </linearGradient>
    </svg>
  );
}
