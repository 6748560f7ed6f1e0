import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    chapter: {
      page(_, at) {
        at.words(["714.2b", "714.3c", "714.4"], /^[IVX]+(?:, [IVX]+)*(?= —)/);
        at.words("714.2c", /^[IVX]+(?:, [IVX]+)+(?= —)/);
      },
      events: ["chapter"],
    },
  },
  withoutFacts: ["readAhead"],
  unreadWords: [[/^[IVX]+(?:, [IVX]+)*(?= —)/, ["714.2b", "714.3c", "714.4"]]],
  terms: { events: { chapter: "a Saga reaches a chapter" } },
} satisfies About;
