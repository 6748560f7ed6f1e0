/** The rules that choose among several things that a pronoun could mean. Where none applies, the card is refused. */
import type { Selector } from "../../ir/selector.ts";
import type { Antecedent } from "./antecedents.ts";
import type { Site } from "./sites.ts";

/** Each rule, with its reason. */
export const PREFERENCES = {
  // Any pronoun.
  "its own clause": 'A pronoun looks first in its own clause: "deals damage equal to its power".',
  "the topic goes on": "What a pronoun stood for stays the topic until something else is named.",
  "just made": "An instruction that makes or finds something leaves that as the topic, and not its model.",
  "just acted on": "The topic is the one thing that the last clause acts on or asks about.",
  "the event's subject": "Until an instruction names something, the topic is the subject of the event (603.2).",
  "not in passing": "What only describes or counts something else is not the topic.",
  "only in passing": '"They" is a player who was named in passing only if the line has no other reading.',
  "still there": "What has left the battlefield is a new object, which can't be tapped, pumped or the like (400.7).",
  "yours to sacrifice": "A player can sacrifice only a permanent that they control (701.21a).",
  "what it was":
    'What a thing "was" is asked of the one that the event or the cost took away, if nothing else has gone.',

  // "It".
  "not itself":
    "A card does not ask what it is itself, cast or copy itself, or act as a creature unless it can be one.",
  "the spell deals it": 'After "if this spell …", the spell is the subject that "it deals" repeats (120.2b).',
  "same verb, same part": "A verb that is said again keeps its subject.",
  "compared twice": "The two halves of an either-or comparison are about one thing.",
  "another of its numbers": "A second number follows the first that was taken of the same thing.",
  "the dealer's own number":
    'In "deals damage to target creature equal to its power", the power is that of what deals it.',
  "the attacker": "Only the attacking creature of the event is attacking something (508.1b).",
  "asked again": 'A second "if it\'s …" asks about what the first did.',
  // "That creature".
  "called so": "A noun picks out the one thing that was called by it.",
  "now a permanent": "A card that was put onto the battlefield is that permanent (110.1).",
  "now a card": "A permanent that was exiled is that card (109.2).",
  // "Other".
  "other than the source": "With nothing else named, an ability speaks from the side of its source, or of you (109.5).",
  "other than the earlier target": 'Only the word "other" keeps two targets from being the same (115.3).',
  "other than the later target":
    "Where the source is no such thing, it contrasts with the target that its clause goes on to name.",
  "other than the host": "An Aura or Equipment is no creature, so it contrasts with what it is attached to.",
  "other than all that were chosen": 'After several choices, "all other" sets aside every one of them.',
  "other than its own kind": 'On a Knight, "if you control another Knight" sets aside the card itself.',
  "other than its clause's own": "It contrasts with what its own clause has just named.",
  "other than the one just named": "It contrasts with the last thing of its sort that was singled out.",
  "other than the event's subject": "It contrasts with the one object of the event that it could be.",
  // "That much", "this way".
  "the last amount": '"That much" is the amount of the instruction or event just before.',
  "the unknown amount": 'Nobody says "that much" of a printed number, or of another "that much".',
  "the last such instruction": "A participle restates the last instruction with that verb.",
  // What is only implied. These are tried where nothing that was named will do.
  "the one described": "Inside a description, a pronoun is each thing that is tested against it, or whose that is.",
  "the players beside it": 'In "your opponents or planeswalkers they control", "they" are the first of the two.',
  "the event's other party": "Inside an event's own words, a pronoun is the party that they have already named.",
  "the event's verb": "Where no instruction has its verb, a participle restates the event.",
  "several in one role": "A party of the event that was named in the plural is plural.",
  "its part in the event": '"The blocking creature" or "that source" is whichever party played that part.',
  "what it targets": "Saying what a spell targets introduces those of its targets.",
  "what was counted": "A condition that counts things introduces them.",
  "what it is attached to": "A condition that something is attached to a thing introduces that thing.",
  "whose place it is": "Saying whose zone, control or step it is introduces that player.",
  "who has the targets": "Targets that are chosen by who has them introduce those players.",
  "whose turn it is": "An event that happens during a player's turn introduces that player.",
  "what was handled": "Showing a hand introduces its cards, drawing the cards drawn, and casting the spell.",
  "named one by one": "A plural noun gathers the things that were named singly in like parts.",
  "all that were so": "A participle in the plural restates every instruction with that verb.",
  "what it was chosen from": 'Where nothing was set out, "the rest" is what the last choice left.',
  "those so described": 'In the place of a choice, "two of those" are two that fit its description.',
  "who was targeted": 'As a permanent leaves, "that player" is the one whom it targeted as it entered (607.1).',
  "each player's part": 'Where a verb is done to each player, what "they" did this way is each one\'s own part.',
  "the one reached": "Of the cards that were gone through to reach one, the singular is that one.",
  "whose name it is": '"That name" is the one that was last compared.',
  "a plural name": 'Where only the card itself has been named, "they" is the card.',
  "the difference": '"The difference" is between the two numbers that were compared.',
  "the amount beside it": '"That much" repeats the amount of the first half of its own instruction.',
  "the number asked for": 'After "one or more", "that many" is how many there are.',
  "how many were chosen": 'After "any number of", "that much" is how many were chosen.',
} as const;

export type Preference = keyof typeof PREFERENCES;

/** What a rule chose. */
export interface Preferred {
  readonly rule: Preference;
  readonly chosen: Antecedent | Selector;
}

/** A pronoun that had several candidates. */
export interface Contest extends Preferred {
  readonly pronoun: Site;
  /** The latest mention of each other thing, the latest first. */
  readonly over: readonly Antecedent[];
}

/** The latest mention of each thing. */
export const distinct = (mentions: readonly Antecedent[]): Antecedent[] =>
  mentions.filter((each, index) => mentions.findIndex(({ identity }) => identity === each.identity) === index);

/** What was preferred, or why nothing was. It is noted in `contests` if there was anything else to choose. */
export function decided(
  verdict: Preferred | string,
  candidates: readonly Antecedent[],
  pronoun: Site,
  contests: Contest[],
): Antecedent | Selector | string {
  if (typeof verdict === "string") return verdict;
  const { chosen } = verdict;
  const identity = "identity" in chosen ? chosen.identity : chosen.kind;
  const over = distinct(candidates).filter((each) => each.identity !== identity);
  if (over.length > 0) contests.push({ ...verdict, pronoun, over });
  return chosen;
}
