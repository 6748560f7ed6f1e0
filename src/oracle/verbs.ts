/**
 * A verb is declared once, with the instruction and the event that it stands for. The sentence frames for triggers,
 * "can't", "would … instead", the past tense and "this way" each take every verb.
 */
import type { Effect } from "../ir/effect.ts";
import type { Filter } from "../ir/filter.ts";
import { eitherOf, type Pattern } from "../ir/pattern.ts";
import type { Selector } from "../ir/selector.ts";
import { action, effect, objects, participle } from "./categories.ts";
import { list, phrase, words } from "./combinators.ts";
import { formsOfOne, type Text } from "./declarations.ts";
import { type Form, formsOf, participleOf, plainOf } from "./inflection.ts";
import { type Category, category, type Rule, rule, specific, t } from "./rule.ts";
import { said } from "./said.ts";

/** The event that a verb phrase describes, given its subject. Undefined if the phrase can't be said of that. */
export type EventOf = (subject: Filter) => Pattern | undefined;
/** The same for a verb with an object. In the passive there is no player. */
export type EventOfBoth = (player: Filter | undefined, object: Filter) => Pattern | undefined;
type InstructionOf = (objects: Selector) => Effect | undefined;

/** The frames that a verb can be kept out of. `history` is the past tense said of a particular object. */
export type Use = "trigger" | "would" | "can't" | "past" | "history" | "one or more";

interface Options {
  /** The frames in which its words mean something else, and so have rules of their own or none. */
  readonly without?: readonly Use[];
  /** What it happens to becomes a new object (400.7), so it happens to each only once, and no longer describes it. */
  readonly makesNewObject?: true;
  /** Its words have a meaning of their own, though they can also be read as several verbs. */
  readonly isIdiom?: true;
}

export interface Verb extends Options {
  readonly declares: "verb";
  /** Its plain form: "scry", "gain life", "become tapped". */
  readonly words: string;
  readonly sort: "player" | "object" | "transitive";
  /** Its participle, if "this way" can ask whether its instruction was carried out. */
  readonly done?: string | undefined;
  /** The unit of its instruction's amount, where an amount of 0 is no event (119.9). */
  readonly unit?: string | undefined;
  /** The words that follow its object: "face up". */
  readonly after?: string | undefined;
}

/** A verb as it was read: which forms those words can be, and the event if there is one. */
export interface VerbPhrase<Event = EventOf> {
  readonly verb: Verb;
  readonly forms: readonly Form[];
  readonly event: Event;
}

/** "Scries", "has gained life", "didn't commit a crime". */
export const playerVerbPhrase = category<VerbPhrase>("player's verb phrase");
/** "Explores", "become tapped", "was sacrificed". */
export const objectVerbPhrase = category<VerbPhrase>("object's verb phrase");
/** A player's verb without its object: "sacrifices", "has cast". */
export const transitiveVerb = category<VerbPhrase<EventOfBoth>>("transitive verb");
/** The words after the object of a `transitiveVerb`, which are most often none. */
export const afterObject = category<string>("words after an object");

/** Any form of the words, as the forms that it can be. */
function anyFormOf(verb: string): Category<readonly Form[]> {
  const table: Record<string, Form[]> = {};
  const all = formsOf(verb);
  const isForm = (key: string): key is Form => key in all;
  for (const form of Object.keys(all).filter(isForm))
    for (const spelling of all[form]) table[spelling] = [...(table[spelling] ?? []), form];
  return { ...words(table), name: plainOf(verb) };
}

const presentOf = (verb: string): string => `(${formsOf(verb).present.join("|")})`;
const isCategory = <T>(part: object): part is Category<T> =>
  typeof part === "object" && "name" in part && !("kind" in part);
const orNoWords = <T extends object>(part: T | Category<T>): Category<T> =>
  isCategory<T>(part) ? part : { ...words<T>({ "": part }), name: "" };
const marked = (does: Effect | undefined, done: string): Effect | undefined => does && said(does, { done });

const ranked = ({ isIdiom }: Verb, plain: Rule): Rule => (isIdiom ? specific(plain) : plain);

function eventRules(to: Category<VerbPhrase>, verb: Verb, spelled: string, event?: EventOf | Category<EventOf>): Text {
  if (!event) return [];
  const template = t`${anyFormOf(spelled)} ${orNoWords(event)}`;
  return formsOfOne(`verb: ${verb.words}`, [
    verb,
    ranked(
      verb,
      rule(to, template, (forms, of) => ({ verb, forms, event: of })),
    ),
  ]);
}

