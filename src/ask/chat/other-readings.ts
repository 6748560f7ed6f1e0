/** A chat leaves much to be guessed. An answer stands only if the other likely guesses do not come out otherwise. */

import type { Finding } from "../answer/finding.ts";
import { blanked } from "../answer/influence.ts";
import { isAsLikely } from "../grammar/parse.ts";
import type { Sentence } from "../meaning.ts";
import { Ambiguous, NotUnderstood } from "../not-understood.ts";
import { abilitiesIn } from "../pairs/traits.ts";
import type { Played } from "../play-story.ts";
import { playReading } from "../play-story.ts";
import { targetSlotsIn } from "../stage/card-facts.ts";
import type { Stage } from "../stage/stage.ts";
import type { Read } from "../story/read.ts";
import { asStory } from "../story/read.ts";
import { requireFairTrial } from "./fair-trial.ts";
import { isPlausible } from "./plausible.ts";
import { demonstrationsOf, rivalsOf, variantsOf } from "./retell/variants.ts";
import { doubtAbout } from "./unclear.ts";

declare module "../meaning.ts" {
  interface Clause<N> {
    /** It is asked whether a card is what lets it be done. */
    readonly isPermitted?: boolean;
  }
}

export type Told = ReturnType<typeof playReading>;

export const lastFinding = (played: Played): Finding | undefined =>
  "conclusions" in played ? played.conclusions.at(-1)?.finding : undefined;

export function isDenial(played: Played): boolean {
  const finding = lastFinding(played);
  if (finding?.clause?.isHindered) return false;
  return finding?.verdict === Boolean(finding?.clause?.negated) || finding?.value === 0;
}

const UNNAMED = ["what the unnamed card is", "permanents that the question does not name"];

function requireFittingAnswer({ story, played }: Told): void {
  const question = story.asked.at(-1)?.question;
  const conclusion = "conclusions" in played ? played.conclusions.at(-1) : undefined;
  // Two summaries that differ only in the size that we gave a creature answer nothing.
  const isOpen = question?.kind === "outcome" || conclusion?.finding.value !== undefined;
  if (isOpen && UNNAMED.includes(conclusion?.dependsOn ?? ""))
    throw new NotUnderstood("What happens rests on a card that the question does not name.");
  requireFairTrial(question, conclusion?.finding);
}

function attempt(stage: Stage, sentences: readonly Sentence[], words: Read): Told | undefined {
  try {
    const told = isPlausible(sentences) ? playReading(stage, sentences, words.players()) : undefined;
    if (told) requireFittingAnswer(told);
    return told && "conclusions" in told.played ? told : undefined;
  } catch (error) {
    if (error instanceof NotUnderstood) return undefined;
    throw error;
  }
}

function differ(one: Told, other: Told): boolean {
  const [first, second] = [lastFinding(one.played), lastFinding(other.played)];
  return (["verdict", "value"] as const).some(
    (key) => first?.[key] !== undefined && second?.[key] !== undefined && first[key] !== second[key],
  );
}

/** What the story has had a card do can be all that keeps it from doing this. */
const isRefusal = (played: Played): boolean => lastFinding(played)?.trace.isWhole === false;

function requireAgreement(stage: Stage, told: Told, reading: readonly Sentence[], words: Read): void {
  for (const sentences of rivalsOf(words.said[0] ?? [])) {
    const other = attempt(stage, asStory(sentences), words);
    if (other ? differ(told, other) : isDenial(told.played) && isRefusal(told.played))
      throw new Ambiguous("It is not clear which card “it” is.");
  }
  // A misreading mostly comes out as "no", so that must be so of every reading that is as likely.
  for (const sentences of isDenial(told.played)
    ? words.readings.filter((each, at) => each !== reading && words.said[at]?.every(isAsLikely))
    : []) {
    const other = attempt(stage, sentences, words);
    if (other && differ(told, other)) throw new Ambiguous("The words can be read in two ways, with different answers.");
  }
}

/** A card "lets" a player do only what they could not do without it. */
function requirePermission(stage: Stage, { story, played }: Told): void {
  const finding = lastFinding(played);
  const question = story.asked.at(-1)?.question;
  if (finding?.verdict === undefined || question?.kind !== "can" || !question.clause.isPermitted) return;
  const draft = { ...finding.trace.draft, departures: finding.trace.departures };
  const givers = draft.placed.filter(({ entity, zone }) => entity.card && zone === "battlefield");
  if (!finding.verdict) {
    const unused = givers.find(
      ({ entity, label }) =>
        abilitiesIn(entity.card).some((each) => each.kind === "activated" && targetSlotsIn(each).length > 0) &&
        !draft.steps.some(({ activate }) => activate === label),
    );
    if (unused) throw new Ambiguous(`It is not said whether an ability of ${unused.name} is used first.`);
    return;
  }
  if (givers.length > 0 && givers.every((each) => [...stage.check(blanked(draft, each))].length > 0))
    throw new Ambiguous("That can be done without that card too, so it is not clear what it is asked to allow.");
}

/** Throws if the answer may come of a guess. */
export function requireSound(stage: Stage, told: Told, reading: readonly Sentence[], words: Read): void {
  requireFittingAnswer(told);
  requirePermission(stage, told);
  requireAgreement(stage, told, reading, words);
}

function tried(stage: Stage, sentence: Sentence, words: Read): Told | undefined {
  const story = asStory([sentence]);
  return doubtAbout(story, words) ? undefined : attempt(stage, story, words);
}

const MOST_RETOLD = 2;
const MOST_DEMONSTRATED = 3;

/** The first other story that can be played, where none of the readings can as it was first retold. */
export function playedOtherwise(stage: Stage, words: Read): Told | undefined {
  const demonstrations = words.said.flatMap(demonstrationsOf).slice(0, MOST_DEMONSTRATED);
  for (const group of [...words.said.slice(0, MOST_RETOLD).flatMap(variantsOf), demonstrations]) {
    const [first, ...others] = group.flatMap((each) => tried(stage, each, words) ?? []);
    // That only the story which ends in a refusal can be played does not show that it is the one meant.
    const isOpen = first && isDenial(first.played) && isRefusal(first.played) && others.length < group.length - 1;
    if (first) return isOpen || others.some((each) => differ(first, each)) ? undefined : first;
  }
  return undefined;
}
