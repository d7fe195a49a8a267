// A photo from the phone's camera or gallery. It is shrunk here, so little goes over the Wi-Fi.

import { words } from "../api.js";
import { button, make, notify } from "../dom.js";
import { picture } from "./article.js";

/** @import { Photo } from "../types" */

/** Letters of base 64. A tap has room for these and for little else. */
const LONGEST = 60000;
/** A tall photo is cut from this far down what is to spare, where a face usually is. */
const FROM_THE_TOP = 0.2;

/**
 * @param {File} file
 * @param {number} most The longest side.
 * @returns {Promise<string>} A square JPEG, in base 64. It fails if the file is no picture.
 */
async function shrunk(file, most) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { naturalWidth: width, naturalHeight: height } = image;
  const [cut, canvas] = [Math.min(width, height), make("canvas", "")];
  const side = Math.min(cut, most);
  Object.assign(canvas, { width: side, height: side });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: "#252f2a", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, side, side);
  const [left, top] = [(width - cut) / 2, (height - cut) * FROM_THE_TOP];
  pen.drawImage(image, left, top, cut, cut, 0, 0, side, side);
  for (const quality of [0.9, 0.75, 0.5, 0.2]) {
    const text = canvas.toDataURL("image/jpeg", quality).split(",")[1];
    if (text.length <= LONGEST) return text;
  }
  return shrunk(file, side / 2);
}

/**
 * @param {Photo} block
 * @param {string} key
 * @param {(photo: string) => void} send
 */
export function drawPhoto(block, key, send) {
  const input = make("input", "");
  Object.assign(input, { type: "file", accept: "image/*", name: block.id, hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = ""; // The same file can then be picked again.
    if (!file) return;
    if (file.size > block.megabytes * 1e6) notify(words.photo_too_large);
    else shrunk(file, block.side).then(send, () => notify(words.not_a_photo));
  });
  const opener = button(
    "option",
    () => input.click(),
    block.picture && picture(block.picture, key, words.picture),
    make("span", "", make("span", "text", block.label), make("span", "about", words.photo_limit)),
  );
  opener.dataset.id = block.id;
  return make("div", "photo", opener, input);
}
