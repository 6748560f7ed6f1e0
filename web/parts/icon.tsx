import type { JSX } from "preact";

/** Strokes on a grid of 24. */
const PATHS = {
  ask: "M4 4h16v13h-9l-4 4v-4H4zM10 8.8a2 2 0 1 1 3 1.7c-.7.4-1 .8-1 1.3M12 14.2v.1",
  arrow: "M4 12h15M13 6l6 6-6 6",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  offline:
    "M3 3l18 18M12 19.5v.1M8.5 15.5a5 5 0 0 1 7 0M5 12a10 10 0 0 1 4-2.4M15 9.6a10 10 0 0 1 4 2.4M2 8.5a15 15 0 0 1 3.5-2.5M10.5 4.6A15 15 0 0 1 22 8.5",
  search: "M4 11a7 7 0 1 0 14 0a7 7 0 1 0-14 0M16 16l5 5",
  board: "M3 12h18M6 3h5v6H6zM13 3h5v6h-5zM9.5 15h5v6h-5z",
  decks: "M4 8h11v13H4zM7 5h11v13M10 2h11v13",
  pen: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  sun: "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4a8.5 8.5 0 1 0 10.5 10.5",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  up: "M5 15l7-7 7 7",
  sliders: "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  play: "M7 4l13 8-13 8z",
  undo: "M9 4L4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
  link: "M9 15l6-6M11 6l2-2a5 5 0 0 1 7 7l-2 2M13 18l-2 2a5 5 0 0 1-7-7l2-2",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
} as const;

export type IconName = keyof typeof PATHS;

/** A decoration: what holds it needs words or a label. */
export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
