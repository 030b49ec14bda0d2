import type { ReactNode } from "react";
import { FilterSelect, type Option, SearchBox } from "@/components/ui";
import { jurisdictionLabel } from "@/components/ui/format";
import type { Facets } from "@/lib/features/library/browsing/list-facets";

/** Drafts have no facets, only search. */
export function LibraryFilters({ facets }: { facets: Facets | null }): ReactNode {
  const options = (values: string[], label: (value: string) => string = String): Option[] =>
    values.map((value) => [value, label(value)]);
  return (
    <div className="mb-5 flex flex-wrap gap-2">
      <SearchBox label={facets ? "Search skills" : "Search drafts"} />
      {facets && (
        <>
          <FilterSelect name="tag" options={options(facets.tags)} />
          <FilterSelect name="category" options={options(facets.categories)} />
          <FilterSelect
            name="jurisdiction"
            options={options(facets.jurisdictions, jurisdictionLabel)}
          />
        </>
      )}
    </div>
  );
}
