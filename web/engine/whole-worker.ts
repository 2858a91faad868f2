import create from "#wasm/bayes.js";
import wasmUrl from "#wasm/bayes.wasm?url";
import { serve } from "./serve.ts";

serve(create, wasmUrl);
