/** What a lasting effect takes in (611.2c), and what a copy gets of its original (707.2). */

import { controllerOf } from "../../../engine/characteristics/view.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { objectOf, objectsIn, permanents } from "../../../engine/state/read.ts";
import { kindsIn } from "../../../ir/node.ts";
import { contains, hasKind } from "../../../oracle/tree.ts";
import type { Scene, Trace } from "../../play/trace.ts";
import { castOf, eventsIn, stretchesOf } from "../stretches.ts";
import { enteringGrounds } from "./entering.ts";
import { type Ground, groundAt } from "./ground.ts";

function latecomers(trace: Trace): Ground[] {
  const all = stretchesOf(trace);
  return all.flatMap(({ resolving, scenes: [start] }, at) => {
    const stack = resolving === undefined ? undefined : objectOf(trace.final, resolving).stack;
    if (!start || resolving === undefined || !stack || stack.parts.some(({ targets }) => targets.flat().some(isObject)))
      return [];
    const kinds = kindsIn(stack.parts.map(({ instructions }) => instructions));
    const isOfObjects = kinds.has("modify") && kinds.has("each");
    if (
      !isOfObjects &&
      !(
        [...kinds].some((kind) => /^(cant|cantBlock|cantAttack|cantBeBlocked|doesNotUntap|mustAttack)$/.test(kind)) &&
        !kinds.has("modify") &&
        !kinds.has("casts")
      )
    )
      return [];
    const isOwnOnly = objectOf(trace.final, resolving)
      .base.abilities.concat(stack.ability ?? [])
      .some(({ text }) => text.includes("you control"));
    const isSameTurn = ({ game }: Scene): boolean => game.state.turn.number === start.game.state.turn.number;
    return all.slice(at + 1).flatMap(({ scenes }) =>
      scenes.filter(isSameTurn).flatMap((scene) => {
        const late = eventsIn(scene, "move")
          .flatMap(({ to, arriving }) => (to === "battlefield" ? arriving : []))
          .filter((id) => !isOwnOnly || controllerOf(scene.game, id) === stack.frame.controller);
        if (late.length === 0) return [];
        const [source, names] = [nameOf(scene.game, resolving), namesOf(scene.game, late)];
        const text = isOfObjects
          ? `${source} affects only what was there as it resolved, and ${names} came later`
          : `${source} changes the rules and not the objects, so it makes no difference that ${names} came later`;
        return [groundAt(scene, "deciding", [resolving, ...late], text, "611.2c")];
      }),
    );
  });
}

/** 707.10: a spell is copied for which more than its mana cost was chosen or paid. */
function copiedChoices(scene: Scene): Ground[] {
  const { game } = scene;
  return (eventsIn(scene, "copied").length > 0 ? objectsIn(game, "stack") : []).flatMap((id) => {
    const { nature, cast, base } = objectOf(game, id);
    const isChosen =
      cast &&
      (cast.x > 0 ||
        hasKind(base.abilities, "ownAdditionalCost") ||
        contains(base.abilities, ({ modes }) => modes !== undefined));
    const text = `a copy of ${nameOf(game, id)} has all that was chosen for the original: its modes, its X, and the additional costs that were paid`;
    return nature === "copy" && isChosen ? groundAt(scene, "particular", [id], text, "707.10") : [];
  });
}

/** 707.9: a named card copies with exceptions. */
function exceptions(trace: Trace): Ground[] {
  const hasCopied =
    trace.entries.some(
      ({ rules, tone }) => tone === "happened" && rules.some((rule) => /^(707\.[1-5]$|613\.1a)/.test(rule)),
    ) ||
    trace.scenes.some(({ cause, game }) => cause !== undefined && hasExceptions(objectOf(game, cause).stack?.parts));
  return [...(hasCopied ? castOf(trace).named : [])]
    .filter((id) => hasExceptions(objectOf(trace.final, id).base.abilities))
    .map((id) => ({
      text: `The exceptions in the copy effect of ${objectOf(trace.final, id).base.name} become part of the copy's copiable values.`,
      rules: ["707.9b"],
      about: [id],
      force: "particular",
    }));
}

const hasExceptions = (tree: unknown): boolean =>
  contains(tree, ({ except }) => Array.isArray(except) && except.length > 0);

/** 201.5: an ability outlasts its source, and another object with that name is there as it resolves. */
function namesakes(scene: Scene): Ground[] {
  const { notice, game } = scene;
  const stack = notice.kind === "resolving" ? objectOf(game, notice.object).stack : null;
  const source = stack?.ability && objectOf(game, stack.frame.source);
  if (!stack || !source || source.presence !== "gone" || source.zone !== "battlefield") return [];
  const other = permanents(game).find(
    (id) =>
      objectOf(game, id).base.name === source.base.name && objectOf(game, id).timestamp > (source.known?.since ?? 0),
  );
  if (other === undefined || !kindsIn(stack.parts).has("self")) return [];
  const text = `the ability of ${source.base.name} means only the object that it came from, and the ${source.base.name} that is there now is a different one`;
  return [groundAt(scene, "deciding", [source.id, other], text, "201.5", "400.7")];
}

/** 718.3d: a permanent that was cast prototyped is copied. */
function prototypes({ scenes, final }: Trace): Ground[] {
  const cast = scenes
    .flatMap((scene) => eventsIn(scene, "cast"))
    .map(({ spell }) => objectOf(final, spell))
    .filter(({ cast }) => cast?.paid?.prototype);
  const copies = final.state.objects.filter(
    ({ zone, presence, origin, base }) =>
      zone === "battlefield" &&
      presence !== "arriving" &&
      cast.some((each) => each.origin !== origin && each.base.name === base.name),
  );
  const text = "A prototyped permanent's mana cost, color and size are copiable values, so a copy has them too.";
  return copies.map(({ id }) => ({ text, rules: ["718.3d", "707.2"], about: [id], force: "deciding" }));
}

/** 513.2: a delayed ability for the next end step is made during an end step. */
function afterThisEndStep(scene: Scene): Ground[] {
  const { turn, delayed } = scene.game.state;
  const earlier = scene.earlier?.game.state.delayed.length ?? delayed.length;
  return (turn.step === "end" ? delayed.slice(earlier) : [])
    .filter(({ ability }) => ability.event.kind === "stepBegins" && ability.event.steps.includes("end"))
    .map(({ frame: { source } }) => {
      const text = `this end step has begun already, so ${nameOf(scene.game, source)} waits for that of the next turn`;
      return { ...groundAt(scene, "deciding", [source], text, "513.2", "603.7"), at: undefined, isOfBystander: true };
    });
}

/** 514.2: the question is about the end of a turn in which effects end. */
function endingTogether({ draft, entries }: Trace): Ground[] {
  const ending = draft.episode.during?.steps.includes("cleanup")
    ? entries.filter(({ rules }) => rules[0] === "514.2")
    : [];
  const text = "In the cleanup step, damage is removed and all “until end of turn” effects end at the same time.";
  return ending.length > 1
    ? [{ text, rules: ["514.2"], about: ending.flatMap(({ about }) => about), force: "particular" }]
    : [];
}

export function lastingGrounds(trace: Trace): Ground[] {
  return [
    ...enteringGrounds(trace),
    ...trace.scenes.flatMap(afterThisEndStep),
    ...prototypes(trace),
    ...endingTogether(trace),
    ...latecomers(trace),
    ...exceptions(trace),
    ...trace.scenes.flatMap((scene) => [...copiedChoices(scene), ...namesakes(scene)]),
  ];
}
