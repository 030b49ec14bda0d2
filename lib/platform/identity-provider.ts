import * as oidc from "openid-client";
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
  /** Null unless the provider vouches for it, or the operator vouches for the provider. */
  email: string | null;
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

  // A provider may keep the email out of the ID token, and give it only when asked.
  const canAsk = provider.serverMetadata().userinfo_endpoint !== undefined;
  const email =
    vouchedEmail(claims) ??
    (canAsk
      ? vouchedEmail(await oidc.fetchUserInfo(provider, tokens.access_token, claims.sub))
      : null);
  return { id: `${claims.iss} ${claims.sub}`, email };
}

function vouchedEmail(claims: Record<string, unknown>): string | null {
  // Entra ID sends no `email_verified`, but can be set to send `xms_edov`.
  const verified =
    claims.email_verified ?? claims.xms_edov ?? readSettings().DESKBOOK_OIDC_TRUST_EMAIL;
  return verified === true && typeof claims.email === "string" ? claims.email.toLowerCase() : null;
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
    { execute: [...onLoopback, oidc.enableNonRepudiationChecks], timeout: 15 },
  );
}
