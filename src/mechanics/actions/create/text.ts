import { inZone, ofSubtype, ofType, recalling, selectAs, when } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf, conjunctsOf, type Filter } from "../../../ir/filter.ts";
import type { Mode } from "../../../ir/instructions.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Replacement } from "../../../ir/static.ts";
import { knownOf, PLAYER } from "../../../oracle/binding/knowledge.ts";
import {
  abilities,
  action,
  amend,
  amount,
  anyones,
  body,
  type Category,
  clause,
  condition,
  contains,
  continuous,
  count,
  duration,
  effect,
  elliptical,
  eventKind,
  factsOf,
  list,
  many,
  number,
  objects,
  oneOf,
  opt,
  outcome,
  perEach,
  phrase,
  placedAs,
  plural,
  postModifier,
  powerToughness,
  pronoun,
  rider,
  rule,
  said,
  singular,
  specific,
  subtype,
  type Text,
  t,
  transitive,
  worded,
  words,
} from "../../../oracle/index.ts";
import { saysOther } from "../../../oracle/nouns/lists.ts";
import { object } from "../../../oracle/nouns/objects.ts";
import { color } from "../../../oracle/terminals.ts";
import { CREATED_WORD, GRANTING_TOKEN_WORD } from "../../../oracle/tokens.ts";
import { hasPronoun, withPronounAs } from "../../../oracle/tree.ts";
import { modalHeader } from "../../flow/text/modes.ts";
import { passage } from "../../flow/text/sentences.ts";
import { insteadOf, optionallyInsteadOf, wouldEvent } from "../../replacement/text.ts";
import { manners } from "../move/destinations.ts";
import type { Arrival } from "../move/ir.ts";
import { described, isComplete, type Some, someTokens, tokenDescriptions, withAbilities } from "./descriptions.ts";
import type { Token } from "./ir.ts";
import { PREDEFINED } from "./predefined.ts";

const TOKEN: Filter = allOf(inZone("battlefield"), { kind: "token" });

/** Several kinds of token, each as many times as it is to be created. */
function allOfThem(all: readonly Some[]): Token[] | undefined {
  const tokens = all.map(({ count, token }) =>
    typeof count === "number" ? Array<Token>(count).fill(token) : undefined,
  );
  return tokens.every((each) => each !== undefined) ? tokens.flat() : undefined;
}

function create(all: readonly Some[], how: Arrival | null): Effect | undefined {
  const [first] = all;
  if (!first || how?.transformed || how?.controller) return undefined;
  if (all.length === 1) return { kind: "create", count: first.count, tokens: [first.token], ...first.arrival, ...how };
  const isSameX = all.every(({ count }) => typeof count === "object" && count.kind === "x");
  const tokens = isSameX ? all.map(({ token }) => token) : allOfThem(all);
  const isAlike = all.every(({ arrival }) => arrival.tapped === first.arrival.tapped && !arrival.attacking);
  return tokens && isAlike && !how
    ? { kind: "create", count: isSameX ? first.count : 1, tokens, ...first.arrival }
    : undefined;
}

const trailing = opt(t`[that's|that are|and that's|and that are] ${manners}`);

function knownOfToken(token: Token): Filter {
  if ("copyOf" in token) {
    const known = knownOf(token.copyOf);
    return allOf(...conjunctsOf(known).filter(({ kind }) => kind === "type" || kind === "subtype"));
  }
  return allOf(
    ...token.types.map((type): Filter => ofType(type)),
    ...token.subtypes.map((name): Filter => ofSubtype(name)),
  );
}

function introduced({ count, tokens }: Effect<"create">): { filter: Filter; plural?: boolean } {
  const [only] = tokens;
  const isOne = count === 1 && tokens.length === 1 && !(only && "copyOf" in only && factsOf(only.copyOf).plural);
  const known = only && tokens.length === 1 ? [knownOfToken(only)] : [];
  return { filter: allOf(TOKEN, ...known), plural: !isOne };
}

/** Changes the description in the instruction before, for "It has …". */
function redescribed(before: Effect, change: (token: Token) => Token | undefined): Effect | undefined {
  return amendCreation(before, (node) => {
    const changed = node.tokens.length === 1 && node.tokens[0] ? change(node.tokens[0]) : undefined;
    return changed && { ...node, tokens: [changed] };
  });
}

/** The tokens may be ones that a delayed ability will create. */
function amendCreation(before: Effect, change: (node: Effect<"create">) => Effect | undefined): Effect | undefined {
  if (before.kind !== "delayed" || !("effect" in before.ability.body)) return amend(before, "create", change);
  const later = amendCreation(before.ability.body.effect, change);
  return later && { ...before, ability: { ...before.ability, body: { ...before.ability.body, effect: later } } };
}

const creates = (player: Filter, object: Filter): Pattern => ({ kind: "creates", player, object });

/** All the tokens of one instruction are one event, which happens or is forbidden as a whole. */
const isEveryToken = (object: Filter): boolean =>
  conjunctsOf(object).every(({ kind }) => kind === "in" || kind === "token");

