import { randomUUID } from "node:crypto";
import { checkHealth } from "@/lib/features/workflows/deployment/check-health";
import { problemResponse } from "@/lib/server/operation/rest/responses";
import { DATABASE_UNAVAILABLE } from "@/lib/server/outage";

export const dynamic = "force-dynamic";

export async function GET(): Promise<Response> {
  try {
    return Response.json(await checkHealth({ actor: null, requestId: randomUUID() }, {}));
  } catch {
    return problemResponse(DATABASE_UNAVAILABLE);
  }
}
