import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    chapter: {
      page(_, at) {
        at.cite(["714.2b", "714.3c", "714.4"]);
        if (at.face.abilities.filter(({ text }) => text === at.ability.text).length > 1) at.cite("714.2c");
      },
      events: ["chapter"],
    },
  },
  withoutFacts: ["readAhead"],
  labels: [[/^[IVX]+(?:, [IVX]+)*(?= —)/, ["714.2b", "714.3c", "714.4"]]],
  terms: { events: { chapter: "a Saga reaches a chapter" } },
} satisfies About;