interface PlayerVerb extends Options, Pick<Verb, "unit"> {
  /** The instruction, or the words that follow the verb in one. */
  readonly instruction?: Effect | Category<Effect>;
  /** What follows the verb everywhere but in its instruction: "gain life", against "gain 3 life". */
  readonly object?: string;
  /** The event, or the words that follow the verb in one. */
  readonly event: EventOf | Category<EventOf>;
}

/** Something that a player does. `spelled` is the plain form, with "*" before the verb if that is not the first word. */
export function playerVerb(spelled: string, { instruction, object, event, ...options }: PlayerVerb): Text {
  const whole = object ? `${spelled} ${object}` : spelled;
  const done = participleOf(spelled);
  // Words that narrow the event would be lost on "this way".
  const isAskable = instruction !== undefined && !isCategory(event);
  const verb: Verb = {
    declares: "verb",
    sort: "player",
    words: plainOf(whole),
    done: isAskable ? done : undefined,
    ...options,
  };
  return formsOfOne(`verb: ${verb.words}`, [
    eventRules(playerVerbPhrase, verb, whole, event),
    instruction ? rule(effect, t([presentOf(spelled), ""], orNoWords(instruction)), (does) => marked(does, done)) : [],
  ]);
}

interface ObjectVerb extends Options {
  readonly instruction?: InstructionOf | Category<InstructionOf>;
  readonly event: EventOf | Category<EventOf>;
}

/** Something that an object does or undergoes: "explore", "become tapped", "be dealt". */
export function objectVerb(spelled: string, { instruction, event, ...options }: ObjectVerb): Text {
  const done = participleOf(spelled);
  const isAskable = instruction !== undefined && !isCategory(event);
  const verb: Verb = {
    declares: "verb",
    sort: "object",
    words: plainOf(spelled),
    done: isAskable ? done : undefined,
    ...options,
  };
  return formsOfOne(`verb: ${verb.words}`, [
    eventRules(objectVerbPhrase, verb, spelled, event),
    instruction
      ? rule(
          action,
          t([presentOf(spelled), ""], orNoWords(instruction)),
          (of) => (subject) => marked(of(subject), done),
        )
      : [],
  ]);
}

interface TransitiveVerb extends Options, Pick<Verb, "after"> {
  /** The instruction for any `objects`, or the words that follow the verb in one. */
  readonly instruction?: InstructionOf | Category<Effect>;
  /** Absent where the engine keeps no record of it. */
  readonly event?: EventOfBoth;
  /** "Is sacrificed" is the same event. It is not said of a verb whose participle names a state, as "tapped" does. */
  readonly hasPassive?: true;
}

/** Something that a player does to objects. */
export function transitive(spelled: string, { instruction, event, hasPassive, ...options }: TransitiveVerb): Text {
  const after = options.after ?? "";
  const done = participleOf(spelled);
  const verb: Verb = {
    declares: "verb",
    sort: "transitive",
    words: `${plainOf(spelled)} ${after}`.trim(),
    done,
    ...options,
  };
  const rest =
    instruction && (isCategory<Effect>(instruction) ? instruction : phrase(t(["", after], objects), instruction));
  return formsOfOne(`verb: ${verb.words}`, [
    verb,
    ranked(
      verb,
      rule(transitiveVerb, t`${anyFormOf(spelled)}`, (forms) => ({ verb, forms, event: event ?? (() => undefined) })),
    ),
    after ? rule(afterObject, t([after]), () => after) : rule(participle, t([done]), () => done),
    rest ? rule(effect, t([presentOf(spelled), ""], rest), (does) => marked(does, done)) : [],
    event && hasPassive
      ? objectVerb(`be ${done} ${after}`.trim(), { ...options, event: (object) => event(undefined, object) })
      : [],
  ]);
}

/** Whether a frame can take the verb as it was read. */
export const fitsFrame = <Event>({ verb, forms }: VerbPhrase<Event>, use: Use, ...wanted: readonly Form[]): boolean =>
  !verb.without?.includes(use) && forms.some((form) => wanted.includes(form));

/** The events of the verb phrases that a frame can take. */
export function eventsFor(use: Use, phrases: Category<VerbPhrase>, ...forms: readonly Form[]): Category<EventOf> {
  return phrase(t`${phrases}`, (read) => (fitsFrame(read, use, ...forms) ? read.event : undefined));
}

/** "Enters or attacks". */
export function alternatives(part: Category<EventOf>): Category<EventOf> {
  return phrase(
    t`${list(part, "or")}`,
    (all): EventOf =>
      (subject) => {
        const patterns = all.map((each) => each(subject));
        return patterns.every((each) => each !== undefined) ? eitherOf(patterns) : undefined;
      },
  );
}
