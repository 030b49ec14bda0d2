import { createHmac } from "node:crypto";
import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { defineQuery } from "@/lib/server/operation";
import { deriveKey } from "@/lib/server/secrets";

/** The person's and not the sign-in's, since a sign-in that has ended is one reason for a copy. */
export const getOfflineKey = defineQuery({
  summary: "Get the key to the copies that your browser keeps while it cannot reach the server",
  input: z.object({}),
  output: z.base64(),
  authorize: anyoneSignedIn,
  run: ({ actor }) =>
    createHmac("sha256", deriveKey("offline-copies")).update(actor.id).digest("base64"),
});
