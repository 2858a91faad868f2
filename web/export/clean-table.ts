import { byteOrderMark, csvLines } from "./csv.ts";
import { answered, inBlocks, type Trained } from "./reading.ts";

/** Null where it is missing. */
export type CleanCell = string | number | null;

/** The header and then the rows as the model read them, with the class last. */
export async function cleanRows(trained: Trained): Promise<CleanCell[][]> {
  const { core, id, settings } = trained;
  let header: string[] = [];
  const blocks = await inBlocks(trained, async (first, count) => {
    const columns = await answered(core.cleanRows(id, settings, first, count));
    header = columns.map(({ name }) => name);
    return (columns.at(-1)?.texts ?? []).map((_, row) =>
      columns.map(({ texts, numbers }) => {
        const cell = texts[row] ?? numbers[row] ?? "";
        return cell === "" || Number.isNaN(cell) ? null : cell;
      }),
    );
  });
  return [header, ...blocks.flat()];
}

/** The script takes off the ' that guards a formula, so a cell's own ' is doubled. */
export async function cleanCsv(trained: Trained): Promise<string> {
  const rows = await cleanRows(trained);
  const asText = (cell: CleanCell) => `${cell ?? ""}`.replace(/^'/, "''");
  return byteOrderMark + csvLines(rows.map((cells) => cells.map(asText)));
}
