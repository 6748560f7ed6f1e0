import { isIP } from "node:net";
import { hostname } from "node:os";
import type { MiddlewareHandler } from "hono";
import { CONTENT_POLICY } from "../site/policy.ts";

const HEADERS = {
  "Content-Security-Policy": `${CONTENT_POLICY}; frame-ancestors 'none'`,
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-cache",
};

export const safeHeaders: MiddlewareHandler = async (context, next) => {
  await next();
  for (const [name, value] of Object.entries(HEADERS)) context.res.headers.set(name, value);
};

export function isLoopback(name: string): boolean {
  return name === "localhost" || name === "::1" || (isIP(name) === 4 && name.startsWith("127."));
}

/**
 * Another site can point a name of its own at this machine, and so pass for the app (DNS rebinding). So a request must
 * be for a name that the user chose or that is this machine's, or for an address, which can't be pointed elsewhere.
 */
export function ownHostOnly(listening: string): MiddlewareHandler {
  const names = [listening, hostname(), `${hostname()}.local`].map((name) => name.toLowerCase());
  const isOwn = (name: string): boolean =>
    isLoopback(name) || (!isLoopback(listening) && (isIP(name) !== 0 || names.includes(name)));
  return async (context, next) => {
    const [, address, name] = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d+)?$/i.exec(context.req.header("Host") ?? "") ?? [];
    if (isOwn((address ?? name ?? "").toLowerCase())) return next();
    const error = "This server does not answer to that host name. Use the address that it printed, or give --host.";
    return context.json({ error }, 403);
  };
}

/** A browser tells where a request comes from. One that says nothing is a program of the user's own. */
export const ownOriginChanges: MiddlewareHandler = async (context, next) => {
  const { req } = context;
  const [origin, site] = [req.header("Origin"), req.header("Sec-Fetch-Site")];
  const isOwn =
    (origin === undefined || origin.toLowerCase() === `http://${req.header("Host")?.toLowerCase()}`) &&
    (site === undefined || site === "same-origin");
  if (req.method === "GET" || req.method === "HEAD" || isOwn) return next();
  return context.json({ error: "Only the app's own pages may send this request." }, 403);
};
