import "server-only";
import { randomUUID } from "node:crypto";
import { cookies, headers } from "next/headers";
import NextAuth from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { cache } from "react";
import { knownTimeZone, TIME_ZONE_COOKIE } from "@/lib/core/time-zone";
import { authenticate } from "@/lib/server/access/actor";
import { log } from "@/lib/server/log";
import { deriveKey } from "@/lib/server/secrets";
import type { Caller } from "./define";
import { REQUESTED_PATH_HEADER } from "./requested-path";

// next-auth owns the encrypted cookie. All that the cookie holds is a session credential's token,
// so the database decides on every request whether the sign-in still stands.
const { auth, signIn, signOut } = NextAuth(() => ({
  secret: deriveKey("session-cookie").toString("hex"),
  trustHost: true,
  providers: [Credentials({ authorize: ({ token }) => ({ id: String(token) }) })],
  callbacks: {
    session: ({ session, token }) => ({ expires: session.expires, user: { id: token.sub } }),
  },
  logger: { error: (error) => log().warn({ error: error.name }, "session cookie rejected") },
}));

export const sessionCaller = cache(async (): Promise<Caller> => {
  const token = (await auth())?.user?.id;
  const sent = await headers();
  return {
    actor: token ? await authenticate(token) : null,
    requestId: randomUUID(),
    door: "browser",
    target: sent.get(REQUESTED_PATH_HEADER)?.split("?", 1)[0]?.slice(0, 200),
    userAgent: sent.get("User-Agent"),
    timeZone: knownTimeZone((await cookies()).get(TIME_ZONE_COOKIE)?.value),
  };
});

export async function setSessionCookie(token: string): Promise<void> {
  await signIn("credentials", { token, redirect: false });
}

export async function clearSessionCookie(): Promise<void> {
  await signOut({ redirect: false });
}
