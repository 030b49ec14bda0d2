import type { Problem } from "./problem";

/** A failure that the caller caused and can be told about. Anything else thrown is a bug. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }

  /** A `catch` handler that hands a refusal back as a value, and lets a bug go on. */
  static only(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function unauthenticated(detail = "Sign in to continue."): Refusal {
  return new Refusal({ status: 401, code: "unauthenticated", detail });
}

/** For what the caller can see but may not do. */
export function forbidden(detail: string): Refusal {
  return new Refusal({ status: 403, code: "forbidden", detail });
}

/** For what does not exist and for what the caller may not see, which must look the same. */
export function notFound(thing: string): Refusal {
  return new Refusal({
    status: 404,
    code: "not_found",
    detail: `That ${thing} does not exist, or you do not have access to it.`,
  });
}

export function conflict(code: string, detail: string, field?: string): Refusal {
  const errors = field === undefined ? undefined : [{ field, message: detail }];
  return new Refusal({ status: 409, code, detail, errors });
}

export function invalid(field: string, message: string, code = "invalid_input"): Refusal {
  return new Refusal({ status: 422, code, detail: message, errors: [{ field, message }] });
}

export function tooMany(what: string, resetsAt: Date): Refusal {
  const seconds = Math.max(1, Math.ceil((resetsAt.getTime() - Date.now()) / 1000));
  const wait = seconds > 60 ? `${Math.ceil(seconds / 60)} minutes` : "a minute";
  const detail = `Too many ${what}. Try again in ${wait}.`;
  return new Refusal({ status: 429, code: "rate_limited", detail, retry_after: seconds });
}

export function providerUnavailable(detail: string): Refusal {
  return new Refusal({ status: 502, code: "provider_unavailable", detail });
}
