import type { ComponentType } from "preact";
import type { IconName } from "./parts/icon.tsx";
import type { PageProps } from "./shell/router.ts";

export interface Page {
  /** The first part of its address. */
  readonly name: string;
  readonly tab?: { readonly label: string; readonly icon: IconName };
  /** For a page without a tab, the page whose tab stands for it. */
  readonly under?: string;
  /** A page's code is fetched when it is first opened. */
  readonly load: () => Promise<ComponentType<PageProps>>;
}

// biome-ignore format: one page a line, so that additions merge
export const pages: readonly Page[] = [
  { name: "search", tab: { label: "Ask", icon: "ask" }, load: async () => (await import("./search/page.tsx")).SearchPage },
  { name: "board", tab: { label: "Board", icon: "board" }, load: async () => (await import("./board/page.tsx")).BoardPage },
  { name: "gallery", under: "board", load: async () => (await import("./board/gallery-page.tsx")).GalleryPage },
  { name: "decks", tab: { label: "Decks", icon: "decks" }, load: async () => (await import("./decks/page.tsx")).DecksPage },
  { name: "custom", tab: { label: "Custom card", icon: "pen" }, load: async () => (await import("./custom/page.tsx")).CustomPage },
  { name: "ask", under: "search", load: async () => (await import("./ask/page.tsx")).AskPage },
  { name: "card", under: "search", load: async () => (await import("./card/page.tsx")).CardPage },
  { name: "rule", under: "search", load: async () => (await import("./rule/page.tsx")).RulePage },
];
