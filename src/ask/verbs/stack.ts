/** Targeting, resolving, copying and choosing. */

import { characteristicsOf, controllerOf } from "../../engine/characteristics/view.ts";
import { deciderFor } from "../../engine/decisions/ask.ts";
import type { Game } from "../../engine/game.ts";
import { targetsOf } from "../../engine/stack/announce.ts";
import { type Id, isObject, type ObjectId } from "../../engine/state/ids.ts";
import type { GameObject } from "../../engine/state/object.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { COLOR_NAMES } from "../../ir/terms.ts";
import { oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { color, subtype } from "../../oracle/terminals.ts";
import { contains } from "../../oracle/tree.ts";
import { definite } from "../chat/retell/nouns-in.ts";
import {
  active,
  adjunct,
  bareNoun,
  gapped,
  noun,
  passive,
  question,
  relative,
  simple,
  whose,
} from "../grammar/categories.ts";
import { happening, transitive } from "../grammar/frames.ts";
import { cardName, thing } from "../grammar/nouns.ts";
import { type Clause, type Noun, SUBJECT, things } from "../meaning.ts";
import type { Scene } from "../play/trace.ts";
import { faceOf } from "../stage/card-facts.ts";
import { type Draft, unnamed } from "../stage/draft.ts";
import { waysToFizzle } from "../stage/fizzling.ts";
import { standIn } from "../stage/stand-ins.ts";
import { byItself, byUnnamedEffect, inGeneralWays } from "../stage/tell.ts";
import { isPermanentCard } from "../story/discourse.ts";
import type { EventVerb } from "../verb.ts";
import { isState } from "../verb.ts";
import { EXILE } from "./card-actions.ts";
import { CAST, targeting } from "./casting.ts";
import { BECOME_COPY } from "./copies.ts";
import { IS_NEXT, on, RESOLVE, TARGET } from "./core.ts";
import { DESTROY, SACRIFICE } from "./dying.ts";
import { withDetails } from "./manner.ts";

export const CHOOSE: EventVerb = {
  name: "choose",
  roles: { object: { zones: ["battlefield", "hand", "graveyard", "library"], holder: "either" } },
  says: "{player} chooses {object}",
  rule: "608.2d",
  seenIn: ({ notice, game }) => {
    if (notice.kind !== "chose") return [];
    const { decision, answer } = notice;
    const { player } = decision;
    if (decision.kind === "entities" && Array.isArray(answer))
      return answer.map((object) => ({
        player,
        object,
        from: isObject(object) ? objectOf(game, object).zone : undefined,
      }));
    if (decision.kind === "cardName") return [{ player, words: [String(answer)] }];
    return decision.kind === "option" ? [{ player, words: [decision.options[Number(answer)]?.label ?? ""] }] : [];
  },
};

/** The spell or ability that was copied, even if it has left the stack (707.10). */
function originalOf(game: Game, copy: ObjectId): ObjectId {
  const { name } = characteristicsOf(game, copy);
  const { stack } = objectOf(game, copy);
  const isOriginal = ({ id, zone, nature, stack: own }: GameObject): boolean =>
    id < copy &&
    zone === "stack" &&
    (stack?.ability ? own?.ability === stack.ability : nature === "card" && characteristicsOf(game, id).name === name);
  return game.state.objects.findLast(isOriginal)?.id ?? copy;
}

/** What is resolving has something be a copy of what is chosen as it enters. */
const makesCopy = ({ game, cause }: Scene): boolean =>
  cause !== undefined && contains(characteristicsOf(game, cause).abilities, ({ kind }) => kind === "isCopyOf");

export const COPY: EventVerb = {
  ...CHOOSE,
  name: "copy",
  // A permanent that "copies" another may become a copy of it by its own ability.
  *ways(stage, draft, clause): Generator<Draft> {
    yield* inGeneralWays(stage, draft, clause);
    const { doer, object, means, negated } = clause;
    if (doer?.kind === "things" && !means && !negated)
      yield* stage.tell(draft, { verb: BECOME_COPY, object: doer, other: object, means: doer });
    const isSpell = object?.kind === "things" && object.entities.every(({ card }) => card && !isPermanentCard(card));
    const verb: EventVerb = { ...COPY, roles: { object: { wants: "spell" } }, effect: () => "Copy target spell." };
    if (isSpell && doer?.kind === "players") yield* byUnnamedEffect(stage, draft, { ...clause, verb });
  },
  roles: { object: { wants: "object", zones: ["battlefield"], holder: "either", keepsFocus: true } },
  says: "{object} is copied",
  rule: "707.2",
  seenIn: (scene) => [
    ...(scene.notice.kind === "chose" && (/copy/.test(scene.notice.decision.about()) || makesCopy(scene))
      ? CHOOSE.seenIn(scene).filter(({ object }) => object !== undefined && isObject(object))
      : []),
    ...on("copied", ({ copy, player }, game) => ({ object: originalOf(game, copy), player }))(scene),
    // A token copy is made of what the spell or ability targets.
    ...on("move", ({ verb, arriving }, game) => {
      const targets =
        verb === "create" && scene.cause !== undefined ? targetsIn(game, scene.cause).filter(isObject) : [];
      const object = targets.find((id) => characteristicsOf(game, id).name === characteristicsOf(game, arriving).name);
      return object !== undefined && { object, player: controllerOf(game, arriving) };
    })(scene),
  ],
};

/** Its turn comes, and it leaves the stack without resolving (608.2a, 608.2b). */
const FIZZLE: EventVerb = {
  name: "fizzle",
  ways: waysToFizzle,
  roles: RESOLVE.roles,
  fits: RESOLVE.fits,
  says: "{object} does not resolve",
  rule: "608.2b",
  seenIn: ({ notice, earlier }) => (earlier && notice.kind !== "resolving" ? IS_NEXT.seenIn(earlier) : []),
};

/** Of a copy or a spell that is changed, and so not of the spell that is being cast. */
const TARGET_ANEW: EventVerb = { ...TARGET };

const CASCADING = standIn("Cascade Spell", "Sorcery", "Cascade", { mana_cost: "{16}" });

const CASCADE: EventVerb = {
  name: "cascade into",
  roles: { object: { wants: "object", zones: ["library"], introduces: true } },
  says: "{player} casts {object}",
  rule: "702.85a",
  stacks: "object",
  seenIn: on("cast", ({ spell, player, from }) => from === "exile" && { object: spell, player }),
  *ways(stage, draft, clause): Generator<Draft> {
    yield* inGeneralWays(stage, draft, clause);
    const isTold =
      clause.means ??
      draft.placed.find(({ entity }) => contains(faceOf(entity)?.abilities, ({ kind }) => kind === "cascade"));
    if (isTold || clause.negated || !stage.maySupplyCause || clause.doer?.kind !== "players") return;
    const spell = things({ ...unnamed(draft), card: CASCADING });
    for (const cast of stage.tell(draft, { verb: CAST, doer: clause.doer, object: spell }))
      yield* byItself(stage, cast, clause);
  },
};

const targetsIn = (game: Game, id: ObjectId): Id[] => targetsOf(objectOf(game, id).stack?.parts ?? []);

/** Its `other` is the new target. */
const CHANGE_TARGET: EventVerb = {
  name: "change a target",
  roles: { object: { wants: "spell" }, other: { zones: ["battlefield"], holder: "either" } },
  says: "{object} now targets {other}",
  rule: "115.7",
  seenIn: ({ game, earlier, cause = earlier?.cause }) => {
    const stayed = earlier
      ? objectsIn(earlier.game, "stack").filter((id) => objectsIn(game, "stack").includes(id))
      : [];
    if (!earlier || cause === undefined) return [];
    return stayed.flatMap((object) =>
      targetsIn(game, object)
        .filter((other, at) => ![other, undefined].includes(targetsIn(earlier.game, object)[at]))
        .map((other) => ({ object, other, source: cause, player: controllerOf(game, cause) })),
    );
  },
};

/** Who makes a kind of decision, which is the clause's word: "order", "replacement" or "target". */
const DECIDE: EventVerb = {
  name: "decide",
  roles: { doer: { wants: "player" } },
  says: "{player} chooses",
  seenIn: ({ notice, game }) => {
    if (notice.kind !== "chose" || notice.decision.forced || !("purpose" in notice.decision)) return [];
    const { purpose, player } = notice.decision;
    const isOrder = purpose === "trigger" || purpose === "replacement";
    return [{ player: deciderFor(game, player), words: isOrder ? [purpose, "order"] : [purpose] }];
  },
  isPresumed: true,
};

const decision = words({
  "(the order|in what order|in which order|what order|which order)": "order",
  "(the order of|the order in which|in what order|in which order|what order|the order|how) [to put|to stack|to order|to resolve] (the|their|those|these) (trigger|triggered ability) [go|be put|resolve] [on the stack|onto the stack]":
    "trigger",
  "(which|what) [replacement] effect [to] apply [first]": "replacement",
  "(the order of|the order in which|in what order|in which order|what order|the order|how) [to apply] the [replacement] effect [apply|be applied]":
    "replacement",
  "(the|its) target": "target",
});
const newTarget = opt(t`[back] to|onto|at ${bareNoun}`);
const redirecting = (object: Noun, other: Noun | null): Clause => ({
  verb: CHANGE_TARGET,
  doer: SUBJECT,
  object,
  other: other ?? undefined,
});

const chosenWord = oneOf(
  phrase(t`${color}`, (each) => COLOR_NAMES[each]),
  subtype,
);
const named = oneOf(
  chosenWord,
  phrase(t`${cardName}`, ({ name }) => name),
);

export const stackVerbs: Text = [
  transitive(TARGET, "target"),
  // Where "the target" is done something to, it is the permanent that has been targeted.
  rule(active, t`${words({ sacrifice: SACRIFICE, destroy: DESTROY, exile: EXILE })} (the|its) target`, (verb) => ({
    verb,
    doer: SUBJECT,
    object: thing(
      "the",
      { qualities: [{ kind: "type", type: "Creature" }], number: "one" },
      { relatives: [{ verb: TARGET, object: SUBJECT }] },
    ),
  })),
  rule(active, t`interact with ${bareNoun}`, (object) => (object.kind === "ability" ? targeting(object) : undefined)),
  rule(active, t`choose|pick|select|declare|announce ${noun} (as|for) (the|its|a|their) [only] target`, (object) => ({
    verb: TARGET,
    doer: SUBJECT,
    object,
  })),
  rule(active, t`become (the|a) target of ${bareNoun}`, (means) => ({ verb: TARGET, object: SUBJECT, means })),
  rule(active, t`choose|pick ${noun} as (the|its|a|their) new target`, (object) => ({
    verb: TARGET_ANEW,
    doer: SUBJECT,
    object,
  })),
  transitive(CASCADE, "(cascade into|discover)"),
  happening(RESOLVE, "resolve"),
  happening(RESOLVE, "(finish|begin|start) (resolving|to resolve)"),
  happening(RESOLVE, "go to resolve"),
  happening(FIZZLE, "(fizzle|fizzle out|fail to resolve)"),
  rule(active, t`change (the|a) target of|for ${bareNoun} ${newTarget}`, redirecting),
  rule(active, t`change ${whose} target ${newTarget}`, redirecting),
  rule(active, t`redirect|retarget ${bareNoun} ${newTarget}`, redirecting),
  rule(active, t`change the target ${newTarget}`, (other) => ({
    verb: CHANGE_TARGET,
    doer: SUBJECT,
    other: other ?? undefined,
  })),
  specific(
    rule(active, t`choose|decide|determine|pick ${decision}`, (word) => ({ verb: DECIDE, doer: SUBJECT, word })),
  ),
  rule(active, t`order|stack the (trigger|triggered ability)`, () => ({
    verb: DECIDE,
    doer: SUBJECT,
    word: "trigger",
  })),
  transitive(RESOLVE, "resolve"),
  transitive(CHOOSE, "choose|pick|select"),
  transitive(COPY, "copy"),
  rule(active, t`name ${named}`, (word) => ({ verb: CHOOSE, word })),
  rule(active, t`choose ${chosenWord}`, (word) => ({ verb: CHOOSE, doer: SUBJECT, word })),
  rule(relative, t`naming ${named}`, (word) => ({ verb: CHOOSE, word })),
  specific(
    rule(
      adjunct,
      t`as a copy of ${bareNoun}`,
      (object) => (said) => (said.verb === CAST ? withDetails({ verb: COPY, doer: SUBJECT, object })(said) : undefined),
    ),
  ),
  rule(adjunct, t`with ${noun} as (the|its|their) target`, (object) => withDetails(targeting(object))),
  rule(question, t`how do|will|would ${noun} resolve`, (subject) => ({
    kind: "outcome",
    times: [{ kind: "as", clause: { verb: RESOLVE, subject, object: SUBJECT } }],
  })),
  rule(active, t`choose|pick ${bareNoun} to ${gapped}`, (object, said) =>
    said.other || isState(said.verb) ? undefined : { ...said, object },
  ),
  rule(active, t`keep the same target`, () => ({ verb: CHANGE_TARGET, negated: true })),

  rule(active, t`be (the|a) target ${opt(t`of|for ${bareNoun}`)}`, (means) => ({
    verb: TARGET,
    object: SUBJECT,
    means: means ?? undefined,
  })),
  rule(active, t`choose|pick|select|target ${bareNoun} (as|for) both [of its] targets`, (object) => ({
    verb: TARGET,
    doer: SUBJECT,
    object: { kind: "list", join: "and", of: [object, definite(object)] },
  })),
  specific(rule(passive, t`remove from the stack`, () => ({ verb: RESOLVE, object: SUBJECT, negated: true }))),
  // The rules once called it that (608.2b).
  specific(
    rule(
      passive,
      t`counter (for having no legal targets|for having no targets|for lack of targets|on resolution|upon resolution|by the game rules)`,
      () => ({ verb: FIZZLE, object: SUBJECT }),
    ),
  ),
  rule(
    adjunct,
    t`(for|due to|because of) (having no|lack of|a lack of|not having any|not having a) [legal|valid] target`,
    () => (said) => (said.verb === FIZZLE ? said : undefined),
  ),
  rule(active, t`choose|pick|select the mode (to|that) ${simple}`, (said) =>
    isState(said.verb) || "stacks" in said.verb ? undefined : said,
  ),
];
