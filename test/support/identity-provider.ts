import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";

export interface Account {
  sub: string;
  email: string;
  email_verified?: unknown;
  xms_edov?: unknown;
  /** What the ID token holds beside the subject. The claims above are given only when asked for. */
  inToken?: object;
}

/** A certified OpenID provider on loopback. It signs in whichever account the test last named. */
export async function startIdentityProvider() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const client = { client_id: "deskbook", client_secret: "a fictional client secret" };
  let account: Account;

  /** Deskbook's address is known only once it has started, with the issuer in its settings. */
  function register(deskbookUrl: string): void {
    const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
    const provider = new Provider(issuer, {
      clients: [{ ...client, redirect_uris: [`${deskbookUrl}/api/sso/callback`] }],
      jwks: { keys: [privateKey.export({ format: "jwk" })] },
      cookies: { keys: ["a fictional cookie key"] },
      claims: { email: ["email", "email_verified", "xms_edov"] },
      conformIdTokenClaims: false,
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
      findAccount: (_ctx, accountId) => ({
        accountId,
        claims: (use) =>
          use === "id_token" ? { sub: account.sub, ...account.inToken } : { ...account },
      }),
    });
    const serve = provider.callback();
    server.on("request", async (request, response) => {
      if (!request.url!.startsWith("/interaction/")) return serve(request, response);
      const grant = new provider.Grant({ accountId: account.sub, clientId: client.client_id });
      grant.addOIDCScope("openid email profile");
      await provider.interactionFinished(request, response, {
        login: { accountId: account.sub },
        consent: { grantId: await grant.save() },
      });
    });
  }

  return {
    register,
    signsIn: (next: Account) => void (account = next),
    settings: {
      DESKBOOK_OIDC_ISSUER: issuer,
      DESKBOOK_OIDC_CLIENT_ID: client.client_id,
      DESKBOOK_OIDC_CLIENT_SECRET: client.client_secret,
      DESKBOOK_OIDC_NAME: "Example ID",
    },
    stop: () => void server.close().closeAllConnections(),
  };
}
