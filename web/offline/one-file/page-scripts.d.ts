/** For each page of the offline file, a function that runs its scripts. */
declare module "page-scripts" {
  const scripts: Record<string, () => Promise<unknown>>;
  export default scripts;
}
