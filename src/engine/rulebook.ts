import type { Ability } from "../ir/ability.ts";
import type { AmountKinds, AmountNode, Measure, MeasureKinds } from "../ir/amount.ts";
import type { Characteristics } from "../ir/card.ts";
import type { Condition, ConditionKinds } from "../ir/condition.ts";
import type { CostKinds, CostPart } from "../ir/cost.ts";
import type { Effect, EffectKinds, FlowKinds } from "../ir/effect.ts";
import type { Filter, FilterKinds } from "../ir/filter.ts";
import type { EventRole, Pattern, PatternKinds } from "../ir/pattern.ts";
import type { Selector, SelectorKinds } from "../ir/selector.ts";
import type {
  Modification,
  ModificationKinds,
  Replacement,
  ReplacementKinds,
  Static,
  StaticKinds,
} from "../ir/static.ts";
import type { Step } from "../ir/terms.ts";
import type { RuleNumber } from "../rules/numbers.ts";
import type { Looking, Roles } from "./characteristics/evaluate/patterns.ts";
import type { Layer } from "./characteristics/layers/layer-effects.ts";
import type { Characteristic, Input } from "./characteristics/reads.ts";
import type { InForce, Watcher } from "./characteristics/view.ts";
import type { EventWords, Fact, Facts, Lookalike, Qualifier, Quality } from "./characteristics/words/wording.ts";
import type { Context } from "./context.ts";
import type { Proposal } from "./effects/execute.ts";
import type { Progress } from "./effects/stages.ts";
import type { Because, EventKind, GameEvent } from "./events/event.ts";
import type { Batch } from "./events/perform.ts";
import type { Schedule } from "./events/schedule.ts";
import type { Game } from "./game.ts";
import type { Refusal } from "./illegal.ts";
import type { Nearness } from "./reasons/misses.ts";
import type { Id, ObjectId, PlayerId } from "./state/ids.ts";
import type { Triggered } from "./state/state.ts";
import type { Action, ActionKinds } from "./turn/actions.ts";

/** A fact that is the same for all nodes of a kind, or that depends on the node's own fields. */
export type Declared<N, T> = readonly T[] | ((node: N, game: Game) => readonly T[]);

/** What each kind of node that can be evaluated says of itself. Caches and 613.8 rely on it: see `readsOf`. */
export interface NodeFacts<N> {
  /** All that its own code looks at. What the nodes inside it read is added. `["anything"]` is always safe, and slow. */
  readonly reads: Declared<N, Input>;
  /** Asked about an object, it looks at no other object, so that a view can be amended for one that arrives. */
  readonly isLocal?: true;
  /** What it holds is text for an object to have, which reads nothing until it is at work itself. */
  readonly holdsText?: true;
}

// A field of words is required. Null means that the kind has none of its own, and the card's text is quoted.

export interface SelectorHandler<K extends keyof SelectorKinds> extends NodeFacts<Selector<K>> {
  /** A selector is said by the names of what it stands for. */
  select(ctx: Context, node: Selector<K>): readonly Id[];
}

export interface FilterHandler<K extends keyof FilterKinds> extends NodeFacts<Filter<K>> {
  test(ctx: Context, node: Filter<K>, id: Id): boolean;
  readonly words: ((ctx: Context, node: Filter<K>) => Quality) | null;
  /** How near a miss it is to fail this alone. By default it is a subtle one. */
  readonly miss?: Nearness;
}

export interface MeasureHandler<K extends keyof MeasureKinds> extends NodeFacts<Measure<K>> {
  /** Null if it has no such number, as a land has no power. */
  value(ctx: Context, node: Measure<K>, id: Id): number | null;
  /** To follow "has": "power 3". `value` may be "3 or less". */
  readonly words: ((node: Measure<K>, value: string) => string) | null;
}

export interface AmountHandler<K extends keyof AmountKinds> extends NodeFacts<AmountNode<K>> {
  value(ctx: Context, node: AmountNode<K>): number;
  /** A noun phrase to come before "is 3", as "A's devotion to black", or else a list of whole clauses. */
  readonly words: ((ctx: Context, node: AmountNode<K>, value: number) => Fact | undefined | Facts) | null;
  /** The cast or an earlier instruction has told it, or it only works on its parts. */
  readonly isToldElsewhere?: true;
}

export interface ConditionHandler<K extends keyof ConditionKinds> extends NodeFacts<Condition<K>> {
  holds(ctx: Context, node: Condition<K>): boolean;
  /** What is so, whether or not that meets the condition: "it is night". */
  readonly words: ((ctx: Context, node: Condition<K>) => Fact | undefined | Facts) | null;
}

