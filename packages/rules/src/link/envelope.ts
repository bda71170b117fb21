// A link's outer text: `snk<version>-<length>-<base64url><check>`. Nothing here may change within a version.

import { base64urlnopad } from "@scure/base";
import { hashText, SnookerError } from "@snooker/geometry";
import { describeValue } from "@snooker/geometry/internal";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { dictionary } from "./dictionary";

/** The version of the link format that `encodeLink` writes. `parseLink` opens it and every earlier one. */
export const LINK_VERSION = 1;

/** Tuned: the longest text that `parseLink` reads, in characters. It holds over a hundred frames. */
export const MAX_LINK_LENGTH = 500_000;

/** Tuned: the most bytes to which a link's outline may inflate, and the most that are inflated at a time. */
const MOST_INFLATED = 1_000_000;
const CHUNK = 512;

/** How many hex digits of check end a link, and how many bytes give the deflated outline's size. */
const CHECK_LENGTH = 8;
const SIZE_BYTES = 4;

/** What a link holds: JSON, which deflates well, and the numbers taken out of it, which do not. */
export interface Contents {
  readonly outline: string;
  readonly numbers: Uint8Array;
}

/** The text of a link. Throws `link-too-large` if `unwrap` would refuse it. */
export function wrap({ outline, numbers }: Contents): string {
  const plain = strToU8(outline);
  if (plain.length > MOST_INFLATED) throw tooLarge(plain.length, MOST_INFLATED, "bytes");
  const text = seal(deflateSync(plain, { level: 9, dictionary: strToU8(dictionary()) }), numbers);
  if (text.length > MAX_LINK_LENGTH) throw tooLarge(text.length, MAX_LINK_LENGTH, "characters");
  return text;
}

/** The text for an outline that is already deflated. It ends in hex, as chat apps leave a last `-` or `_` out. */
export function seal(deflated: Uint8Array, numbers: Uint8Array): string {
  const bytes = new Uint8Array(SIZE_BYTES + deflated.length + numbers.length);
  new DataView(bytes.buffer).setUint32(0, deflated.length);
  bytes.set(deflated, SIZE_BYTES);
  bytes.set(numbers, SIZE_BYTES + deflated.length);
  const data = base64urlnopad.encode(bytes);
  return `snk${LINK_VERSION}-${data.length + CHECK_LENGTH}-${data}${checkOf(data)}`;
}

/** The contents of the first link in a text. */
export function unwrap(text: string): Contents {
  const bytes = base64urlnopad.decode(dataIn(text));
  const end = SIZE_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  return { outline: inflated(bytes.subarray(SIZE_BYTES, end)), numbers: bytes.subarray(end) };
}

/** The error for a link that has more of something than the limit. */
export function tooLarge(size: number, limit: number, unit: string): SnookerError {
  const message = `The link is too large: it has ${size} ${unit}, and the limit is ${limit}. Share a match record instead.`;
  return new SnookerError("link-too-large", message, { size, limit });
}

/** The error for a short link that unpacks into far more than any match. */
export function inflates(limit: number, unit: string): SnookerError {
  const message = `The link inflates past the limit of ${limit} ${unit}, so it is no real link. Ask for another.`;
  return new SnookerError("link-inflates", message, { limit });
}

function dataIn(text: string): string {
  if (typeof text !== "string") throw notALink(text);
  if (text.length > MAX_LINK_LENGTH) throw tooLarge(text.length, MAX_LINK_LENGTH, "characters");
  const clean = unwrapped(
    unwrapped(text).replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16))),
  );
  const header = /snk(\d{1,6})-(\d{1,9})-/.exec(clean);
  if (!header) throw /snk[\d-]{0,17}$/.test(clean) ? cutOff("nearly all") : notALink(text);
  const [version, length] = [Number(header[1]), Number(header[2])];
  if (version > LINK_VERSION) {
    const message = `The link is in a newer format, version ${version}, than this release's ${LINK_VERSION}. Update to open it.`;
    throw new SnookerError("newer-format", message, { version });
  }
  const rest = clean.slice(header.index + header[0].length);
  const body = (/^[\w-]*/.exec(rest) as RegExpExecArray)[0].slice(0, length);
  const data = body.slice(0, -CHECK_LENGTH);
  if (version === LINK_VERSION && body.length === length && body.endsWith(checkOf(data))) return data;
  // A link that stops early may have other text after it. One stray character leaves the rest in place.
  const reach = (/^[\w-]*.?[\w-]*/.exec(rest) as RegExpExecArray)[0].length;
  if (reach < length) throw cutOff(`${length - body.length}`);
  const message = "The link has been altered: some of its characters are wrong. Ask for it again, and copy it whole.";
  throw new SnookerError("link-mangled", message);
}

/** Without what wrapping adds: spaces, line ends, a mail's quotation marks and invisible break points. */
function unwrapped(text: string): string {
  return text.replace(/[^!-~]|>/g, "");
}

function checkOf(data: string): string {
  return hashText(data).slice(0, CHECK_LENGTH);
}

function inflated(deflated: Uint8Array): string {
  const plain = new Uint8Array(MOST_INFLATED);
  let size = 0;
  const stream = new Inflate({ dictionary: strToU8(dictionary()) }, (part) => {
    if (size + part.length > MOST_INFLATED) throw inflates(MOST_INFLATED, "bytes");
    plain.set(part, size);
    size += part.length;
  });
  for (let at = 0; at < deflated.length; at += CHUNK) {
    stream.push(deflated.subarray(at, at + CHUNK), at + CHUNK >= deflated.length);
  }
  return strFromU8(plain.subarray(0, size));
}

function notALink(text: unknown): SnookerError {
  const message = `There is no snooker link in ${describeValue(text)}. Give the whole address, with the part after "#".`;
  return new SnookerError("not-a-link", message);
}

function cutOff(missing: string): SnookerError {
  const message = `The link is cut off: ${missing} of its characters are missing. Ask for it again, and copy it whole.`;
  return new SnookerError("link-cut-off", message);
}
