export const about = {
  kinds: { endsOnPayment: { page: ["116.2c", /\bto end this effect\b/], does: [] } },
} satisfies About;
