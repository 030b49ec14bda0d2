import { z } from "zod";
import { Refusal } from "@/lib/core/errors";
import type { Db, User } from "@/lib/server/database";
import {
  authorizationRequest,
  type PendingSignIn,
  type ProvenIdentity,
  providerName,
  redeem,
} from "@/lib/server/identity-provider";
import { describeError, log } from "@/lib/server/log";
import {
  auditAction,
  type Caller,
  commit,
  CommittedRefusal,
  definePublicQuery,
  type InputOf,
  type Outcome,
  type PublicContext,
} from "@/lib/server/operation";
import { seal, unseal } from "@/lib/server/secrets";
import { findInvitee, invitationToken } from "./invitations";
import { AUTH_SIGN_IN_FAILED } from "./prove-identity";
import { type OpenedSession, openSession } from "./sessions";
import { userEvent } from "./user";

const AUTH_IDENTITY_LINKED = auditAction("auth.identity_linked", "Linked single sign-on");

export const PENDING_SECONDS = 600;

export const SSO_FAILURES = {
  sso_failed: "Single sign-on did not complete. Try again, and tell your admin if it fails again.",
  sso_no_account: "That account has no access to Deskbook. Ask your admin to invite its email.",
  sso_unverified:
    "The provider did not confirm your email. If you have an invitation link, open it and continue from there. If not, ask your admin.",
};

type Sealed = PendingSignIn & { destination: string; invitation?: string; expires: number };

export const describeSingleSignOn = definePublicQuery({
  summary: "Name the single sign-on provider, if there is one",
  input: z.object({}),
  output: z.string().nullable(),
  authorize() {},
  run: providerName,
});

export const startSingleSignOn = definePublicQuery({
  summary: "Say where to send the browser, and what it must keep until it comes back",
  input: z.strictObject({
    destination: z.string().max(2000),
    invitation: invitationToken.optional(),
  }),
  output: z.object({ url: z.string(), pending: z.string() }),
  authorize() {},
  async run(_ctx, input) {
    const { url, pending } = await authorizationRequest().catch(refuseAndLog);
    const kept: Sealed = { ...pending, ...input, expires: Date.now() + PENDING_SECONDS * 1000 };
    return { url, pending: seal(JSON.stringify(kept)) };
  },
});

/** A query, so that no transaction waits for the provider. */
const askProvider = definePublicQuery({
  summary: "Ask the provider who signed in",
  input: z.strictObject({ query: z.string().max(10_000), pending: z.string().max(10_000) }),
  output: z.object({
    identity: z.custom<ProvenIdentity>(),
    destination: z.string(),
    invitation: z.string().optional(),
  }),
  authorize(_ctx, { pending }) {
    const kept = JSON.parse(unseal(pending) ?? "null") as Sealed | null;
    if (!kept || !(kept.expires > Date.now())) throw refusal("sso_failed");
    return kept;
  },
  run: async (_ctx, { query }, kept) => ({
    identity: await redeem(query, kept).catch(refuseAndLog),
    destination: kept.destination,
    invitation: kept.invitation,
  }),
});

export async function finishSingleSignOn(
  { requestId, door, userAgent }: Caller,
  input: InputOf<typeof askProvider>,
): Promise<OpenedSession & { destination: string }> {
  const nobody = { actor: null, requestId, door };
  const { identity, destination, invitation } = await askProvider(nobody, input);
  const session = await commit(nobody, (db) => admit({ db, userAgent }, identity, invitation));
  return { ...session, destination };
}

/** Only people whom an admin has invited. Their email finds them once, and their identity after. */
async function admit(
  ctx: PublicContext,
  identity: ProvenIdentity,
  invitation: string | undefined,
): Promise<Outcome<OpenedSession>> {
  const { db } = ctx;
  const { id: ssoIdentity, vouched } = identity;
  const known = await db.user.findUnique({ where: { ssoIdentity } });
  const user = known ?? (await findByEmail(db, identity, invitation));
  // At the same provider, a second identity with this email is someone else who was given it.
  const issuer = ssoIdentity.slice(0, ssoIdentity.indexOf(" ") + 1);
  if (!user || user.deactivatedAt || (!known && user.ssoIdentity?.startsWith(issuer))) {
    throw new CommittedRefusal(
      refusal(user || vouched ? "sso_no_account" : "sso_unverified"),
      userEvent(AUTH_SIGN_IN_FAILED, user?.id ?? null, { kind: "session", method: "sso" }),
    );
  }

  const session = await openSession(ctx, user, "session", "sso");
  if (known) return session;
  await db.user.update({ where: { id: user.id }, data: { ssoIdentity } });
  await db.invitation.deleteMany({ where: { userId: user.id } });
  const linked = { ...userEvent(AUTH_IDENTITY_LINKED, user.id), userId: user.id };
  return { ...session, events: [linked, ...session.events] };
}

/** An invitation link proves whose account it is, so with one the email need only agree. */
async function findByEmail(
  db: Db,
  { email, vouched }: ProvenIdentity,
  invitation: string | undefined,
): Promise<User | null> {
  if (email === null) return null;
  if (vouched) return db.user.findUnique({ where: { email } });
  const invitee = invitation === undefined ? null : await findInvitee(db, invitation);
  return invitee?.email === email ? invitee : null;
}

function refusal(code: keyof typeof SSO_FAILURES): Refusal {
  return new Refusal({ status: 401, code, detail: SSO_FAILURES[code] });
}

function refuseAndLog(error: unknown): never {
  // Such as "invalid_client", which tells an operator what to mend.
  const reason = error instanceof Error && "error" in error ? String(error.error) : undefined;
  log().warn(
    { reason: reason?.slice(0, 60), error: describeError(error) },
    "single sign-on failed",
  );
  throw refusal("sso_failed");
}
