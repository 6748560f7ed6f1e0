/** The system's own Firefox, which can reach nothing but this machine. Playwright drives only its own build. */
import { once } from "node:events";
import { createServer } from "node:net";
import { type Browser, launch } from "puppeteer-core";
import { onPath } from "./chromium.ts";

export const FIREFOX: string | undefined = onPath("firefox-esr", "firefox");

export async function launchFirefox(): Promise<Browser> {
  // All but loopback goes to this proxy, which hangs up. With a proxy, Firefox looks no name up by itself.
  const proxy = createServer((socket) => socket.destroy()).unref();
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const address = proxy.address();
  if (address === null || typeof address === "string") throw new Error("The proxy has no port");
  const browser = await launch({
    browser: "firefox",
    executablePath: FIREFOX,
    timeout: 120_000,
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": address.port,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": address.port,
      "network.proxy.allow_bypass": false,
      "network.proxy.failover_direct": false,
      "network.dns.forceResolve": "127.0.0.1",
      "network.dns.disablePrefetch": true,
      "network.dns.native_https_query": false,
      "network.trr.mode": 5,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
    },
  });
  return browser.on("disconnected", () => void proxy.close());
}
