import type { ButtonHTMLAttributes, JSX } from "preact";

/** Strokes on a 24 by 24 grid. */
const paths = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  sound: "M4 9.5v5h3.5l4.5 4v-13l-4.5 4zM15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11",
  mute: "M4 9.5v5h3.5l4.5 4v-13l-4.5 4zM16 9.5l5 5M21 9.5l-5 5",
  sun: "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6L7 7M17 17l1.4 1.4M5.6 18.4L7 17M17 7l1.4-1.4",
  moon: "M10 4a8 8 0 1 0 10 10a7.5 7.5 0 0 1-10-10z",
  first: "M7 6v12M17 6l-6 6l6 6",
  previous: "M15 6l-6 6l6 6",
  next: "M9 6l6 6l-6 6",
  last: "M17 6v12M7 6l6 6l-6 6",
  play: "M8 5.5v13l10-6.5z",
  pause: "M9 6v12M15 6v12",
  flip: "M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5",
  numbers: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  flag: "M6 21V4h12l-3 4.5l3 4.5H6",
  warning: "M12 4l9 16H3zM12 10.5v4M12 17.2v.1",
  plus: "M12 5v14M5 12h14",
  equal: "M5 9h14M5 15h14",
  bulb: "M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5zM10 20.5h4",
  gauge: "M5 4h4v16H5zM5 11h4M13 7h7M13 12h7M13 17h5",
  graph: "M4 4v16h16M8 14l3.5-5l3.5 4l5-7",
  chat: "M4 5h16v11H11l-4 4v-4H4z",
  bell: "M5 17.5h14l-1.5-2.5v-5a5.5 5.5 0 0 0-11 0v5zM10 20.5h4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

type IconButtonProps = { icon: IconName; label: string; class?: string } & Omit<ButtonHTMLAttributes, "class">;

/** A button that shows only an icon. Its label is its tooltip and its name for screen readers. */
export function IconButton({ icon, label, class: extra = "", ...rest }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class={`icon-button ${extra}`} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
