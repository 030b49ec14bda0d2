import type { ReactNode } from "react";
import { Badge, Link, Time } from "@/components/ui";
import { plural } from "@/components/ui/format";
import { type Query, withQuery } from "@/components/ui/query";
import type { SkillPeople } from "@/lib/features/workflows/audit-log/list-skill-people";

type Person = SkillPeople["items"][number];

const KINDS = { changes: "change", uses: "use" };

export function SkillPeopleTable({ people, query }: { people: Person[]; query: Query }): ReactNode {
  if (people.length === 0) return null;

  function count(person: Person, kind: keyof typeof KINDS): ReactNode {
    if (person[kind] === 0 || !person.user_id) return person[kind];
    return (
      <Link
        href={withQuery(query, { user_id: person.user_id, kind, action: undefined })}
        aria-label={`${plural(person[kind], KINDS[kind])} by ${person.name}`}
        scroll={false}
        className="inline-block min-w-6 py-1 link"
      >
        {person[kind].toLocaleString("en")}
      </Link>
    );
  }

  return (
    <section className="mb-5">
      <h2 id="skill-people" className="mb-2 font-serif text-xl font-semibold">
        Who changed it and who used it
      </h2>
      <div className="max-h-96 overflow-y-auto card">
        <table aria-labelledby="skill-people" className="w-full text-right tabular-nums">
          <thead className="sticky top-0 bg-sunken text-[13px] text-muted">
            <tr className="*:px-3 *:py-2 *:font-medium sm:*:px-4">
              <th className="w-full text-left">Person</th>
              <th>Changes</th>
              <th>Uses</th>
              <th className="max-sm:hidden">Latest</th>
            </tr>
          </thead>
          <tbody className="divide-y">
            {people.map((person) => (
              <tr key={person.user_id} className="*:px-3 *:py-2 sm:*:px-4">
                <th scope="row" className="text-left font-normal wrap-anywhere">
                  <span className="font-medium">{person.name ?? "Deskbook"}</span>{" "}
                  {person.deactivated && <Badge>Deactivated</Badge>}
                  <span className="block text-[13px] text-muted">{person.email}</span>
                </th>
                <td>{count(person, "changes")}</td>
                <td>{count(person, "uses")}</td>
                <td className="text-[13px] text-muted max-sm:hidden">
                  <Time iso={person.last_at} to="minute" />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
