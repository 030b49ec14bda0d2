import { encode } from "next-auth/jwt";
import { deriveKey } from "@/lib/server/secrets";
import { type ApiClient, PASSWORD } from "./api-client";
import { TEST_SECRET } from "./template-database";

/** What signing in would set. The form itself is tested apart, and costs two page loads. */
export async function sessionCookie(person: ApiClient): Promise<{ name: string; value: string }> {
  const name = "authjs.session-token";
  const { token } = await person.signIn({ email: person.email, password: PASSWORD });
  const secret = deriveKey("session-cookie", TEST_SECRET).toString("hex");
  return { name, value: await encode({ token: { sub: token }, secret, salt: name }) };
}
