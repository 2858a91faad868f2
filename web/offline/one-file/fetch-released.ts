import { packed, resolve } from "./addresses.ts";

export const fetchReleased = async (address: string): Promise<Response> =>
  new Response(packed[resolve(address).path]);
