import type { JSX } from "preact";
import { useState } from "preact/hooks";
import play_text from "#text/play";
import { report_missing_part } from "../shell/update";

type Library = typeof import("lean-qr");

/** The blank border that the QR standard asks for, in modules. */
const quiet_zone = 4;

/** A link as a QR code, for a phone's camera. The library is fetched only when the code is asked for. */
export function QrCode({ link, label = play_text.qr_label }: { link: string; label?: string }): JSX.Element {
  const [library, set_library] = useState<Library | null>(null);
  const toggle = () => (library ? set_library(null) : void import("lean-qr").then(set_library, report_missing_part));
  return (
    <>
      <button type="button" aria-expanded={library !== null} onClick={toggle}>
        {library ? play_text.qr_hide : play_text.qr_show}
      </button>
      {library && <QrPicture code={library.generate(link)} label={label} />}
    </>
  );
}

export function QrPicture({ code, label }: { code: ReturnType<Library["generate"]>; label: string }): JSX.Element {
  const places = [...Array(code.size).keys()];
  const modules = places.flatMap((y) => places.filter((x) => code.get(x, y)).map((x) => `M${x} ${y}h1v1h-1z`));
  const side = code.size + 2 * quiet_zone;
  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`${-quiet_zone} ${-quiet_zone} ${side} ${side}`}>
      <path d={modules.join("")} />
    </svg>
  );
}
