import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    sticker: { page: [["123.2", "123.3c"], /^(?:\{TK\})+/m], does: [] },
    putSticker: { page: [["123.3", "123.3b", "123.5"], /\bstickers?\b/], does: [] },
    stickers: { page: ["123.4", /\bstickered\b/] },
    uniqueVowels: { page: ["123.6e", /\bunique vowels?\b/] },
    gainStickerAbilities: { page: ["123.7a", /\bability stickers\b/], does: [] },
  },
  withoutFacts: ["stickerSize", "stickerWord", "onStickers", "putsSticker", "stickerIs"],
} satisfies About;
