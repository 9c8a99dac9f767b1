// A photo is redrawn before it leaves the device: smaller, and with no location or other metadata.

import { h } from "./dom.js";
import { words } from "./words.js";

const LONGEST_SIDE = 1600;
const THUMBNAIL_SIDE = 320;
const QUALITY = 0.85;

/** Return `{blob, thumbnail}`, or throw if the file is not a picture. */
export async function preparePhoto(file) {
  const bitmap = await createImageBitmap(file);
  const blob = await new Promise((resolve) => draw(bitmap, LONGEST_SIDE).toBlob(resolve, "image/jpeg", QUALITY));
  // A canvas shows under any Content Security Policy, and a blob: address does not.
  const thumbnail = draw(bitmap, THUMBNAIL_SIDE);
  bitmap.close();
  return { blob, thumbnail };
}

function draw(bitmap, side) {
  const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((length) => Math.ceil(length * scale));
  const canvas = h("canvas", { width, height, role: "img", "aria-label": words.photo });
  const context = canvas.getContext("2d");
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  return canvas;
}
