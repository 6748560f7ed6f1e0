import { hash } from "../text/hash.ts";
import { plainWords } from "./checksum.ts";

const SAMPLES = 24;
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/**
 * A MinHash of a rule's pairs of words: one character for each of several hash functions, taken from the least value
 * that it gives any pair. Texts that share more pairs share more characters, and no word can be read back from them.
 */
export function ruleFingerprint(text: string): string {
  const words = ["", ...plainWords(text), ""];
  const pairs = words.slice(1).map((word, at) => hash(`${words[at]} ${word}`));
  return Array.from({ length: SAMPLES }, (_, sample) => {
    const least = pairs.reduce((low, pair) => Math.min(low, scrambled(pair, sample)), Number.POSITIVE_INFINITY);
    return DIGITS.charAt(least % DIGITS.length);
  }).join("");
}

/** About the share of their pairs of words that two rules have in common, from 0 to 1. */
export function likeness(one: string, other: string): number {
  let shared = 0;
  for (let at = 0; at < SAMPLES; at++) if (one[at] === other[at]) shared++;
  return shared / SAMPLES;
}

/** MurmurHash3's finalizer, which makes another hash function of each seed. */
function scrambled(value: number, seed: number): number {
  let mixed = value ^ Math.imul(seed + 1, 0x9e3779b9);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}
