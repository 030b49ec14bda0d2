import type { ReactNode } from "react";
import { buttonStyle } from "./button-style";
import { Link } from "./link";
import { type Query, withQuery } from "./query";

export function Pager({ query, next }: { query: Query; next: string | null }): ReactNode {
  if (!query.cursor && !next) return null;
  return (
    <nav aria-label="Pages" className="mt-5 flex justify-center gap-2">
      {query.cursor && (
        <Link href={withQuery(query, {})} className={buttonStyle()}>
          First page
        </Link>
      )}
      {next && (
        <Link href={withQuery(query, { cursor: next })} className={buttonStyle()}>
          Next page
        </Link>
      )}
    </nav>
  );
}
