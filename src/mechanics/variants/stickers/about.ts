import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    sticker: { page: ["123.2", "123.3c"], does: [] },
    putSticker: { page: ["123.3", "123.3b", "123.5"], does: [] },
    stickers: { page: "123.4" },
    uniqueVowels: { page: "123.6e" },
    gainStickerAbilities: { page: "123.7a", does: [] },
  },
  withoutFacts: ["stickerSize", "stickerWord", "onStickers", "putsSticker", "stickerIs"],
} satisfies About;