export interface EffectHandler<K extends keyof EffectKinds> {
  /** Called for each actor. Events that it proposes, rather than performs, happen at once with the other actors'. */
  run(ctx: Context, node: Effect<K>): Progress | Proposal;
  /** The replaceable event that it brings about, so that doing it "instead" of such an event is not said to leave none. */
  readonly causes?: EventKind;
  /** One player can't do it several times at once (608.2f), as with whatever works through a library from the top. */
  readonly oneAtATime?: true;
  /** Whether the actor could do it in full (118.3, 608.2d). A verb that can be a cost must say. It makes no choice. */
  possible?(ctx: Context, node: Effect<K>): boolean;
  /** The verb phrase for a question about it: "sacrifice a creature". */
  readonly phrase: ((ctx: Context, node: Effect<K>) => string) | null;
  /** Why the actor can't do it, where `possible` is false for a reason of its own. */
  obstacle?(ctx: Context, node: Effect<K>): Fact | undefined;
}

export interface EventHandler<K extends EventKind> {
  /** The object or player that it affects, who or whose controller orders replacement effects (616.1). */
  subject(event: GameEvent<K>): Id;
  /** False for what is no event at all, such as tapping a tapped permanent or gaining 0 life. */
  occurs?(game: Game, event: GameEvent<K>): boolean;
  /** To follow "would": "draw a card". The subject's name comes before. */
  readonly would: ((game: Game, event: GameEvent<K>) => string) | null;
  /** The X that it gives to the abilities of this source that it triggers (107.3e). */
  xFor?(event: GameEvent<K>, source: ObjectId): number | undefined;
  /** Events that players often take it for. */
  lookalikes?(game: Game, event: GameEvent<K>): Lookalike[];
  /** It happens many times a turn and is seldom looked back on, so it goes in a part of the history of its own. */
  readonly isRoutine?: true;
  /** It brings objects in or takes them out, which in a large game counts for more against the limit of events. */
  readonly movesObjects?: true;
  /** Carries out, and explains, all those of a batch. Events that it performs in turn join the batch. */
  commit(game: Game, events: readonly GameEvent<K>[]): void;
}

export interface PatternHandler<K extends keyof PatternKinds> extends NodeFacts<Pattern<K>> {
  on(node: Pattern<K>, game: Game): readonly EventKind[];
  /** 603.10: it is tested against the game as it was before the event. */
  looksBack?(node: Pattern<K>): boolean;
  /** Undefined if the event does not fit. The event may be one that is only proposed. */
  fit(ctx: Context, node: Pattern<K>, event: GameEvent): Roles | undefined;
  /**
   * For simultaneous events that are one occurrence unless these roles differ (603.2c), as all the damage dealt to one
   * creature is. `oneOrMore` says whether the subject is worded so.
   */
  toldApartBy?(node: Pattern<K>, oneOrMore: boolean): readonly EventRole[] | undefined;
  readonly words: ((ctx: Context, node: Pattern<K>) => EventWords) | null;
  /** Its parts other than filters by which this event may have missed it. */
  qualifiers?(ctx: Context, node: Pattern<K>, event: GameEvent): Qualifier[];
}

export interface ModificationHandler<K extends keyof ModificationKinds> extends NodeFacts<Modification<K>> {
  readonly layer: Layer;
  /** All that it can change. Another effect can depend on it only by reading one of these (613.8a). */
  readonly changes: Declared<Modification<K>, Characteristic>;
  /** The new characteristics of `ctx.candidate`. */
  apply(ctx: Context, node: Modification<K>, old: Characteristics, id: ObjectId): Characteristics;
  /** The node with its amounts and choices fixed for `ctx.candidate`, as a resolving effect begins (608.2h). */
  lock?(ctx: Context, node: Modification<K>): Modification;
  /** 707.9d: as an exception to a copy, it overrides a characteristic-defining ability with one of these changes. */
  readonly overrides?: readonly (keyof ModificationKinds)[];
  /** For the explanation, of a locked node: "gets +3/+3". */
  phrase(ctx: Context, node: Modification<K>): string;
}

