import type { ComponentType } from "preact";
import { AskPage } from "./ask/page.tsx";
import { CardPage } from "./card/page.tsx";
import type { IconName } from "./parts/icon.tsx";
import { RulePage } from "./rule/page.tsx";
import { SearchPage } from "./search/page.tsx";
import type { PageProps } from "./shell/router.ts";

export interface Page {
  /** The first part of its address. */
  readonly name: string;
  readonly tab?: { readonly label: string; readonly icon: IconName };
  /** For a page without a tab, the page whose tab stands for it. */
  readonly under?: string;
  readonly load: () => Promise<ComponentType<PageProps>>;
}

const later = (): Promise<typeof import("./later-pages.ts")> => import("./later-pages.ts");

// biome-ignore format: one page a line, so that additions merge
export const pages: readonly Page[] = [
  { name: "search", tab: { label: "Ask", icon: "ask" }, load: async () => SearchPage },
  { name: "board", tab: { label: "Board", icon: "board" }, load: async () => (await later()).BoardPage },
  { name: "gallery", under: "board", load: async () => (await later()).GalleryPage },
  { name: "decks", tab: { label: "Decks", icon: "decks" }, load: async () => (await later()).DecksPage },
  { name: "custom", tab: { label: "Custom card", icon: "pen" }, load: async () => (await later()).CustomPage },
  { name: "ask", under: "search", load: async () => AskPage },
  { name: "card", under: "search", load: async () => CardPage },
  { name: "rule", under: "search", load: async () => RulePage },
];
