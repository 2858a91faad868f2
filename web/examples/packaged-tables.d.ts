/** A table from an npm package, as CSV. See web/build/packaged-tables.ts. */
declare module "packaged-table:*" {
  const csv: string;
  export default csv;
}
