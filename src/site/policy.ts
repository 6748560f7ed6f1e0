/** No inline script or style, no `eval`, and nothing from another site but Scryfall's pictures. */
export const CONTENT_POLICY: string = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "style-src 'self'",
  "img-src 'self' https://cards.scryfall.io https://api.scryfall.com",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
