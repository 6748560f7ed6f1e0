import { when } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { contains, factsOf, said } from "../../../oracle/index.ts";
import { hasKind } from "../../../oracle/tree.ts";
import { durationOf, lasting } from "./durations.ts";

type Replacement = (replaced: Effect) => Effect | undefined;

/** The verbs of an instruction, whoever carries them out and whether. */
function verbsOf(effect: Effect): string[] {
  if (effect.kind === "sequence" || effect.kind === "simultaneously") return effect.effects.flatMap(verbsOf);
  if (effect.kind === "if") return verbsOf(effect.otherwise ?? effect.ifSo);
  return "effect" in effect ? verbsOf(effect.effect) : [effect.kind];
}

const followsDeed = (effect: Effect): effect is Effect<"if"> =>
  effect.kind === "if" && !effect.otherwise && hasKind(effect.condition, "did");

const changesTypes = (effect: Effect): boolean =>
  effect.kind === "continuous" && hasKind(effect, "addTypes", "setCardTypes");

const isOffer = (effect: Effect): boolean =>
  effect.kind === "may" || (effect.kind === "by" && effect.players.kind === "you" && isOffer(effect.effect));

/** `fallback` happens unless the offer is both made and taken. */
function offerOrElse(test: Condition, offer: Effect, fallback: Effect): Effect {
  const name = "offer";
  return inOrder(
    when(test, { kind: "remember", name, effect: offer }),
    when({ kind: "not", of: { kind: "did", name } }, fallback),
  );
}

/** After "if …, you may put it onto the battlefield", "otherwise" also says where a card goes that was declined. */
export function orElse(first: Effect<"if">, otherwise: Effect): Effect {
  const isOnly = (effect: Effect, verbs: readonly string[]): boolean =>
    verbsOf(effect).every((verb) => verbs.includes(verb));
  return isOffer(first.ifSo) && isOnly(first.ifSo, ["move", "play"]) && isOnly(otherwise, ["move"])
    ? offerOrElse(first.condition, first.ifSo, otherwise)
    : { ...first, otherwise };
}

function swapped(replaced: Effect, test: Condition, replacement: Replacement): Effect | undefined {
  if (replaced.kind === "reflexive") return undefined;
  // "If you do, A. If …, B instead": B too depends on the deed.
  if (followsDeed(replaced) && !hasKind(test, "did")) {
    const ifSo = swapped(replaced.ifSo, test, replacement);
    return ifSo && { ...replaced, ifSo };
  }
  const worded = replacement(replaced);
  if (!worded) return undefined;
  // After "becomes an artifact creature with …", "has … instead" replaces only a part that the words do not mark off.
  if (worded.kind === "continuous" && changesTypes(replaced) && !changesTypes(worded)) return undefined;
  // "That creature gets -4/-4 instead" lasts as long as what it replaces.
  const duration = durationOf(replaced);
  const ifSo = (duration && lasting(worded, duration)) ?? worded;
  const [verb, ...more] = verbsOf(ifSo);
  // "You may search …, then put that card on top. If …, put that card onto the battlefield instead": the offer stands.
  const offer = replaced.kind === "by" && replaced.players.kind === "you" ? replaced.effect : replaced;
  if (offer.kind === "may" && verbsOf(offer)[0] === "search" && verb === "move" && more.length === 0) {
    const effect = swapped(offer.effect, test, replacement);
    return effect && { ...offer, effect };
  }
  // One verb replaces the part of a longer sentence that has that verb, if there is one.
  if (replaced.kind === "sequence" && more.length === 0) {
    const [part, another] = replaced.effects.filter((each) => verbsOf(each).some((own) => own === verb));
    // "Draw a card, then discard a card. If …, instead draw three cards" may or may not keep the discard.
    if (part === replaced.effects[0] && verb === "draw" && verbsOf(replaced).includes("discard")) return undefined;
    const changed = part && !another ? swapped(part, test, replacement) : undefined;
    if (part)
      return (
        changed && said(inOrder(...replaced.effects.map((each) => (each === part ? changed : each))), factsOf(replaced))
      );
  }
  // "You may … instead": a player who declines does what was first said. A wider choice already has that in it.
  const choosesAnew = contains(ifSo, (node) => node.kind === "choose" || factsOf(node).slot !== undefined);
  if (isOffer(ifSo) && !choosesAnew) return offerOrElse(test, ifSo, replaced);
  return said<Effect>(when(test, ifSo, replaced), { instead: true });
}

/** "If …, … instead" replaces the latest sentence that has its first verb, or else the last sentence. */
export function instead(
  before: readonly Effect[],
  test: Condition,
  replacement: Replacement,
): readonly Effect[] | undefined {
  const matching = before.findLastIndex((each) => {
    const ifSo = replacement(each);
    return ifSo !== undefined && verbsOf(each).some((verb) => verb === verbsOf(ifSo)[0]);
  });
  const index = matching < 0 ? before.length - 1 : matching;
  const [replaced, ...later] = before.slice(index);
  const whole = replaced && replacement(replaced);
  // Its other verbs may restate the sentences that came after.
  const restated =
    later.length > 0 &&
    whole &&
    later.every((each) => verbsOf(each).every((verb) => verbsOf(whole).slice(1).includes(verb)));
  const changed = replaced && swapped(restated ? inOrder(replaced, ...later) : replaced, test, replacement);
  return changed && [...before.slice(0, index), changed, ...(restated ? [] : later)];
}
