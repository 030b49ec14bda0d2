import { randomBytes } from "node:crypto";
import { type NextRequest, NextResponse } from "next/server";
import { pageHeaders } from "@/lib/server/operation/page-headers";
import { REQUESTED_PATH_HEADER } from "@/lib/server/operation/requested-path";

export function proxy(request: NextRequest): NextResponse {
  const protections = pageHeaders(randomBytes(16).toString("base64"));
  // Next reads the nonce for its own scripts from the policy in the request's headers.
  const headers = new Headers({ ...Object.fromEntries(request.headers), ...protections });
  // Lets a page send someone to sign in, and then back to the link that they opened.
  headers.set(REQUESTED_PATH_HEADER, request.nextUrl.pathname + request.nextUrl.search);
  return NextResponse.next({ request: { headers }, headers: protections });
}

export const config = { matcher: "/((?!api/|_next/).*)" };
