import { constants, deflateRawSync } from "node:zlib";

/** Texts that would take an age or all memory to work out. */
export const beyondLimits = {
  "10,000 nested brackets": `${"(".repeat(10_000)}1${")".repeat(10_000)}`,
  "a tower of powers": "9^9^9",
  "a vast exponent": "1e999999",
  "a fraction of a million digits": `1/${"7".repeat(1_000_000)}`,
};

/** Each flushed block stands alone, so one can be repeated without packing it again. */
export function twoGigabytesDeflated() {
  const block = deflateRawSync(Buffer.alloc(10_000_000), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([...Array(200).fill(block), deflateRawSync("")]);
}
