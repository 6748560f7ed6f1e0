import type { About } from "../../../about/about.ts";
import { ifWorded } from "../../../about/about.ts";

export const about = {
  kinds: {
    sticker: { page: ifWorded(["123.2", "123.3c"], /^(?:\{TK\})+/m), does: [] },
    putSticker: { page: ["123.3", "123.3b", "123.5"], does: [] },
    stickers: { page: "123.4" },
    uniqueVowels: { page: "123.6e" },
    gainStickerAbilities: { page: "123.7a", does: [] },
  },
  withoutFacts: ["stickerSize", "stickerWord", "onStickers", "putsSticker", "stickerIs"],
  unreadWords: [[/\bput (?:an? |up to \w+ )(?:\w+ ){0,3}stickers? on\b/i, "123.3"]],
} satisfies About;
