import jsQR from "jsqr";
import type { Locator } from "playwright-core";

/** What a camera would read from the element. */
export async function scan(code: Locator): Promise<string | undefined> {
  const { width, height, pixels } = await code.page().evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext("2d")!;
      canvas.drawImage(image, 0, 0);
      return { width, height, pixels: canvas.getImageData(0, 0, width, height).data.join() };
    },
    [...(await code.screenshot())],
  );
  return jsQR(Uint8ClampedArray.from(pixels.split(","), Number), width, height)?.data;
}