export interface ReplacementHandler<K extends keyof ReplacementKinds> {
  /** Lower ones must be applied first (616.1a to 616.1d). The default is `ANY_ORDER`. */
  readonly precedence?: number;
  /** It changes how many counters are put on a permanent. As one enters, all such effects are ordered together. */
  readonly changesCounters?: true;
  /** What a player calls it when choosing among replacement effects, if not by the name of its source. */
  word?(node: Replacement<K>): string | undefined;
  /** Whether it is assumed to be chosen over others, because the player would otherwise lose its benefit. */
  isAssumed?(node: Replacement<K>): boolean;
  /** A further test beside the pattern's. */
  applies?(ctx: Context, node: Replacement<K>, event: GameEvent): boolean;
  /** What happens instead. The context remembers the event's roles. */
  apply(ctx: Context, node: Replacement<K>, event: GameEvent, effect: InForce<"replace">): readonly GameEvent[];
  /** It is used up by the damage that it prevents, so the order of simultaneous damage matters (615.7). */
  readonly isShield?: true;
  /** It explains itself, so the engine's own sentence about the replacement is left out. */
  readonly explainsItself?: true;
}

export interface StaticHandler<K extends keyof StaticKinds> {
  /** The node with its amounts and choices fixed, as a resolving effect begins. */
  lock?(ctx: Context, node: Static<K>): Static;
  /** For the explanation, as a resolving effect begins: "Grizzly Bears can't block". */
  readonly phrase: ((ctx: Context, node: Static<K>) => string) | null;
}

export interface CostHandler<K extends keyof CostKinds> {
  /** Every reason why the actor could not pay it. None means that they can. It makes no choice. */
  obstacles(ctx: Context, node: CostPart<K>): readonly Refusal[];
  /** Pays it, or refuses the action. */
  pay(ctx: Context, node: CostPart<K>): void;
  phrase(ctx: Context, node: CostPart<K>): string;
}

export interface ActionHandler<K extends keyof ActionKinds> {
  /**
   * A quick list that holds every legal one, and may hold others. Mana abilities are in it only if they are asked for.
   * While the player could not cast a sorcery it is kept from step to step: see `candidatesDependOn`.
   */
  candidates(game: Game, player: PlayerId, withManaAbilities: boolean): readonly Action<K>[];
  /** Whether the player could take it now and complete it. It asks nobody and changes nothing. */
  isLegal(game: Game, player: PlayerId, action: Action<K>): boolean;
  /** Takes it, or refuses. */
  take(game: Game, player: PlayerId, action: Action<K>): void;
}

/** Patterns that hold other patterns are tested by the engine itself. */
export type CompoundPatternKind = "anyOf" | "oneOrMore" | "while" | "nthThisTurn" | "state";

/** The behaviour of every kind of node. These are mapped types, so a kind without behaviour does not compile. */
export interface Handlers {
  selectors: { [K in keyof SelectorKinds]: SelectorHandler<K> };
  filters: { [K in keyof FilterKinds]: FilterHandler<K> };
  measures: { [K in keyof MeasureKinds]: MeasureHandler<K> };
  amounts: { [K in keyof AmountKinds]: AmountHandler<K> };
  conditions: { [K in keyof ConditionKinds]: ConditionHandler<K> };
  effects: { [K in Exclude<keyof EffectKinds, keyof FlowKinds>]: EffectHandler<K> };
  events: { [K in EventKind]: EventHandler<K> };
  patterns: { [K in Exclude<keyof PatternKinds, CompoundPatternKind>]: PatternHandler<K> };
  modifications: { [K in keyof ModificationKinds]: ModificationHandler<K> };
  replacements: { [K in keyof ReplacementKinds]: ReplacementHandler<K> };
  statics: { [K in keyof StaticKinds]: StaticHandler<K> };
  costs: { [K in keyof CostKinds]: CostHandler<K> };
  actions: { [K in keyof ActionKinds]: ActionHandler<K> };
}

