/** Triggered abilities: what they trigger for, who controls them, and how they go on the stack. */

import { controllerOf } from "../../engine/characteristics/view.ts";
import { type Id, isObject } from "../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { contains } from "../../oracle/tree.ts";
import { active, adjunct, bareNoun, noun, passive } from "../grammar/categories.ts";
import { happening } from "../grammar/frames.ts";
import { abilityName } from "../grammar/references.ts";
import { type Clause, entitiesOf, type Noun, type Referent, SUBJECT, things } from "../meaning.ts";
import { denotes, sourceBehind } from "../play/denote.ts";
import type { Scene } from "../play/trace.ts";
import type { Draft } from "../stage/draft.ts";
import { inGeneralWays } from "../stage/tell.ts";
import { triggering as occasioned } from "../stage/triggering.ts";
import type { EventVerb, Sighting } from "../verb.ts";
import { on } from "./core.ts";

export const TRIGGER: EventVerb = {
  name: "trigger",
  roles: { object: { wants: "permanent", zones: ["battlefield"] } },
  says: "{object} triggers",
  rule: "603.2",
  stacks: "ability",
  seenIn: ({ notice }) => {
    if (notice.kind !== "triggered") return [];
    const { frame, ability } = notice.triggered;
    return [{ object: frame.source, player: frame.controller, ability }];
  },
  *ways(stage, draft, clause): Generator<Draft> {
    yield* inGeneralWays(stage, draft, clause);
    const [entity, second] = entitiesOf(clause.object);
    if (!entity || second || !clause.object || clause.other || clause.negated || !stage.maySupplyCause) return;
    const which = { ...(clause.object.kind === "ability" ? clause.object.which : {}), sort: "triggered" as const };
    const object: Referent = { kind: "ability", of: things(entity), which };
    if (draft.steps.length === 0) yield* occasioned(stage, draft, { ...clause, object, purposes: [clause] }, entity);
  },
};

/** The objects that its trigger event was about, and the spell or ability that brought that event about. */
function causesOf({ notice, game, cause }: Scene): Id[] {
  const facts = notice.kind === "triggered" ? Object.values(notice.triggered.frame.memory) : [];
  const ids = [...facts.flatMap((fact) => fact.entities), ...(cause === undefined ? [] : [cause])].filter(isObject);
  return [...new Map(ids.map((id) => [objectOf(game, sourceBehind(game, id)).origin, id])).values()];
}

function eventWordsOf({ ability }: Sighting): string[] {
  const event = ability?.kind === "triggered" ? ability.event : undefined;
  return [
    ...(contains(
      event,
      ({ kind, from, to }) =>
        kind === "moves" && ([from].flat().includes("battlefield") || [to].flat().includes("graveyard")),
    )
      ? ["dies"]
      : []),
    ...(contains(event, ({ kind }) => kind === "enters") ? ["enters"] : []),
  ];
}

/** Its `other` is what it triggers for, and its word is what that does. */
const TRIGGER_FOR: EventVerb = {
  ...TRIGGER,
  roles: { ...TRIGGER.roles, other: { wants: "object" } },
  says: "{object} triggers for {other}",
  seenIn: (scene) =>
    TRIGGER.seenIn(scene).flatMap((seen) =>
      causesOf(scene).map((other) => ({ ...seen, other, words: eventWordsOf(seen) })),
    ),
  // One trigger counts once, however many of its causes fit the words.
  fits: ({ scene, position, other }, clause) =>
    other === (scene && causesOf(scene).find((id) => !clause.other || denotes(position, clause.other, id))),
};

const TRIGGER_FOR_ANOTHER: EventVerb = {
  ...TRIGGER_FOR,
  fits: ({ object, other, position: { game } }) =>
    object !== undefined && other !== undefined && objectOf(game, object).origin !== objectOf(game, other).origin,
};

/** An ability has left the stack by the time that the question is answered, so this is seen as it gets there. */
const CONTROL_ABILITY: EventVerb = {
  name: "control an ability",
  roles: { doer: { wants: "player" }, object: { wants: "object" } },
  says: "{player} controls that ability of {object}",
  rule: "113.8",
  seenIn: (scene) => [
    ...TRIGGER.seenIn(scene),
    ...on(
      "activate",
      ({ source, object, player, ability }) => object !== null && { object: source, player, ability },
    )(scene),
  ],
  isPresumed: true,
};

