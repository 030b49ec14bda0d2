import type { ReactNode } from "react";
import { ButtonLink } from "./link";
import { type Query, withQuery } from "./query";

export function Pager({ query, next }: { query: Query; next: string | null }): ReactNode {
  if (!query.cursor && !next) return null;
  return (
    <nav aria-label="Pages" className="mt-5 flex justify-center gap-2">
      {query.cursor && <ButtonLink href={withQuery(query, {})}>First page</ButtonLink>}
      {next && <ButtonLink href={withQuery(query, { cursor: next })}>Next page</ButtonLink>}
    </nav>
  );
}
