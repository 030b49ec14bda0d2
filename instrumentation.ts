import type { Instrumentation } from "next";

/** For what no door could catch, such as a page's failure or a download that broke off. */
export const onRequestError: Instrumentation.onRequestError = async (error) => {
  // Next.js also compiles this file for its edge runtime, which Deskbook does not use.
  if (process.env.NEXT_RUNTIME !== "nodejs") return;
  const { problemFrom } = await import("@/lib/server/operation/problem");
  // The error page gives the digest as its reference.
  problemFrom(error, (error as { digest?: string }).digest);
};
