import { chooseOne, doneBy, IS_YOU, ownedBy, recalling, triggered, when } from "../../../ir/build.ts";
import { type Duration, INDEFINITELY, THIS_TURN } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { leavesOf } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import { ACTOR, YOU } from "../../../ir/selector.ts";
import type { Text } from "../../../oracle/index.ts";
import {
  amount,
  anyones,
  asFilter,
  category,
  clause,
  condition,
  contains,
  continuous,
  costPhrase,
  duration,
  each,
  event,
  factsOf,
  inZone,
  isKind,
  joins,
  located,
  objects,
  oneOf,
  ordinal,
  phrase,
  players,
  rewrite,
  rider,
  rule,
  sentence,
  sentences,
  specific,
  step,
  t,
  whose,
  worded,
  words,
} from "../../../oracle/index.ts";
import { hasPronoun } from "../../../oracle/tree.ts";
import { staticClauses } from "./continuous.ts";
import { durationOf } from "./durations.ts";
import { playerDoes } from "./events.ts";
import { clauses, passage, plain, trailed } from "./sentences.ts";
import { whereXIs, withXOfEvent } from "./variables.ts";

function delayed(pattern: Pattern, does: Effect, text: string, lasts: Duration = INDEFINITELY, once = true): Effect {
  const effect = withXOfEvent(does, pattern);
  const whole = triggered(pattern, effect, { text });
  // 603.4: an "if" straight after the trigger condition is also checked as it would trigger.
  const ability =
    effect.kind === "if" && !effect.otherwise && /^if /i.test(text)
      ? { ...whole, interveningIf: effect.condition, body: { targets: [], effect: effect.ifSo } }
      : whole;
  return { kind: "delayed", ability, duration: lasts, once };
}

const stepBegins = (
  steps: Pattern<"stepBegins">["steps"],
  player: Pattern<"stepBegins">["player"] = { kind: "player" },
): Pattern => ({
  kind: "stepBegins",
  steps: steps.length > 2 ? steps.slice(0, 1) : steps,
  player,
});

/** "At the beginning of the next end step". */
export const later = category<Pattern>("later");

/** Its targets are chosen with the ability's own, and it recalls them (603.7c). */
function postponed(effect: Effect, pattern: Pattern, text: string, lasts?: Duration): Effect {
  const targets: Effect[] = [];
  contains(effect, (node) => {
    if (isKind<Selector>(node, "target") && factsOf(node).slot) targets.push({ kind: "select", of: node });
    return "abilities" in node && "skip";
  });
  return inOrder(...targets, delayed(pattern, effect, text, lasts));
}

const UNTIL_ANOTHER_TURN: Duration = { lasts: "until", event: { kind: "turnBegins", player: { kind: "player" } } };

const repeats = words({ when: true, whenever: false });

/** A moment of one turn. If that turn has no such moment, the ability never triggers. */
const laterInTurn = oneOf<{ readonly pattern: Pattern; readonly lasts: Duration }>(
  phrase(t`${later} this turn`, (pattern) => ({ pattern, lasts: THIS_TURN })),
  words({ "at this turn's next end of combat": { pattern: stepBegins(["end-combat"]), lasts: THIS_TURN } }),
  phrase(t`at the beginning of the ${step} on|of your next turn`, (steps) => ({
    pattern: stepBegins(steps, IS_YOU),
    lasts: { lasts: "during next turn", of: YOU },
  })),
);

/** A sentence that begins with its trigger event. */
const triggering = located(sentence, (effect, { first }) =>
  effect.kind === "delayed" && ["at", "when", "whenever"].includes(first) ? effect : undefined,
);

