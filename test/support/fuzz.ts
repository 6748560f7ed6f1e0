import fc from "fast-check";

/** `FUZZ=20` makes each fuzzer and property run 20 times as long, from another seed. */
const SCALE = Number(process.env.FUZZ ?? 1);

export function runs(count: number): { numRuns: number; seed: number } {
  return { numRuns: count * SCALE, seed: SCALE };
}

/** One of the samples, with a few stretches cut out and random characters or some of `pieces` put in their place. */
export function damaged(samples: readonly string[], pieces: readonly string[]): fc.Arbitrary<string> {
  const piece = fc.oneof(fc.string({ unit: "grapheme", maxLength: 4 }), {
    arbitrary: fc.constantFrom(...pieces),
    weight: 3,
  });
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.oneof(fc.constant(0), fc.nat(12)), piece), { maxLength: 4 });
  return fc.tuple(fc.noBias(fc.nat(samples.length - 1)), edits).map(([sample, changes]) =>
    changes.reduce((text, [place, cut, put]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + put + text.slice(at + cut);
    }, samples[sample] ?? ""),
  );
}
