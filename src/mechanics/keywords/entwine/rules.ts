import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";

export const entwine = {
  hooks: {
    // 702.42a
    spellBody: (game, spell, body) =>
      "modes" in body && objectOf(game, spell).cast?.paid?.entwine !== undefined
        ? { ...body, min: body.modes.length, max: body.modes.length }
        : body,
  },
} satisfies Mechanic;
