import "server-only";
import { z } from "zod";

const keyFile = z.object({
  type: z.literal("service_account"),
  project_id: z.string(),
  client_email: z.string(),
  private_key: z.string(),
  token_uri: z.url({ protocol: /^https?$/ }),
});

export type ServiceAccount = z.output<typeof keyFile>;

/** Null if the key is anything but the JSON file of a Google service account. */
export function readServiceAccount(key: string): ServiceAccount | null {
  try {
    return keyFile.parse(JSON.parse(key));
  } catch {
    return null;
  }
}