/** The triggered abilities that are on the stack as a player passes, and were not as one last did. */
function newlyStacked({ notice, game, earlier }: Scene): Sighting[] {
  if (notice.kind !== "passes") return [];
  let last = earlier;
  while (last && last.notice.kind !== "passes") last = last.earlier;
  const old = last ? objectsIn(last.game, "stack") : [];
  const added = objectsIn(game, "stack").filter(
    (id) => !old.includes(id) && objectOf(game, id).stack?.ability?.kind === "triggered",
  );
  return added.map((object) => {
    const player = controllerOf(game, object);
    const own = added.filter((id) => controllerOf(game, id) === player);
    return {
      object,
      player,
      words: [...(own[0] === object ? ["first"] : []), ...(own.at(-1) === object ? ["last"] : [])],
    };
  });
}

export const STACK_TRIGGER: EventVerb = {
  name: "put on the stack",
  roles: { object: { wants: "object" } },
  says: "{object} goes on the stack",
  rule: "603.3",
  seenIn: newlyStacked,
  isPresumed: true,
};

const place = words({ "": "", first: "first", last: "last" });
const isTriggered = (said: Noun): boolean => said.kind === "ability" && said.which.sort !== "activated";
const isAbility = (said: Noun): boolean => said.kind === "ability";

function triggering(object: Noun): Clause {
  return { verb: TRIGGER_FOR, object, other: SUBJECT };
}

/** "Does it trigger for each card?" is answered by how often. */
export function triggeredBy(said: Clause, other: Noun): Clause | undefined {
  if (other.kind === "player") return undefined;
  const isEach = other.kind === "thing" && other.determiner === "all" && !other.card;
  return {
    ...said,
    verb: TRIGGER_FOR,
    ...(isEach ? { other: { ...other, determiner: "bare" }, repeats: "asked" } : { other }),
  };
}

export const triggerVerbs: Text = [
  happening(TRIGGER, "(trigger|go off)"),
  rule(passive, t`trigger`, () => ({ verb: TRIGGER, object: SUBJECT })),
  rule(active, t`(trigger|set off) ${noun}`, triggering),
  specific(rule(active, t`cause ${noun} to trigger`, triggering)),
  rule(active, t`trigger ${abilityName}`, (word) => triggering({ kind: "ability", which: { word } })),
  rule(active, t`see ${noun} ${words({ die: "dies", "enter [the battlefield]": "enters" })}`, (other, word) => ({
    verb: TRIGGER_FOR,
    object: SUBJECT,
    other,
    word,
  })),
  rule(active, t`(trigger|see) (each other|one another)`, () => ({
    verb: TRIGGER_FOR_ANOTHER,
    object: SUBJECT,
    other: SUBJECT,
  })),
  rule(active, t`get ${bareNoun}`, (object) =>
    object.kind === "ability" && object.which.sort === "triggered"
      ? { verb: TRIGGER, doer: SUBJECT, object }
      : undefined,
  ),
  specific(
    rule(
      adjunct,
      t`(for|off|off of|from|on|by|due to|because of) ${noun}`,
      (other) => (said) => (said.verb === TRIGGER ? triggeredBy(said, other) : undefined),
    ),
  ),
  specific(
    rule(active, t`control ${bareNoun}`, (object) =>
      isAbility(object) ? { verb: CONTROL_ABILITY, doer: SUBJECT, object } : undefined,
    ),
  ),
  specific(
    rule(active, t`put|place ${bareNoun} on|onto the stack ${place}`, (object, word) =>
      isTriggered(object) || object.kind === "pronoun"
        ? { verb: STACK_TRIGGER, doer: SUBJECT, object, word: word || undefined }
        : undefined,
    ),
  ),
  specific(rule(passive, t`put|place on|onto the stack`, () => ({ verb: STACK_TRIGGER, object: SUBJECT }))),
];
