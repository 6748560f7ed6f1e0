import type { Ability } from "../ir/ability.ts";
import type { AmountKinds, AmountNode, Measure, MeasureKinds } from "../ir/amount.ts";
import type { Characteristics } from "../ir/card.ts";
import type { Condition, ConditionKinds } from "../ir/condition.ts";
import type { CostKinds, CostPart } from "../ir/cost.ts";
import type { Effect, EffectKinds, FlowKinds } from "../ir/effect.ts";
import type { Filter, FilterKinds } from "../ir/filter.ts";
import type { Pattern, PatternKinds } from "../ir/pattern.ts";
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
import type { Roles } from "./characteristics/evaluate/patterns.ts";
import type { BasicFilterKind } from "./characteristics/evaluate/tests.ts";
import type { Layer } from "./characteristics/layers/layer-effects.ts";
import type { InForce } from "./characteristics/view.ts";
import type { Context } from "./context.ts";
import type { Proposal } from "./effects/execute.ts";
import type { Progress } from "./effects/stages.ts";
import type { EventKind, GameEvent } from "./events/event.ts";
import type { Batch } from "./events/perform.ts";
import type { Schedule } from "./events/schedule.ts";
import type { Game } from "./game.ts";
import type { Refusal } from "./illegal.ts";
import type { Id, ObjectId, PlayerId } from "./state/ids.ts";
import type { Triggered } from "./state/state.ts";
import type { Action, ActionKinds } from "./turn/actions.ts";

export interface EffectHandler<K extends keyof EffectKinds> {
  /** Called for each actor. Events that it proposes, rather than performs, happen at once with the other actors'. */
  run(ctx: Context, node: Effect<K>): Progress | Proposal;
  /** One player can't do it several times at once (608.2f), as with whatever works through a library from the top. */
  readonly oneAtATime?: true;
  /** Whether the actor could do it in full (118.3, 608.2d). A verb that can be a cost must say. It makes no choice. */
  possible?(ctx: Context, node: Effect<K>): boolean;
  /** The verb phrase for a question about it: "sacrifice a creature". */
  phrase?(ctx: Context, node: Effect<K>): string;
}

export interface EventHandler<K extends EventKind> {
  /** The object or player that it affects, who or whose controller orders replacement effects (616.1). */
  subject(event: GameEvent<K>): Id;
  /** False for what is no event at all, such as tapping a tapped permanent or gaining 0 life. */
  occurs?(game: Game, event: GameEvent<K>): boolean;
  /** To follow "would": "draw a card". The subject's name comes before. */
  would?(game: Game, event: GameEvent<K>): string;
  /** Carries out, and explains, all those of a batch. Events that it performs in turn join the batch. */
  commit(game: Game, events: readonly GameEvent<K>[]): void;
}

export interface PatternHandler<K extends keyof PatternKinds> {
  on(node: Pattern<K>, game: Game): readonly EventKind[];
  /** 603.10: it is tested against the game as it was before the event. */
  looksBack?(node: Pattern<K>): boolean;
  /** Undefined if the event does not fit. The event may be one that is only proposed. */
  fit(ctx: Context, node: Pattern<K>, event: GameEvent): Roles | undefined;
}

export interface ModificationHandler<K extends keyof ModificationKinds> {
  readonly layer: Layer;
  /** The new characteristics of `ctx.candidate`. */
  apply(ctx: Context, node: Modification<K>, old: Characteristics, id: ObjectId): Characteristics;
  /** The node with its amounts and choices fixed for `ctx.candidate`, as a resolving effect begins (608.2h). */
  lock?(ctx: Context, node: Modification<K>): Modification;
  /** It can take abilities away, so that other effects may depend on it (613.8a). */
  readonly removesAbilities?: true;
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
  /** It explains itself, so the engine's own sentence about the replacement is left out. */
  readonly explainsItself?: true;
}

export interface StaticHandler<K extends keyof StaticKinds> {
  /** The node with its amounts and choices fixed, as a resolving effect begins. */
  lock?(ctx: Context, node: Static<K>): Static;
  /** For the explanation, as a resolving effect begins: "Grizzly Bears can't block". */
  phrase?(ctx: Context, node: Static<K>): string;
}

export interface CostHandler<K extends keyof CostKinds> {
  /** Every reason why the actor could not pay it. None means that they can. It makes no choice. */
  obstacles(ctx: Context, node: CostPart<K>): readonly Refusal[];
  /** Pays it, or refuses the action. */
  pay(ctx: Context, node: CostPart<K>): void;
  phrase(ctx: Context, node: CostPart<K>): string;
}

export interface ActionHandler<K extends keyof ActionKinds> {
  /** A quick list that holds every legal one, and may hold others. Mana abilities are in it only if they are asked for. */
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
  selectors: { [K in keyof SelectorKinds]: (ctx: Context, node: Selector<K>) => readonly Id[] };
  filters: { [K in Exclude<keyof FilterKinds, BasicFilterKind>]: (ctx: Context, node: Filter<K>, id: Id) => boolean };
  measures: { [K in keyof MeasureKinds]: (ctx: Context, node: Measure<K>, id: Id) => number | null };
  amounts: { [K in keyof AmountKinds]: (ctx: Context, node: AmountNode<K>) => number };
  conditions: { [K in keyof ConditionKinds]: (ctx: Context, node: Condition<K>) => boolean };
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
  /** Abilities that an object has for its types (305.6, 310.12b). Return the same objects each time. */
  intrinsicAbilities(characteristics: Characteristics): readonly Ability[];
  /** Abilities that counters of this kind give (122.1b). */
  counterAbilities(counter: string): readonly Ability[];
  /** Replacement effects that the rules themselves make for this event, as a stun counter does (122.1d). */
  inherentReplacements(game: Game, event: GameEvent): readonly InForce<"replace">[];
  /** How many times an ability triggers, given the count so far (603.2d). */
  timesTriggered(game: Game, triggered: Triggered, events: readonly GameEvent[], times: number): number;
  /** Whether it does not use the stack, because this hook has dealt with it (605.4a). */
  interceptsTrigger(game: Game, triggered: Triggered, events: readonly GameEvent[]): boolean;
  /** The permanents that untap in this untap step, given those so far (502.3). */
  untapsInUntapStep(game: Game, permanents: readonly ObjectId[]): readonly ObjectId[];
  /** A player's maximum hand size, given the size so far (402.2). */
  maximumHandSize(game: Game, player: PlayerId, size: number): number;
  /** Whether an Aura on an illegal host only becomes unattached, as an exception to 704.5m. */
  survivesIllegalHost(game: Game, aura: ObjectId): boolean;
  /** Whether the legend rule passes this permanent by. */
  ignoresLegendRule(game: Game, permanent: ObjectId): boolean;
  /** Why an instruction is an unpayable cost, whatever the actor has to pay with (118.6). */
  unpayable(ctx: Context, effect: Effect): readonly Refusal[];
  /** Whether a spell resolves although all its targets are illegal, as a bestowed one does (608.3b). */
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
}
