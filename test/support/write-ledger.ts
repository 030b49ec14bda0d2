import { EventEmitter, once } from "node:events";
import { type ApiClient, unique } from "./api-client";
import { query } from "./postgres";

interface Write {
  id: string;
  revision: number;
  digest: string;
}

interface Writing {
  /** Each writer ends at its first failure, as it must when the server is killed. */
  ended: Promise<unknown>;
  stop(): Promise<void>;
}

export const NO_FAULTS = { lost: 0, withoutEvent: 0, withoutChange: 0 };

export const WRITERS = 8;

/** Saves skills from several writers at once, and remembers each save that was acknowledged. */
export class WriteLedger {
  readonly acknowledged: Write[] = [];

  /** Resolves once `count` more saves are acknowledged, with the writers still going. */
  async startWriting(person: ApiClient, count: number): Promise<Writing> {
    const wanted = this.acknowledged.length + count;
    const progress = new EventEmitter();
    let stopped = false;

    const write = async (): Promise<void> => {
      for await (const { id, revision, digest } of savesBy(person)) {
        if (this.acknowledged.push({ id, revision, digest }) === wanted) progress.emit("reached");
        if (stopped) return;
      }
    };
    const writers = Array.from({ length: WRITERS }, write);
    await Promise.race([once(progress, "reached"), ...writers]);

    return {
      ended: Promise.allSettled(writers),
      async stop() {
        stopped = true;
        await Promise.all(writers);
      },
    };
  }

  /** Counts saves that are missing, revisions with no audit event, and events with no revision. */
  async faultsIn(databaseUrl: string, writes = this.acknowledged): Promise<typeof NO_FAULTS> {
    const keys = async (statement: string): Promise<string[]> =>
      (await query(databaseUrl, statement)).map(({ key }) => key);
    const revisions = await keys(`
      select concat_ws(' ', skill_id, number, digest) as key
      from revisions where author_id is not null`);
    const events = await keys(`
      select concat_ws(' ', resource_id, details ->> 'revision', details ->> 'digest') as key
      from audit_events where action in ('user_skill.created', 'user_skill.updated')`);
    const saves = writes.map(({ id, revision, digest }) => `${id} ${revision} ${digest}`);

    return {
      lost: countMissing(saves, revisions),
      withoutEvent: countMissing(revisions, events),
      withoutChange: countMissing(events, revisions),
    };
  }
}

/** Creates a skill with a file, revises it twice, and starts another. */
async function* savesBy(person: ApiClient): AsyncGenerator<Write> {
  for (;;) {
    const files = [{ path: "references/rules.md", content: unique("Rule") }];
    const skill: Write = await person.newSkill({ files });
    yield skill;
    for (const body of [unique("Second"), unique("Third")]) {
      yield await person.must("PATCH", `/user-skills/${skill.id}`, { body });
    }
  }
}

function countMissing(wanted: string[], present: string[]): number {
  const found = new Set(present);
  return wanted.filter((key) => !found.has(key)).length;
}