const forTokens =
  (replacement: Replacement | undefined) =>
  (event: Pattern): Replacement | undefined =>
    (event.kind === "oneOrMore" ? event.of : event).kind === "creates" ? replacement : undefined;

const factor = oneOf(words({ twice: 2 }), t`${number} times`);
const extra: Category<Replacement> = oneOf<Replacement>(
  phrase(t`${list(oneOf(t`a [additional] ${described}`))}`, (tokens): Replacement => ({ kind: "moreTokens", tokens })),
  phrase(t`that many ${described}`, (token): Replacement => ({ kind: "moreTokens", tokens: [token], each: true })),
);
const copiesInstead = (copyOf: Selector): Replacement => ({ kind: "otherTokens", tokens: [{ copyOf, except: [] }] });

const changed: Category<Replacement> = oneOf<Replacement>(
  phrase(t`that many tokens that are copies of ${objects}`, (copyOf) =>
    factsOf(copyOf).plural ? undefined : copiesInstead(copyOf),
  ),
  phrase(t`${factor} that many of those tokens`, (times): Replacement => ({ kind: "multiplyTokens", times })),
  t`those tokens plus ${extra}`,
  phrase(t`that many ${described}`, (token): Replacement => ({ kind: "otherTokens", tokens: [token] })),
);

/** Changes how the permanents of the instruction before enter. */
const enteringSo = (before: Effect, how: Arrival): Effect | undefined =>
  amendCreation(before, (node) => ({ ...node, ...how })) ??
  amend(before, "populate", (node) => ({ ...node, arrival: how })) ??
  amend(before, "move", (node) =>
    node.to === "battlefield" && (how.attacking || (how.counters && !node.counters && !saysOther(how)))
      ? { ...node, ...how }
      : undefined,
  );

const particulars = phrase(
  t`${powerToughness} ${opt(color)} ${many(subtype, 1)} with ${abilities}`,
  (size, only, subtypes, more) => ({ colored: only && { colors: [only] }, size, subtypes, more }),
);

const justMade = placedAs("noun", words({ that: pronoun({ wants: "object", done: "created" }) }));

/** The card is chosen first, since how it enters may depend on what it is. */
function chosenToEnter(move: Effect<"move">, test: Condition, how: Arrival): Effect | undefined {
  if (move.to !== "battlefield" || factsOf(move.objects).plural) return undefined;
  const card = recalling("card to enter");
  const condition = withPronounAs(test, "object", card);
  const plainly: Effect<"move"> = { kind: "move", objects: card, to: move.to, ...(move.tapped && { tapped: true }) };
  if (Object.keys(move).some((key) => key !== "said" && !(key in plainly))) return undefined;
  return {
    kind: "may",
    effect: inOrder(selectAs(card.name, move.objects), when(condition, { ...plainly, ...how }, plainly)),
  };
}