/** 603.7 */
export const delayedTriggers: Text = [
  rule(later, t`at the beginning of the next [turn's] ${step}`, (steps) => stepBegins(steps)),
  rule(later, t`at the beginning of ${anyones} next ${step}`, (player, steps) => stepBegins(steps, player)),
  rule(later, t`at [the] end of combat`, () => stepBegins(["end-combat"])),
  rule(trailed, t`${worded(clause)} ${later}`, ({ value, text }, pattern) => postponed(value, pattern, text)),
  // In "exile it at end of combat, then return it", the return waits too.
  specific(
    rule(plain, t`${worded(clause)} ${later}, then ${worded(clauses)}`, (first, pattern, next) =>
      postponed(inOrder(first.value, next.value), pattern, `${first.text}, then ${next.text}`),
    ),
  ),
  rule(plain, t`${later}, ${worded(sentence)}`, (pattern, { value, text }) => delayed(pattern, value, text)),
  rule(
    plain,
    t`at the beginning of the ${step} of ${whose} next turn, ${worded(sentence)}`,
    (steps, of, { value, text }) =>
      of.kind === "you" ? undefined : delayed(stepBegins(steps), value, text, { lasts: "during next turn", of }, true),
  ),
  rule(
    plain,
    t`for as long as any of ${objects} remain exiled, at the beginning of each player's upkeep, that player returns one of the exiled cards they own to the battlefield`,
    (cards) => {
      const waiting = allOf({ kind: "is", of: cards }, inZone("exile"));
      const objects: Selector = chooseOne(allOf(waiting, ownedBy(ACTOR)));
      return delayed(
        stepBegins(["upkeep"]),
        doneBy(recalling("player"), { kind: "move", objects, to: "battlefield" }),
        "that player returns one of the exiled cards they own to the battlefield",
        { lasts: "while", condition: { kind: "exists", of: each(waiting) } },
        false,
      );
    },
  ),
  rule(plain, t`${repeats} ${event} this turn, ${worded(sentence)}`, (once, pattern, { value, text }) =>
    // 603.10d: it looks back, and so sees control end in the same cleanup step that would end it.
    delayed(pattern, value, text, pattern.kind === "losesControl" ? UNTIL_ANOTHER_TURN : THIS_TURN, once),
  ),
  rule(plain, t`${duration}, whenever ${event}, ${worded(sentence)}`, (lasts, pattern, { value, text }) =>
    delayed(pattern, value, text, lasts, false),
  ),
  rule(plain, t`(this turn|until end of turn), when ${event}, ${worded(sentence)}`, (pattern, { value, text }) =>
    // 603.7b: with a duration it would trigger for each of several things.
    leavesOf(pattern).every((leaf) => "object" in leaf && leaf.object?.kind === "is")
      ? delayed(pattern, value, text, THIS_TURN)
      : undefined,
  ),
  rule(rider, t`at the beginning of that turn's ${step}, ${worded(sentence)}`, (steps, { value, text }) => (before) => {
    const lasts = durationOf(before);
    return lasts?.lasts === "during next turn"
      ? inOrder(before, delayed(stepBegins(steps), value, text, lasts))
      : undefined;
  }),
  // 603.7b: without a duration it triggers once, however much later.
  rule(passage, t`${passage}. when ${event}, ${worded(sentence)}`, (before, pattern, { value, text }) =>
    // 603.7a: it would be created too late for a permanent that has just entered.
    pattern.kind === "enters" && contains(before.at(-1), ({ to }) => to === "battlefield")
      ? undefined
      : [...before, delayed(pattern, value, text)],
  ),
  // The condition is checked when the delayed ability resolves.
  specific(
    rule(trailed, t`${worded(clause)} ${later} if ${condition}`, ({ value, text }, pattern, test) =>
      test.kind === "still" || hasPronoun(test) ? postponed(when(test, value), pattern, text) : undefined,
    ),
  ),
  rule(trailed, t`${worded(clause)} when ${event}`, ({ value, text }, pattern) => postponed(value, pattern, text)),
  // An X inside a delayed ability is worked out as that resolves.
  rule(plain, t`${plain}, where x is ${amount} at that time`, (effect, x) =>
    effect.kind === "delayed" ? whereXIs(effect, x) : undefined,
  ),
  // "Sacrifice it when …" can only follow the arrival that the sentence before has put off.
  specific(
    rule(passage, t`${passage}. ${worded(clause)} when ${event}`, (before, { value, text }, pattern) => {
      const last = before.at(-1);
      if (
        last?.kind !== "delayed" ||
        !("effect" in last.ability.body) ||
        !contains(last.ability.body, ({ to }) => to === "battlefield")
      )
        return undefined;
      const { body: inner } = last.ability;
      const effect = inOrder(inner.effect, delayed(pattern, value, text));
      return [...before.slice(0, -1), { ...last, ability: { ...last.ability, body: { ...inner, effect } } }];
    }),
  ),
  rule(trailed, t`${worded(clause)} ${laterInTurn}`, ({ value, text }, { pattern, lasts }) =>
    postponed(value, pattern, text, lasts),
  ),
  rule(plain, t`${laterInTurn}, ${worded(sentence)}`, ({ pattern, lasts }, { value, text }) =>
    delayed(pattern, value, text, lasts),
  ),
  rule(plain, t`when you next ${playerDoes} this turn, ${worded(sentence)}`, (happens, { value, text }) => {
    const pattern = happens(IS_YOU);
    return pattern && leavesOf(pattern).every(({ kind }) => kind === "attacks")
      ? delayed(pattern, value, text, THIS_TURN)
      : undefined;
  }),
  // The question is asked when the delayed ability resolves, and so is its "otherwise".
  rule(passage, t`${passage}. otherwise, ${sentence}`, (before, otherwise) => {
    const last = before.at(-1);
    if (last?.kind !== "delayed" || !("effect" in last.ability.body)) return undefined;
    const { body: inner } = last.ability;
    if (inner.effect.kind !== "if" || inner.effect.otherwise) return undefined;
    return [
      ...before.slice(0, -1),
      { ...last, ability: { ...last.ability, body: { ...inner, effect: { ...inner.effect, otherwise } } } },
    ];
  }),
  rule(plain, t`${clauses}, and ${triggering}`, (first, second) => inOrder(first, second)),
  rule(sentence, t`unless ${players} ${costPhrase}, ${triggering}`, (payer, cost, effect) =>
    factsOf(payer).plural ? undefined : { kind: "unless", effect, payer, cost },
  ),
  // It begins as the delayed ability resolves, and so in that turn.
  rule(
    rider,
    t`${staticClauses} until the end of that turn`,
    (effects) => (before) =>
      before.kind === "delayed" && before.ability.event.kind === "stepBegins" && "effect" in before.ability.body
        ? {
            ...before,
            ability: {
              ...before.ability,
              body: {
                ...before.ability.body,
                effect: inOrder(before.ability.body.effect, continuous(effects, THIS_TURN)),
              },
            },
          }
        : undefined,
  ),
  rule(plain, t`when ${event} for the ${ordinal} time this turn, ${worded(sentence)}`, (of, nth, { value, text }) =>
    of.kind === "casts" ? delayed({ kind: "nthThisTurn", of, nth, per: "player" }, value, text, THIS_TURN) : undefined,
  ),
  // 603.7b: it has no end, and so triggers each time.
  joins(
    (line, above) => line.startsWith("At the beginning of each of that player's ") && !/^(When|At )|: /.test(above),
  ),
  rule(
    sentences,
    t`${passage} ¶ at the beginning of each of ${whose} ${step}, if ${worded(condition)}, ${worded(sentences)}`,
    (before, of, steps, test, does) => {
      const [pattern, text] = [stepBegins(steps, asFilter(of)), `if ${test.text}, ${does.text}`];
      // Its questions are about the card where it waits, and not about what that last was.
      const effect = rewrite(does.value, (node) => (node.kind === "fits" ? { ...node, kind: "still" } : undefined));
      const later = delayed(pattern, when(test.value, effect), text, INDEFINITELY, false);
      return factsOf(of).pronoun && test.value.kind === "still" ? inOrder(...before, later) : undefined;
    },
  ),
];
