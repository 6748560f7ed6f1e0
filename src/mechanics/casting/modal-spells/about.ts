export const about = {
  kinds: { modal: { page: ["700.2", /\bmodal\b/] } },
  withoutFacts: ["modesChosen"],
} satisfies About;
