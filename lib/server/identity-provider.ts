import "server-only";
import * as oidc from "openid-client";
import { outboundFetch } from "./outbound";
import { readSettings, requiredSetting } from "./settings";

const CALLBACK_PATH = "/api/sso/callback";

/** What the browser holds between leaving for the provider and coming back. */
export interface PendingSignIn {
  state: string;
  nonce: string;
  verifier: string;
}

export interface ProvenIdentity {
  /** The issuer and subject, which unlike an email are never reassigned. */
  id: string;
  email: string | null;
  /** Whether the provider vouches for the email, or the operator does. If not, anyone may have typed it. */
  vouched: boolean;
}

/** For the sign-in button. Null when single sign-on is not set up. */
export function providerName(): string | null {
  const settings = readSettings();
  return settings.DESKBOOK_OIDC_ISSUER ? settings.DESKBOOK_OIDC_NAME : null;
}

export async function authorizationRequest(): Promise<{ url: string; pending: PendingSignIn }> {
  const [state, nonce] = [oidc.randomState(), oidc.randomNonce()];
  const verifier = oidc.randomPKCECodeVerifier();
  const url = oidc.buildAuthorizationUrl(await discover(), {
    redirect_uri: callbackUrl("").href,
    scope: "openid email profile",
    state,
    nonce,
    code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
  });
  return { url: url.href, pending: { state, nonce, verifier } };
}

/** `query` is what the provider sent the browser back with. Throws unless all of it checks out. */
export async function redeem(query: string, pending: PendingSignIn): Promise<ProvenIdentity> {
  const provider = await discover();
  const tokens = await oidc.authorizationCodeGrant(provider, callbackUrl(query), {
    expectedState: pending.state,
    expectedNonce: pending.nonce,
    pkceCodeVerifier: pending.verifier,
  });
  const claims = tokens.claims();
  if (!claims) throw new Error("The provider sent no ID token.");

  const id = `${claims.iss} ${claims.sub}`;
  const inToken = emailIn(claims);
  if (inToken.vouched || !provider.serverMetadata().userinfo_endpoint) return { id, ...inToken };

  // A provider may keep the email out of the ID token, and give it only when asked.
  const asked = await oidc.fetchUserInfo(provider, tokens.access_token, claims.sub);
  if (asked.email === undefined) return { id, ...inToken };
  return { id, ...emailIn(asked, verdictIn(claims) === false ? false : undefined) };
}

type Claims = Record<string, unknown>;

function emailIn(claims: Claims, earlierVerdict?: false): Omit<ProvenIdentity, "id"> {
  if (typeof claims.email !== "string") return { email: null, vouched: false };
  const email = claims.email.toLowerCase();
  const settings = readSettings();
  const verified = verdictIn(claims) ?? earlierVerdict ?? settings.DESKBOOK_OIDC_TRUST_EMAIL;
  const inTrustedDomain = settings.DESKBOOK_OIDC_TRUSTED_DOMAINS.some((domain) =>
    email.endsWith(`@${domain}`),
  );
  return { email, vouched: verified || inTrustedDomain };
}

const WAYS_TO_SAY_YES: unknown[] = [true, "true", "True", 1, "1"];

/** Entra ID sends no `email_verified`, but can be set to send `xms_edov`. Undefined is silence. */
function verdictIn(claims: Claims): boolean | undefined {
  const said = claims.email_verified ?? claims.xms_edov ?? undefined;
  return said === undefined ? undefined : WAYS_TO_SAY_YES.includes(said);
}

function callbackUrl(query: string): URL {
  const url = new URL(CALLBACK_PATH, requiredSetting("DESKBOOK_URL"));
  url.search = query;
  return url;
}

/** Afresh each time: sign-ins are rare, and the provider's keys may have changed. */
function discover(): Promise<oidc.Configuration> {
  const settings = readSettings();
  const issuer = new URL(settings.DESKBOOK_OIDC_ISSUER ?? "");
  const onLoopback = issuer.protocol === "http:" ? [oidc.allowInsecureRequests] : [];
  return oidc.discovery(
    issuer,
    settings.DESKBOOK_OIDC_CLIENT_ID ?? "",
    undefined,
    oidc.ClientSecretPost(settings.DESKBOOK_OIDC_CLIENT_SECRET),
    {
      execute: [...onLoopback, oidc.enableNonRepudiationChecks],
      timeout: 15,
      [oidc.customFetch]: outboundFetch as oidc.CustomFetch,
    },
  );
}
