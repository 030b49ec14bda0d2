import { cookies } from "next/headers";
import { setSessionCookie } from "@/lib/server/operation/session";
import { requiredSetting } from "@/lib/server/settings";
import { markWith } from "./known-browser";
import type { OpenedSession } from "./sessions";

const MARK = { name: "deskbook.browser", path: "/", httpOnly: true, sameSite: "lax" } as const;
const MARK_SECONDS = 365 * 24 * 60 * 60;

export async function browserMark(): Promise<string | undefined> {
  return (await cookies()).get(MARK.name)?.value;
}

/** The token goes into a cookie, and never to the page's script. The mark outlasts the sign-in. */
export async function keepSignIn({ access_token, user }: OpenedSession): Promise<void> {
  await setSessionCookie(access_token);
  const value = markWith(await browserMark(), user.id);
  const secure = requiredSetting("DESKBOOK_URL").startsWith("https:");
  (await cookies()).set({ ...MARK, value, secure, maxAge: MARK_SECONDS });
}
