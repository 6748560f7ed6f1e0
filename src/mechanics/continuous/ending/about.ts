import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    effectContinues: { page: ["611.3", /\bthis effect continues\b/], does: [] },
    endsOnPayment: { page: ["116.2c", /\bto end this effect\b/], does: [] },
  },
} satisfies About;
