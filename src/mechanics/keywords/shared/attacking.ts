import type { Ability } from "../../../ir/ability.ts";
import type { Effect } from "../../../ir/effect.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Step } from "../../../ir/terms.ts";

export const ATTACKS: Pattern = { kind: "attacks", object: IS_SELF };

export const whenever = (event: Pattern, effect: Effect): Ability => ({
  kind: "triggered",
  text: "",
  event,
  body: { targets: [], effect },
});

export const atNext = (step: Step, effect: Effect, text: string): Effect => ({
  kind: "delayed",
  ability: {
    kind: "triggered",
    text,
    event: { kind: "stepBegins", steps: [step], player: { kind: "player" } },
    body: { targets: [], effect },
  },
  duration: { lasts: "indefinitely" },
  once: true,
});
