import { exportMyData } from "@/lib/features/exchange/export-my-data";
import { exportSkills } from "@/lib/features/exchange/export-skills";
import { importSkills } from "@/lib/features/exchange/import-skills";
import { listExportWarnings } from "@/lib/features/exchange/list-export-warnings";
import { download } from "@/lib/operation/rest/responses";
import { invoke, type RestRoute, route } from "@/lib/operation/rest/route";
import { answerImport } from "../../answer-import";

export const exchangeRoutes: RestRoute[] = [
  {
    method: "POST",
    path: "/imports",
    operation: importSkills,
    takesUploads: true,
    handle: answerImport,
  },
  {
    method: "GET",
    path: "/skills/{ref}/export",
    operation: exportSkills,
    filled: ["refs"],
    handle: async ({ caller, input: { ref, ...rest } }) =>
      download(await invoke(exportSkills, { caller, input: { ...rest, refs: [ref] } })),
  },
  route("POST", "/exports", exportSkills, download),
  route("POST", "/exports/warnings", listExportWarnings),
  route("GET", "/users/me/export", exportMyData, download),
];
