// QR codes, by the uqr package.

import { encode } from "../../node_modules/uqr/dist/index.mjs";

/** A line of 1s and 0s for each row of squares, or "" if the text is too long for any code. */
export function qrCode(text) {
  try {
    const { data } = encode(text, { border: 0, boostEcc: true });
    return data.map((row) => row.map(Number).join("")).join("\n");
  } catch (error) {
    if (error instanceof RangeError) return "";
    throw error;
  }
}
