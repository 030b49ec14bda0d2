import { createPublicKey, verify } from "node:crypto";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { hashEvent } from "@/lib/server/audit/hash";
import { verifyChain } from "@/lib/server/audit/verify";
import { database } from "@/lib/server/database";
import { commit } from "@/lib/server/operation/define";
import { skillFields } from "@/test/support/api-client";
import { admin } from "./deployment";

const db = database();

test("a failed audit write rolls its change back", async () => {
  const me = await admin.newPerson();
  const skill = await me.newSkill();
  await db.$executeRaw`ALTER TABLE audit_events ADD CONSTRAINT broken CHECK (false) NOT VALID`;
  const replies = [
    await me.post("/user-skills", skillFields()),
    await me.patch(`/user-skills/${skill.id}`, { body: "Changed" }),
    await me.put(`/user-skills/${skill.id}/shares`, {
      grantee: { type: "everyone" },
      role: "viewer",
    }),
    await me.delete(`/user-skills/${skill.id}`),
  ];
  await db.$executeRaw`ALTER TABLE audit_events DROP CONSTRAINT broken`;

  expect(replies.map(({ status }) => status)).toEqual([500, 500, 500, 500]);
  expect((await me.get("/user-skills")).body).toEqual([skill]);
  expect((await me.get(`/user-skills/${skill.id}/shares`)).body.items).toEqual([]);
  expect((await verifyChain(db)).ok).toBe(true);
});

test("simultaneous writers leave a gapless chain that verifies", async () => {
  await Promise.all(Array.from({ length: 30 }, () => admin.newSkill()));
  const count = await db.auditEvent.count();
  expect((await db.auditHead.findFirstOrThrow()).seq).toBe(BigInt(count));
  expect((await admin.post("/admin/audit-log/verify")).body).toEqual({
    ok: true,
    checked: count,
    first_bad_seq: null,
  });
});

test.each([
  "UPDATE audit_events SET action = 'x'",
  "DELETE FROM audit_events",
  "TRUNCATE audit_events",
])("the database refuses %s", (statement) =>
  expect(db.$executeRawUnsafe(statement)).rejects.toThrow(/append-only/),
);

test.each([
  ["an edited detail", `UPDATE audit_events SET details = '{"slug":"x"}' WHERE seq = 3`, 3],
  ["an edited time", "UPDATE audit_events SET timestamp = timestamp + '1 ms' WHERE seq = 1", 1],
  ["a removed row", "DELETE FROM audit_events WHERE seq = 4", 4],
  ["a moved row", "UPDATE audit_events SET seq = 9999 WHERE seq = 2", 2],
  ["a cut tail", "DELETE FROM audit_events WHERE seq > 5", 6],
])("verifying finds %s", async (_tampering, statement, first_bad_seq) => {
  const tamperAndRollBack = db.$transaction(async (tx) => {
    await tx.$executeRaw`ALTER TABLE audit_events DISABLE TRIGGER audit_events_append_only`;
    await tx.$executeRawUnsafe(statement);
    throw await verifyChain(tx);
  });
  await expect(tamperAndRollBack).rejects.toEqual({
    ok: false,
    checked: first_bad_seq - 1,
    first_bad_seq,
  });
});

test("the canonical text of an event never changes", () => {
  const event = {
    seq: 1n,
    id: "00000000-0000-4000-8000-000000000000",
    timestamp: new Date(0),
    userId: null,
    action: "team.created",
    resourceType: "team",
    resourceId: "t",
    requestId: "r",
    details: { slug: "é", a: [1, null] },
  };
  expect(hashEvent(Buffer.from("key"), "", event)).toBe(
    "83c5f61b687aa4f47c5dacf466bc72c941e62a0c2edc22360361883d80eef7bb",
  );
});

test("events hold no skill text, and can be filtered and paged", async () => {
  const me = await admin.newPerson();
  const since = new Date().toISOString();
  const created = await me.post(
    "/user-skills",
    skillFields({ description: "PRIVILEGED", body: "PRIVILEGED" }),
  );
  await me.patch(`/user-skills/${created.body.id}`, { body: "PRIVILEGED too", note: "PRIVILEGED" });

  const list = async (query: string) =>
    (await admin.get(`/admin/audit-log?user_id=${me.id}&${query}`)).body;
  const first = await list("limit=1");
  expect(first.items).toMatchObject([{ action: "user_skill.updated" }]);
  expect((await list(`limit=1&cursor=${first.next_cursor}`)).items).toMatchObject([
    { action: "user_skill.created", request_id: created.headers.get("x-request-id") },
  ]);
  expect((await list(`since=${since}`)).items).toHaveLength(2);
  expect((await list(`until=${new Date().toISOString().slice(0, 10)}`)).items).toHaveLength(3);
  expect((await list("since=0000-01-01")).status).toBe(422);
  expect((await list("until=2001-01-01")).items).toEqual([]);
  expect(JSON.stringify(await list(""))).not.toContain("PRIVILEGED");
});

