import "server-only";
import { environment, readSettings } from "@/lib/server/settings";

/** The headers of a page that depend on the request or the settings. next.config.ts has the rest. */
export function pageHeaders(nonce: string): Record<string, string> {
  // React's development build evaluates code to rebuild stack traces.
  const evaluation = environment().NODE_ENV === "development" ? " 'unsafe-eval'" : "";
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${evaluation}`,
    // CodeMirror, the dialogs and the toasts write their own styles. No style can load from outside.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self'",
    "manifest-src 'self'",
    "connect-src 'self'",
    "worker-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ];
  const overTls = readSettings().DESKBOOK_URL?.startsWith("https:");
  return {
    "content-security-policy": policy.join("; "),
    ...(overTls && { "strict-transport-security": "max-age=31536000; includeSubDomains" }),
  };
}
