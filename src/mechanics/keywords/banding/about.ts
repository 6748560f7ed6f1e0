export const about = { withoutFacts: ["bandsWithOther"] } satisfies About;
