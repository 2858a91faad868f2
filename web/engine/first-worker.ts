import create from "#wasm/bayes-first.js";
import wasmUrl from "#wasm/bayes-first.wasm?url";
import { serve } from "./serve.ts";

serve(create, wasmUrl);
