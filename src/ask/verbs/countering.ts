/** Countering a spell or an ability. */

import { controllerOf } from "../../engine/characteristics/view.ts";
import { objectOf } from "../../engine/state/read.ts";
import type { Text } from "../../oracle/declarations.ts";
import { transitive } from "../grammar/frames.ts";
import type { EventVerb } from "../verb.ts";
import { on } from "./core.ts";
import { movedBy } from "./zone-changes.ts";

export const COUNTER: EventVerb = {
  name: "counter",
  roles: { object: { wants: "spell" } },
  says: "{object} is countered",
  rule: "701.6a",
  seenIn: (scene) => {
    const { notice, game, cause } = scene;
    const player = cause === undefined ? undefined : controllerOf(game, cause);
    const abilities =
      notice.kind === "events"
        ? on("ceaseToExist", ({ object }) => objectOf(game, object).nature === "ability" && { object })(scene)
        : [];
    return [...movedBy("counter")(scene), ...abilities].map((seen) => ({
      ...seen,
      player: player ?? (seen.source === undefined ? seen.player : controllerOf(game, seen.source)),
    }));
  },
  effect: () => "Counter target spell.",
};

export const counteringVerbs: Text = [transitive(COUNTER, "counter")];
