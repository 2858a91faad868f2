import { strFromU8, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import type { Answer } from "../engine/types.ts";
import { type Contents, largestFile, refusal } from "./contents.ts";

// A sheet is held as a full rectangle, however few of its cells are filled.
const mostCells = 20_000_000;

class Refused extends Error {}

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);
}

function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = "", row] of xml.matchAll(/\sr="([A-Z]*)(\d+)"[^<>/]*>/g)) {
    columns = Math.max(columns, columnNumber(letters));
    rows = Math.max(rows, Number(row));
  }
  return rows * Math.max(columns, 1);
}

/** The workbook's XML. Its size is checked from the archive's index, before any is unpacked. */
function checkedParts(bytes: Uint8Array): Record<string, Uint8Array> {
  const isXml = (name: string) => /\.(xml|rels)$/.test(name);
  let size = 0;
  let isWorkbook = false;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (isXml(name)) size += originalSize;
      isWorkbook ||= name === "xl/workbook.xml";
      return false;
    },
  });
  if (!isWorkbook) {
    throw new Refused(
      "This is a zip archive and not an xlsx workbook. Unpack it, or save it as xlsx or CSV.",
    );
  }
  if (size > largestFile) {
    throw new Refused("This workbook unpacks to more than 200 MB. Save one sheet as CSV.");
  }
  const parts = unzipSync(bytes, { filter: ({ name }) => isXml(name) });
  const sheets = Object.entries(parts).filter(([name]) => name.includes("worksheets/"));
  if (sheets.reduce((sum, [, xml]) => sum + cellsSpanned(strFromU8(xml)), 0) > mostCells) {
    throw new Refused("This workbook spans over 20 million cells. Save one sheet as CSV.");
  }
  return parts;
}

function dateText(date: Date): string {
  // A spreadsheet's times are fractions of a day, which fall just short of the second.
  const second = new Date(Math.round(date.getTime() / 1000) * 1000);
  if (Number.isNaN(second.getTime())) return "";
  const [day = "", time = ""] = second.toISOString().split(/[T.]/);
  if (second.getUTCFullYear() < 1900) return time;
  return time === "00:00:00" ? day : `${day} ${time}`;
}

function cellText(cell: unknown, hasDecimalCommas: boolean): string {
  if (cell instanceof Date) return dateText(cell);
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  if (typeof cell === "number") {
    // The 15 digits that a spreadsheet shows. Beside a typed 1,5, a bare 1.234 would be thousands.
    const text = String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(15)));
    return hasDecimalCommas && /\.\d{3}$/.test(text) ? `${text}0` : text;
  }
  const text = String(cell ?? "");
  return /[\t\r\n",;|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function tabbedText(rows: unknown[][]): string {
  const hasDecimalCommas = rows.some((row) =>
    row.some((cell) => typeof cell === "string" && /\d,\d/.test(cell)),
  );
  const line = (row: unknown[]) => row.map((cell) => cellText(cell, hasDecimalCommas)).join("\t");
  return rows.map((row) => `${line(row)}\n`).join("");
}

/** Each sheet that has anything in it, as text that the core reads. */
export async function readWorkbook(bytes: Uint8Array): Promise<Answer<Contents>> {
  try {
    const stored = zipSync(checkedParts(bytes), { level: 0 });
    const sheets = (await readXlsxFile(stored.buffer))
      .map(({ sheet, data }) => ({
        name: sheet,
        text: tabbedText(data),
        filled: data.flat().filter((cell) => cell !== null).length,
      }))
      .filter(({ filled }) => filled > 0);
    // A cover or a page of notes is small beside the table.
    const most = Math.max(...sheets.map(({ filled }) => filled));
    const likeliest = sheets.find(({ filled }) => 3 * filled >= most);
    if (!likeliest) return refusal("Every sheet of this workbook is empty.");
    return { value: { text: likeliest.text, sheet: likeliest.name, sheets } };
  } catch (error) {
    const damaged = "This workbook is damaged. Save it again from a spreadsheet, as xlsx or CSV.";
    return refusal(error instanceof Refused ? error.message : damaged);
  }
}
