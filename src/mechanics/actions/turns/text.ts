/** Extra turns, phases and steps, skipping them, and ending the turn. */

import type { Amount } from "../../../ir/amount.ts";
import { CREATURE, doneBy, IS_YOU, triggered, withEffects } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { INDEFINITELY, THIS_TURN } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { type Selector, YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import { COMBAT_STEPS, type Step } from "../../../ir/terms.ts";
import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import { ability, predicate } from "../../../oracle/categories.ts";
import {
  anyones,
  aPlayer,
  asFilter,
  type Category,
  clause,
  condition,
  continuous,
  count,
  during,
  each,
  effect,
  eventKind,
  flag,
  not,
  objects,
  oneOf,
  ordinal,
  phrase,
  players,
  REPLACED_ONLY,
  rider,
  rule,
  sentence,
  staticSentence,
  statics,
  step,
  type Text,
  t,
  worded,
  words,
} from "../../../oracle/index.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import { factsOf } from "../../../oracle/said.ts";
import { hasKind } from "../../../oracle/tree.ts";
import { staticAbility, unconditional } from "../../flow/text/abilities.ts";
import { insteadOf, optionallyInsteadOf, wouldEvent } from "../../replacement/text.ts";
import { suchThat } from "../../triggers/looking-back.ts";

const MAIN: readonly Step[] = ["main1", "main2"];
const THAT_TURN_NOW: Condition = { kind: "extraTurn", made: true };

type Added = Pick<Effect<"addSteps">, "steps" | "count">;
type When = Pick<Effect<"addSteps">, "after" | "onlyDuring">;

const unit = words<readonly Step[]>({
  "combat phase(s)": COMBAT_STEPS,
  "beginning phase(s)": ["untap", "upkeep", "draw"],
  "upkeep step(s)": ["upkeep"],
  "end step(s)": ["end"],
});
const additional: Category<Added> = phrase(t`${count} additional ${unit}`, (times, steps) => ({ steps, count: times }));
const after = words<When>({
  "after this phase": { after: "phase" },
  "after this main phase": { after: "phase", onlyDuring: MAIN },
  "after this combat phase": { after: "phase", onlyDuring: COMBAT_STEPS },
  "after this step": { after: "step" },
  "after the second main phase this turn": { after: "second main phase" },
  "after the first combat phase this turn": { after: "first combat phase" },
});
const thenMain = flag("[,] followed by an additional main phase");

/** 505.1a: an additional main phase is a postcombat one. */
const adding = (when: When, added: Added, withMain: boolean): Effect => ({
  kind: "addSteps",
  ...when,
  count: added.count,
  steps: withMain ? [...added.steps, "main2"] : added.steps,
});

/** A phase is skipped by its first step. */
const skippable = phrase(t`${step}`, (steps) => (steps === COMBAT_STEPS || steps.length === 1 ? steps[0] : undefined));
const nextOnes = oneOf<{ readonly what: Step | "turn"; readonly count: Amount }>(
  words({ turn: { what: "turn", count: 1 } }),
  phrase(t`${count} turns`, (times) => ({ what: "turn", count: times })),
  phrase(t`${skippable}`, (what) => ({ what, count: 1 })),
);

const begins = (which: Step, player: Filter): Pattern => ({ kind: "stepBegins", steps: [which], player });
const skips = (event: Pattern): Static[] => [{ kind: "replace", event, with: { kind: "skip" } }];

const itIs = words({ "it's": true, "(it isn't|it's not)": false });
const repeatable = words<readonly Step[]>({
  "combat phase": COMBAT_STEPS,
  "end step": ["end"],
  "upkeep [step]": ["upkeep"],
});

/** A scenario may begin within the first one, of whose beginning there is then no record. */
const isNthOf = (nth: number, steps: readonly Step[]): Condition => ({
  kind: "and",
  of: [
    { kind: "during", steps },
    {
      kind: "compare",
      left: {
        kind: "occurred",
        event: { kind: "stepBegins", steps: steps.slice(0, 1), player: PLAYER },
        when: "this turn",
        take: "events",
      },
      comparison: nth === 1 ? "<=" : "=",
      right: nth,
    },
  ],
});

/** A sentence about "that turn" follows one that makes an extra turn. */
const aboutThatTurn =
  (next: Effect) =>
  (before: Effect): Effect | undefined =>
    hasKind(before, "extraTurn") ? inOrder(before, next) : undefined;

const aboutThatCombat =
  (next: Effect) =>
  (before: Effect): Effect | undefined =>
    hasKind(before, "addSteps") ? inOrder(before, next) : undefined;

/** "That combat" is one that was just added, or the one in which a delayed ability will trigger. */
function inThatCombat(
  subject: Selector,
  says: (affected: Selector) => readonly Static[] | undefined,
): (before: Effect) => Effect | undefined {
  return (before) => {
    if (before.kind === "delayed" && "effect" in before.ability.body) {
      const { event, body } = before.ability;
      const effects =
        event.kind === "stepBegins" && event.steps.every((which) => COMBAT_STEPS.includes(which))
          ? says(subject)
          : undefined;
      return (
        effects && {
          ...before,
          ability: {
            ...before.ability,
            body: { ...body, effect: inOrder(body.effect, continuous(effects, { lasts: "this combat" })) },
          },
        }
      );
    }
    const effects = says({
      kind: "among",
      of: subject,
      filter: suchThat({ kind: "addedPhase" }),
    });
    const areRules =
      factsOf(subject).pronoun && effects?.every(({ kind }) => kind === "mustAttack" || kind === "cantAttack");
    return effects && areRules ? aboutThatCombat(continuous(effects, THIS_TURN))(before) : undefined;
  };
}

export const turnChangeText: Text = [
  rule(effect, t`take(s) ${count} extra turn(s) after this one`, (times) => ({ kind: "extraTurn", count: times })),
  rule(rider, t`at the beginning of that turn's ${skippable}, ${worded(sentence)}`, (which, { value, text }) =>
    aboutThatTurn({
      kind: "delayed",
      ability: triggered({ kind: "while", of: begins(which, PLAYER), condition: THAT_TURN_NOW }, value, { text }),
      duration: INDEFINITELY,
      once: true,
    }),
  ),
  rule(rider, t`skip the ${skippable} of that turn`, (which) =>
    aboutThatTurn(
      continuous(skips({ kind: "while", of: begins(which, PLAYER), condition: THAT_TURN_NOW }), INDEFINITELY),
    ),
  ),
  rule(during, t`during extra turns`, () => ({ kind: "extraTurn" })),

  rule(clause, t`${after}, (there is|there are|there's) ${additional} ${thenMain}`, adding),
  rule(clause, t`(there is|there are|there's) ${additional} ${after} ${thenMain}`, (added, when, withMain) =>
    adding(when, added, withMain),
  ),
  rule(effect, t`get(s) ${additional} ${after}`, (added, when) => ({
    kind: "addSteps",
    ...added,
    ...when,
    ownTurn: true,
  })),
  rule(
    condition,
    t`${itIs} the ${ordinal} ${repeatable} of ${words({ "the|this": false, your: true })} turn`,
    (isSo, nth, steps, isYours) => {
      const isNth = isNthOf(nth, steps);
      const test: Condition = isYours ? { kind: "and", of: [{ kind: "during", turnOf: YOU }, isNth] } : isNth;
      return isSo ? test : negated(test);
    },
  ),

  rule(effect, t`skip(s) your|their next ${nextOnes} ${flag("this turn")}`, (next, thisTurn) => ({
    kind: "skipNext",
    ...next,
    ...(thisTurn ? { thisTurn } : {}),
  })),
  rule(wouldEvent, t`you would begin your turn`, () => ({ kind: "turnBegins", player: IS_YOU })),
  rule(staticSentence, t`you draw a card during ${anyones} draw step`, (turnOf) => [{ kind: "drawsInStepOf", turnOf }]),
  rule(rider, t`during that turn, ${statics}`, (effects) => {
    const timed = effects.flatMap((each): Static[] =>
      each.kind === "unpreventable" || each.kind === "cant"
        ? [{ ...each, event: { kind: "while", of: each.event, condition: THAT_TURN_NOW } }]
        : [],
    );
    return timed.length === effects.length ? aboutThatTurn(continuous(timed, INDEFINITELY)) : undefined;
  }),
  rule(clause, t`you skip your ${skippable} this turn`, (which) =>
    continuous(skips(begins(which, IS_YOU)), { lasts: "this turn" }),
  ),
  rule(clause, t`${players} skips all combat phases of their next turn`, (of) =>
    continuous(skips(begins("begin-combat", asFilter(of))), { lasts: "during next turn", of }),
  ),
  rule(
    clause,
    t`${players} chooses draw step, main phase, or combat phase. the player skips each instance of the chosen step or phase this turn`,
    (who) => {
      const choices: [string, Step[]][] = [
        ["draw step", ["draw"]],
        ["main phase", ["main1", "main2"]],
        ["combat phase", ["begin-combat"]],
      ];
      const options = choices.map(([text, steps]) => ({
        text,
        effect: continuous(
          steps.flatMap((which) => skips(begins(which, asFilter(who)))),
          { lasts: "this turn" },
        ),
      }));
      return doneBy(who, { kind: "either", options });
    },
  ),
  rule(staticSentence, t`skip your ${skippable}`, (which) => skips(begins(which, IS_YOU))),
  rule(staticSentence, t`${players} skip(s) their ${skippable}`, (who, which) => skips(begins(which, asFilter(who)))),
  rule(wouldEvent, t`${aPlayer} would begin an extra turn`, (player) => ({ kind: "turnBegins", player, extra: true })),
  rule(wouldEvent, t`you would begin your ${skippable}`, (which) => begins(which, IS_YOU)),
  rule(
    insteadOf,
    t`that player skips that turn instead`,
    () => (event) => (event.kind === "turnBegins" ? { kind: "skip" } : undefined),
  ),
  rule(
    optionallyInsteadOf,
    t`you may skip that step instead`,
    () => (event) => (event.kind === "stepBegins" ? { kind: "skip" } : undefined),
  ),
  eventKind("turnBegins", REPLACED_ONLY, ({ player }) => ({ player })),

  rule(effect, t`end(s) the ${words({ turn: "turn", "combat phase": "combat" })}`, (what) => ({
    kind: "endEarly",
    what,
  })),

  rule(rider, t`at the beginning of that combat, ${worded(sentence)}`, ({ value, text }) =>
    aboutThatCombat({
      kind: "delayed",
      ability: triggered(
        { kind: "while", of: begins("begin-combat", PLAYER), condition: { kind: "addedPhase" } },
        value,
        { text },
      ),
      duration: THIS_TURN,
      once: true,
    }),
  ),
  rule(
    rider,
    t`only ${phrase(t`${objects}`, (some) => (some.kind === "choose" ? undefined : asFilter(some)))} can attack during that combat phase`,
    (able) =>
      aboutThatCombat(
        continuous(
          [
            {
              kind: "cantAttack",
              affected: each(allOf(CREATURE, not(able), suchThat({ kind: "addedPhase" }))),
            },
          ],
          THIS_TURN,
        ),
      ),
  ),
  rule(staticAbility, t`skip your ${skippable} if ${condition}`, (which, test) =>
    withEffects(skips(begins(which, IS_YOU)), { condition: test }),
  ),
  rule(rider, t`${objects} attack(s) that combat if able`, (subject) =>
    inThatCombat(subject, (affected) => [{ kind: "mustAttack", affected }]),
  ),
  rule(rider, t`${objects} ${predicate} that combat`, inThatCombat),
  rule(ability, t`at the end of the first combat phase on your turn, ${unconditional}`, (does) => ({
    kind: "triggered",
    text: "",
    event: { kind: "while", of: begins("end-combat", asFilter(YOU)), condition: isNthOf(1, COMBAT_STEPS) },
    body: does,
  })),
];
