import type { z } from "zod";
import type { Actor } from "@/lib/access/actor";
import { appendEvents } from "@/lib/audit/append";
import type { NewAuditEvent } from "@/lib/audit/event";
import { database, type Db } from "@/lib/platform/database";
import { Refusal, unauthenticated } from "@/lib/platform/errors";
import { parseInput } from "./parse-input";

/** What a door knows about a request. */
export interface Caller {
  actor: Actor | null;
  requestId: string;
}

export interface Context {
  actor: Actor;
  requestId: string;
  /** In a command, the transaction. */
  db: Db;
}

export type PublicContext = Pick<Context, "db">;

/** A use case. It validates its own input, so a door may pass on whatever it was sent. */
export type Operation<Input, Result> = (caller: Caller, input: Input) => Promise<Result>;

export type ResultOf<Op extends Operation<never, unknown>> = Awaited<ReturnType<Op>>;

export type InputOf<Op extends Operation<never, unknown>> = Parameters<Op>[1];

export interface Outcome<Result> {
  result: Result;
  /** Committed with the change, or not at all. */
  events: NewAuditEvent[];
  /** For work that must not hold the transaction open, such as calling a model. */
  afterCommit?: () => void;
}

interface Definition<Ctx, Schema extends z.ZodType, Granted, Returned> {
  input: Schema;
  /** Throws a Refusal, or returns the records that the actor may work on. */
  authorize: (ctx: Ctx, input: z.output<Schema>) => Granted | Promise<Granted>;
  run: (ctx: Ctx, input: z.output<Schema>, granted: Granted) => Returned | Promise<Returned>;
}

export function defineQuery<Schema extends z.ZodType, Granted, Result>(
  definition: Definition<Context, Schema, Granted, Result>,
): Operation<z.input<Schema>, Result> {
  return async (caller, rawInput) => {
    const ctx = { ...caller, actor: signedIn(caller), db: database() };
    return perform(definition, ctx, parseInput(definition.input, rawInput));
  };
}

export function defineCommand<Schema extends z.ZodType, Granted, Result>(
  definition: Definition<Context, Schema, Granted, Outcome<Result>>,
): Operation<z.input<Schema>, Result> {
  return async (caller, rawInput) => {
    const actor = signedIn(caller);
    const input = parseInput(definition.input, rawInput);
    return commit(caller, (db) => perform(definition, { ...caller, actor, db }, input));
  };
}

export interface TaskContext extends Context {
  commit: <Result>(change: (db: Db) => Promise<Outcome<Result>>) => Promise<Result>;
  /** Writes the event of a step that changes nothing else. */
  record: (event: NewAuditEvent) => Promise<void>;
}

/**
 * For a use case with slow work in it, such as reading a file or calling a model. It runs outside
 * any transaction, and commits each change as it comes to it.
 */
export function defineTask<Schema extends z.ZodType, Granted, Result>(
  definition: Definition<TaskContext, Schema, Granted, Result>,
): Operation<z.input<Schema>, Result> {
  return async (caller, rawInput) => {
    const ctx: TaskContext = {
      ...caller,
      actor: signedIn(caller),
      db: database(),
      commit: (change) => commit(caller, change),
      record: (event) => commit(caller, async () => ({ result: undefined, events: [event] })),
    };
    return perform(definition, ctx, parseInput(definition.input, rawInput));
  };
}

/** A query for someone who is not signed in. Its input is what authorises it. */
export function definePublicQuery<Schema extends z.ZodType, Granted, Result>(
  definition: Definition<PublicContext, Schema, Granted, Result>,
): Operation<z.input<Schema>, Result> {
  return async (_caller, rawInput) =>
    perform(definition, { db: database() }, parseInput(definition.input, rawInput));
}

/** A command for someone who is not signed in. Its input is what authorises it. */
export function definePublicCommand<Schema extends z.ZodType, Granted, Result>(
  definition: Definition<PublicContext, Schema, Granted, Outcome<Result>>,
): Operation<z.input<Schema>, Result> {
  return async ({ requestId }, rawInput) => {
    const input = parseInput(definition.input, rawInput);
    return commit({ actor: null, requestId }, (db) => perform(definition, { db }, input));
  };
}

/** A refusal that is itself worth an audit event, written after the rollback. */
export class RecordedRefusal extends Refusal {
  constructor(
    refusal: Refusal,
    readonly event: NewAuditEvent,
  ) {
    super(refusal.problem);
  }
}

/** Runs a change and appends its events in one transaction. Start-up work calls this directly. */
export async function commit<Result>(
  caller: Caller,
  change: (db: Db) => Promise<Outcome<Result>>,
): Promise<Result> {
  const origin = { userId: caller.actor?.id ?? null, requestId: caller.requestId };
  try {
    const outcome = await database().$transaction(async (db) => {
      const changed = await change(db);
      await appendEvents(db, origin, changed.events);
      return changed;
    });
    outcome.afterCommit?.();
    return outcome.result;
  } catch (error) {
    if (error instanceof RecordedRefusal) {
      await database().$transaction((db) => appendEvents(db, origin, [error.event]));
    }
    throw error;
  }
}

async function perform<Ctx, Schema extends z.ZodType, Granted, Returned>(
  { authorize, run }: Definition<Ctx, Schema, Granted, Returned>,
  ctx: Ctx,
  input: z.output<Schema>,
): Promise<Returned> {
  return run(ctx, input, await authorize(ctx, input));
}

export function signedIn({ actor }: Caller): Actor {
  if (!actor) throw unauthenticated();
  return actor;
}
