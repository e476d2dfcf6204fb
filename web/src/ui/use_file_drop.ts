import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "./drop_zone.css";

/** Takes files that are dropped anywhere on the page. The answer is whether some are being held over it. */
export function useFileDrop(on_files: (files: File[]) => void): boolean {
  const [dragging, set_dragging] = useState(false);
  const latest = useRef(on_files);
  latest.current = on_files;
  useLayoutEffect(() => {
    function on_drag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      set_dragging(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop") latest.current([...event.dataTransfer.files]);
    }
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) addEventListener(type, on_drag);
    return () => types.forEach((type) => removeEventListener(type, on_drag));
  }, []);
  return dragging;
}
