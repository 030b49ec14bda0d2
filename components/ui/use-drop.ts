import { type DOMAttributes, type DragEvent, useState } from "react";

/** Whether files are being dragged over an element, and the handlers to give that element. */
export function useDrop(
  onDrop: (transfer: DataTransfer) => void,
): [boolean, DOMAttributes<HTMLElement>] {
  const [dropping, setDropping] = useState(false);
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer.types.includes("Files");
  const handlers: DOMAttributes<HTMLElement> = {
    onDragOver(event) {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setDropping(true);
    },
    onDragLeave: () => setDropping(false),
    onDrop(event) {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setDropping(false);
      onDrop(event.dataTransfer);
    },
  };
  return [dropping, handlers];
}