export const creating: Text = [
  tokenDescriptions,
  transitive("create", {
    instruction: phrase(t`${list(someTokens)} ${trailing}`, (all, how) =>
      all.every(({ token }) => isComplete(token)) ? create(all, how) : undefined,
    ),
    event: (player, object) => creates(player ?? PLAYER, object),
    makesNewObject: true,
    hasPassive: true,
  }),
  outcome("create", (node) => ({ done: "created", introduces: introduced(node) })),
  rule(
    rider,
    t`(it has|they have|they each have|the token has|the tokens have|that token has|those tokens have) ${abilities}`,
    (more) => (before) => redescribed(before, (token) => ("copyOf" in token ? undefined : withAbilities(token, more))),
  ),
  rule(
    rider,
    t(
      [
        `(it|they|each of them|the token|the tokens|that token|those tokens|that creature|those creatures|${CREATED_WORD}) enter(s)`,
        "",
      ],
      manners,
    ),

    (how) => (before) => (how.transformed || how.controller ? undefined : enteringSo(before, how)),
  ),

  eventKind(
    "creates",
    { canBeReplaced: true, canBeForbidden: ({ object }) => isEveryToken(object) },
    ({ player, object }) => ({ player, object }),
  ),
  rule(
    wouldEvent,
    t`a effect would create one or more ${plural} ${opt(t`under ${anyones} control`)}`,
    (object, player) => creates(player ?? PLAYER, object),
  ),
  rule(wouldEvent, t`one or more ${plural} would be created under ${anyones} control`, (object, player) =>
    creates(player, object),
  ),
  rule(
    elliptical,
    t`[you] create that token and ${someTokens}`,
    (more) => (replaced) =>
      amend(replaced, "create", (node) =>
        node.count === 1 && more.count === 1 && isComplete(more.token) && Object.keys(more.arrival).length === 0
          ? { ...node, tokens: [...node.tokens, more.token] }
          : undefined,
      ),
  ),
  rule(insteadOf, t`[it|you] create(s) ${changed} instead`, forTokens),
  rule(insteadOf, t`instead create ${changed}`, forTokens),
  specific(rule(optionallyInsteadOf, t`you may instead create ${changed}`, forTokens)),
  rule(rider, t`if ${condition}, (it|they) enter(s) ${manners}`, (test, how) => (before) => {
    if (!how.attacking) return undefined;
    const offered = before.kind === "by" && before.players.kind === "you" ? before.effect : before;
    if (offered.kind === "may" && offered.effect.kind === "move" && offered.effect.objects.kind === "choose")
      return chosenToEnter(offered.effect, test, how);
    const ifSo = hasPronoun(test) ? undefined : enteringSo(before, how);
    return ifSo && when(test, ifSo, before);
  }),
  rule(effect, t`${effect} ${justMade} ${action}`, (made, tokens, does) => {
    const duty = made.kind === "create" ? does(tokens) : undefined;
    return duty?.kind === "continuous" && duty.effects.every(({ kind }) => kind === "mustAttack")
      ? inOrder(made, duty)
      : undefined;
  }),
  rule(
    effect,
    t`create(s) ${someTokens} ${trailing}. its power is equal to ${amount} and its toughness is equal to ${amount}`,
    (some, how, power, toughness) =>
      "copyOf" in some.token || isComplete(some.token)
        ? undefined
        : create([{ ...some, token: { ...some.token, power, toughness } }], how),
  ),
  rule(
    optionallyInsteadOf,
    t`you may instead choose ${objects} and create that many tokens that are copies of that creature`,
    (one) => (one.kind === "choose" && one.max === 1 ? forTokens(copiesInstead(one)) : undefined),
  ),
  rule(passage, t`${passage}. then for each ${perEach}, you create another one of those tokens`, (before, count) => {
    const last = before.at(-1);
    return last?.kind === "create" && last.count === 1 ? [...before, { ...last, count }] : undefined;
  }),
  rule(
    clause,
    t`each ${singular} that would be created under ${anyones} control ${duration} is created under your control instead`,
    (object, player, lasts) =>
      isEveryToken(object)
        ? continuous([{ kind: "replace", event: creates(player, object), with: { kind: "createdForYou" } }], lasts)
        : undefined,
  ),
  rule(insteadOf, t`${changed} are created instead`, forTokens),
  rule(insteadOf, t`instead create one of each`, () => (event) => {
    const tokens: Token[] = [];
    contains(event, (node) => {
      const token = node.kind === "subtype" ? PREDEFINED[String(node.subtype).toLowerCase()] : undefined;
      if (token) tokens.push(token);
      return false;
    });
    return tokens.length > 1 ? forTokens({ kind: "otherTokens", tokens })(event) : undefined;
  }),
  rule(effect, t`create(s) [your choice of] ${list(worded(someTokens), "or", 2)}`, (all) => {
    const options = all.flatMap(({ value, text }) => {
      const made = isComplete(value.token) ? create([value], null) : undefined;
      const name = "copyOf" in value.token ? undefined : value.token.subtypes.join(" ");
      return made ? [{ text: name || text, effect: made }] : [];
    });
    return options.length === all.length ? { kind: "either", options } : undefined;
  }),
  rule(
    elliptical,
    t`[you] create ${count} of those tokens ${trailing}`,
    (size, how) => (replaced) =>
      amend(replaced, "create", (node) => (node.tokens.length === 1 ? { ...node, count: size, ...how } : undefined)),
  ),
  // A creature token's size may be left to the ability that the next sentence gives it.
  rule(effect, t`create(s) ${someTokens}. (it has|they have|those creatures have) ${abilities}`, (some, more) => {
    if ("copyOf" in some.token || isComplete(some.token)) return undefined;
    const token = withAbilities(some.token, more);
    return isComplete(token) ? create([{ ...some, token }], null) : undefined;
  }),
  rule(postModifier, t`created with ${objects}`, (source) =>
    source.kind === "self" || factsOf(source).pronoun ? { kind: "putWith", source } : undefined,
  ),
  // 700.2: each mode is a token.
  rule(
    body,
    t`${modalHeader}. create a ${described} with those characteristics ${many(t`¶ • ${worded(particulars)}`, 1)}`,
    (header, base, all) => {
      const modes = all.map(
        ({ text, value: { size, colored, subtypes, more } }): Mode => ({
          text,
          targets: [],
          effect: {
            kind: "create",
            count: 1,
            tokens: [withAbilities({ ...base, ...size, ...colored, subtypes }, more)],
          },
        }),
      );
      return header.max === 1 && base.power === undefined && base.subtypes.length === 0
        ? { ...header, max: 1, modes }
        : undefined;
    },
  ),
  rule(object, t([CREATED_WORD]), () => pronoun({ wants: "object", plural: false, done: "created" })),
  rule(object, t([GRANTING_TOKEN_WORD]), () => said<Selector>({ kind: "grantor" }, { known: TOKEN })),
];
