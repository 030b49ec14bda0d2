import "server-only";
import { database, type Db } from "@/lib/server/database";
import { inTurn } from "@/lib/server/in-turn";

/** Each holds a connection, and a burst from one person must leave some for everyone else. */
const TRANSACTIONS_PER_PERSON = 3;

const finishedSteps = new WeakMap<Db, Map<string, unknown>>();

class Postponed extends Error {
  constructor(
    readonly key: string,
    readonly work: () => Promise<unknown>,
  ) {
    super("A slow step was asked for outside a command.");
  }
}

/**
 * For slow work that a command finds it needs. The transaction is rolled back, the work is done
 * with no lock or connection held, and the command starts again. `key` must cover all that the
 * work depends on, so that a result is never used for records that have changed meanwhile.
 */
export function slowStep<Result>(db: Db, key: string, work: () => Promise<Result>): Result {
  const finished = finishedSteps.get(db);
  if (!finished?.has(key)) throw new Postponed(key, work);
  return finished.get(key) as Result;
}

export function isInCommand(db: Db): boolean {
  return finishedSteps.has(db);
}

/** Repeats a transaction until it has had every slow step that it asks for. */
export async function transactionWithSlowSteps<Result>(
  personId: string | undefined,
  attempt: (db: Db) => Promise<Result>,
): Promise<Result> {
  const finished = new Map<string, unknown>();
  const transact = (): Promise<Result> =>
    database().$transaction((db) => {
      finishedSteps.set(db, finished);
      return attempt(db);
    });
  for (;;) {
    try {
      if (!personId) return await transact();
      return await inTurn(`transactions by ${personId}`, TRANSACTIONS_PER_PERSON, transact);
    } catch (error) {
      if (!(error instanceof Postponed)) throw error;
      finished.set(error.key, await error.work());
    }
  }
}
