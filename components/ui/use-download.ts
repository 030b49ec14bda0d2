import { useTransition } from "react";
import { toast } from "sonner";
import { browserPost } from "./browser-post";

/** Fetches a file and hands it to the browser. It is a POST, since each download is audited. */
export function useDownload(onDone?: () => void): {
  download: (path: string, body?: object) => void;
  downloading: boolean;
} {
  const [downloading, startDownloading] = useTransition();

  async function download(path: string, body = {}): Promise<void> {
    try {
      const response = await browserPost(path, { body: JSON.stringify(body) });
      const link = document.createElement("a");
      link.href = URL.createObjectURL(await response.blob());
      link.download = decodeURIComponent(
        response.headers.get("Content-Disposition")?.split("''")[1] ?? "",
      );
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
      onDone?.();
    } catch (error) {
      toast.error(`The download failed. ${(error as Error).message}`);
    }
  }

  return { download: (path, body) => startDownloading(() => download(path, body)), downloading };
}