test("a refusal is recorded with its route, and none of the request's text", async () => {
  const [owner, stranger] = [await admin.newPerson(), await admin.newPerson()];
  const { id } = await owner.newSkill();
  const reply = await stranger.patch(`/user-skills/${id}`, { body: "PRIVILEGED" });
  await stranger.get("/skills/PRIVILEGED");

  const { items } = await admin.must(
    "GET",
    `/admin/audit-log?action=access.refused&user_id=${stranger.id}`,
  );
  expect(items).toMatchObject([
    { resource_id: null, details: { target: "GET /skills/{ref}" } },
    {
      resource_id: id,
      request_id: reply.headers.get("x-request-id"),
      details: { status: 404, code: "not_found", target: "PATCH /user-skills/{skill_id}" },
    },
  ]);
  expect(JSON.stringify(items)).not.toContain("PRIVILEGED");
});

test("an export has the filtered events, oldest first, and its cells stay text", async () => {
  const resourceIds = ["=1+1", "@SUM(A1)", 'a,"b"\né'];
  await commit({ actor: null, requestId: "-2" }, async () => ({
    result: null,
    events: resourceIds.map((resourceId) => ({
      action: "model.tested" as const,
      resourceType: "model" as const,
      resourceId,
      details: { name: "x" },
    })),
  }));
  const exported = async (format: string) =>
    (await admin.raw("GET", `/admin/audit-log/export?action=model.tested&format=${format}`)).text();

  const lines = (await exported("jsonl")).trimEnd().split("\n");
  const events = lines.map((line) => JSON.parse(line));
  expect(events.map((event) => event.resource_id)).toEqual(resourceIds);
  const rows = parse<Record<string, string>>(await exported("csv"), { columns: true });
  expect(rows.map((row) => row.resource_id)).toEqual(["'=1+1", "'@SUM(A1)", 'a,"b"\né']);
  expect(rows[0]).toMatchObject({
    request_id: "'-2",
    details: '{"name":"x"}',
    hash: events[0].hash,
  });
});

describe("a checkpoint", () => {
  const issue = () => admin.must("POST", "/admin/audit-log/checkpoint");
  const verifyAgainst = (checkpoint: object) =>
    admin.post("/admin/audit-log/verify", { checkpoint });

  test("can be checked with its public key alone, and is refused once altered", async () => {
    const checkpoint = await issue();
    const { seq, hash, issued_at, public_key: x, signature } = checkpoint;
    const text = Buffer.from(`deskbook-audit-checkpoint-1\n${seq}\n${hash}\n${issued_at}\n`);
    const key = createPublicKey({ key: { kty: "OKP", crv: "Ed25519", x }, format: "jwk" });
    expect(verify(null, text, key, Buffer.from(signature, "base64url"))).toBe(true);

    expect((await verifyAgainst(checkpoint)).body.ok).toBe(true);
    for (const change of [{ seq: seq - 1 }, { signature: "" }]) {
      expect((await verifyAgainst({ ...checkpoint, ...change })).body.code).toBe(
        "invalid_checkpoint",
      );
    }
  });

  test("shows a tail that was cut off with its head, even after the chain grows again", async () => {
    const checkpoint = await issue();
    const last = checkpoint.seq - 2;
    await db.$transaction(async (tx) => {
      await tx.$executeRaw`SET LOCAL session_replication_role = replica`;
      await tx.$executeRaw`DELETE FROM audit_events WHERE seq > ${last}`;
      await tx.$executeRaw`
        UPDATE audit_head SET (seq, hash) = (SELECT seq, hash FROM audit_events WHERE seq = ${last})`;
    });
    expect(await verifyChain(db)).toMatchObject({ ok: true });
    expect((await verifyAgainst(checkpoint)).body).toMatchObject({
      ok: false,
      first_bad_seq: last + 1,
      checkpoint: { matches: false },
    });

    await admin.newPerson();
    expect((await verifyAgainst(checkpoint)).body).toMatchObject({
      first_bad_seq: checkpoint.seq,
      checkpoint: { matches: false },
    });
  });
});
