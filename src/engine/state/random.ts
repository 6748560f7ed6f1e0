/** The state of an sfc32 generator. It is part of the game state, so a fork or a replay draws the same numbers. */
export type Random = readonly [number, number, number, number];

function step([a, b, c, d]: Random): { value: number; random: Random } {
  const sum = (((a + b) | 0) + d) | 0;
  const random: Random = [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + sum) | 0, (d + 1) | 0];
  return { value: sum >>> 0, random };
}

export function seeded(seed: number): Random {
  let random: Random = [0, seed | 0, Math.floor(seed / 2 ** 32) | 0, 1];
  for (let round = 0; round < 15; round++) random = step(random).random;
  return random;
}

/** A whole number from 0 up to but not including `bound`. */
export function randomBelow(holder: { random: Random }, bound: number): number {
  const { value, random } = step(holder.random);
  holder.random = random;
  return Math.floor((value / 2 ** 32) * bound);
}

export function shuffled<T>(holder: { random: Random }, items: readonly T[]): T[] {
  const result: T[] = [];
  for (const item of items) {
    const at = randomBelow(holder, result.length + 1);
    result.push(result[at] ?? item);
    result[at] = item;
  }
  return result;
}