/** Places where the rules of a mechanic join the engine's own. Any number of mechanics may use each. See `onlyWhen`. */
export interface Hooks {
  /** Whether a step does not take place at all, as when nothing attacked (508.8). */
  omitsStep(game: Game, step: Step): boolean;
  /** Turn-based actions (703) that come before the engine's own in that step, as phasing does before untapping. */
  stepOpens(game: Game, step: Step): void;
  /** Turn-based actions (703). */
  stepBegins(game: Game, step: Step): void;
  stepEnds(game: Game, step: Step): void;
  /** The state-based actions (704) that are due. They are performed with all the others as one event. */
  stateBasedActions(game: Game): readonly GameEvent[];
  /** After events, before triggers are looked for. `batch` is null after a continuous effect began or ended.  */
  afterChanges(game: Game, batch: Batch | null): void;
  /** Before replacement effects look at what a permanent would be (614.12). It may be called again for the same move. */
  aboutToEnter(game: Game, move: GameEvent<"move">): void;
  /** Abilities that an object has for its types (305.6, 310.12b). Return the same objects each time. */
  intrinsicAbilities(characteristics: Characteristics): readonly Ability[];
  /** Abilities that counters of this kind give (122.1b). */
  counterAbilities(counter: string): readonly Ability[];
  /** How many of these counters can be put there, given the number so far. */
  countersThatFit(game: Game, event: GameEvent<"putCounters">, amount: number): number;
  /** Replacement effects that the rules themselves make for this event, as a stun counter does (122.1d). */
  inherentReplacements(game: Game, event: GameEvent): readonly InForce<"replace">[];
  /** The rule by which this damage gives counters in place of its usual result (120.3b, 120.3d), if there is one. */
  damageAsCounters(game: Game, damage: GameEvent<"damage">): RuleNumber | undefined;
  /** How many counters this damage gives in addition to its other results (120.3g). */
  extraDamageCounters(game: Game, damage: GameEvent<"damage">): number;
  /** The life that is gained as a result of this damage (120.3f). */
  lifeFromDamage(game: Game, damage: readonly GameEvent<"damage">[]): readonly GameEvent[];
  /** What keeps a permanent from being destroyed, to follow its name. */
  cantBeDestroyed(game: Game, permanent: ObjectId): Fact | undefined;
  /** Whether it can become attached although it is a creature (301.5c). */
  attachesAsCreature(game: Game, permanent: ObjectId): boolean;
  /** The events that can trigger an ability, given those so far. */
  triggeringEvents(watcher: Watcher, events: readonly GameEvent[], looking: Looking): readonly GameEvent[];
  /** How many times an ability triggers, given the count so far (603.2d). */
  timesTriggered(game: Game, triggered: Triggered, events: readonly GameEvent[], times: number): number;
  /** Whether it does not use the stack, because this hook has dealt with it (605.4a). */
  interceptsTrigger(game: Game, triggered: Triggered, events: readonly GameEvent[]): boolean;
  /** An ability has just triggered, and is waiting to be put on the stack. */
  abilityTriggered(game: Game, triggered: Triggered, events: readonly GameEvent[]): void;
  /** 608.2p: an ability has resolved, and has left the stack. */
  abilityResolved(ctx: Context): void;
  /** The permanents that untap in this untap step, given those so far (502.3). */
  untapsInUntapStep(game: Game, permanents: readonly ObjectId[]): readonly ObjectId[];
  /** Told of a player who is about to say whether they take a mulligan (103.5b). */
  couldMulligan(game: Game, player: PlayerId): void;
  /** A player's maximum hand size, given the size so far (402.2). */
  maximumHandSize(game: Game, player: PlayerId, size: number): number;
  /** Told of a permanent on an illegal host. Returns why it only becomes unattached, if that is an exception to 704.5m. */
  onIllegalHost(game: Game, object: ObjectId, host: Id): Because | undefined;
  /** Whether the legend rule passes this permanent by. */
  ignoresLegendRule(game: Game, permanent: ObjectId): boolean;
  /** Why an instruction is an unpayable cost, whatever the actor has to pay with (118.6). */
  unpayable(ctx: Context, effect: Effect): readonly Refusal[];
  /** Whether a spell resolves although all its targets are illegal (608.3b). */
  resolvesWithoutTargets(ctx: Context): boolean;
  /** The move by which a spell leaves the stack as it resolves, given the move so far (608.2n, 608.3). */
  spellResolves(ctx: Context, move: GameEvent<"move">): GameEvent<"move">;
}

/** What one mechanic adds. Declare it with `satisfies Mechanic`, which keeps the kinds that it covers in its type. */
export type Mechanic = { readonly [T in keyof Handlers]?: Partial<Handlers[T]> } & { readonly hooks?: Partial<Hooks> };

export interface Rulebook extends Readonly<Handlers> {
  readonly hooks: { readonly [H in keyof Hooks]: readonly Hooks[H][] };
  readonly schedule: Schedule;
  /** The way to call a higher floor of the engine. */
  readonly procedures: typeof import("./procedures.ts");
  /** Abilities that the rules themselves define, written in Oracle's style. The same text gives the same objects. */
  abilitiesFrom(text: string): readonly Ability[];
  /** 612.2: the abilities with one colour word or subtype in the place of another. Undefined if that text is not understood. */
  replaceWord(abilities: readonly Ability[], from: string, to: string): readonly Ability[] | undefined;
}
