import type { Assignment } from "../teach/assignment.ts";
import { type Attempt, isFinished, isTried, scoreOf } from "./attempt.ts";
import { attemptIn, stateOf } from "./scorm-state.ts";

/** The part of SCORM 1.2's run-time API that is used. Some LMSs answer true, and not "true". */
export interface ScormApi {
  LMSInitialize(empty: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
}

const succeeded = (answer: unknown) => String(answer) === "true";

/** The LMS puts its API on a window around the package, or around the one that opened it. */
export function apiAround(start: Window | null): ScormApi | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const api = Reflect.get(frame, "API");
      if (api?.LMSInitialize) return api;
    } catch {
      // A frame of another origin, with the LMS perhaps further out.
    }
  }
  return undefined;
}

/** One launch of the package, from LMSInitialize to LMSFinish. */
export class LmsSession {
  readonly #api: ScormApi;
  readonly #assignment: Assignment;
  readonly #start = Date.now();
  /** The progress that the LMS last stored. Typing alone is not worth a request to its server. */
  #committed = "";

  private constructor(api: ScormApi, assignment: Assignment) {
    this.#api = api;
    this.#assignment = assignment;
  }

  static begin(api: ScormApi, assignment: Assignment): LmsSession | undefined {
    // After a reload of the frame, an LMS refuses to begin again but may still be listening.
    const isListening =
      succeeded(api.LMSInitialize("")) || succeeded(api.LMSSetValue("cmi.core.exit", "suspend"));
    return isListening ? new LmsSession(api, assignment) : undefined;
  }

  /** The id and not the name, which may be respelt between launches. */
  get student(): string {
    return this.#get("cmi.core.student_id");
  }

  /** The best that the LMS has been told, in this launch or an earlier one. */
  get bestScore(): number {
    return Number(this.#get("cmi.core.score.raw")) || 0;
  }

  resume(): Attempt {
    return attemptIn(this.#get("cmi.suspend_data"), this.#assignment);
  }

  /** Returns whether the LMS took all of it. */
  report(attempt: Attempt): boolean {
    const values = {
      "cmi.suspend_data": stateOf(this.#assignment, attempt),
      "cmi.core.exit": "suspend",
      ...this.#scoreFor(attempt),
      ...this.#statusFor(attempt),
    };
    const answers = Object.entries(values).map((pair) => this.#api.LMSSetValue(...pair));
    const progress = [attempt.place, ...attempt.entries.map(({ tries }) => tries)].join();
    if (progress !== this.#committed && succeeded(this.#api.LMSCommit(""))) {
      this.#committed = progress;
    }
    return answers.every(succeeded) && progress === this.#committed;
  }

  finish(): void {
    const seconds = Math.max(0, Math.round((Date.now() - this.#start) / 1000));
    const time = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    const timespan = time.map((part) => `${part}`.padStart(2, "0")).join(":");
    this.#api.LMSSetValue("cmi.core.session_time", timespan);
    this.#api.LMSCommit("");
    this.#api.LMSFinish("");
  }

  #scoreFor(attempt: Attempt): Record<string, string> {
    const score = scoreOf(attempt);
    if (!attempt.entries.some(isTried) || score < this.bestScore) return {};
    return {
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": `${score}`,
    };
  }

  /** A status only moves forward. "passed" and "failed" are the LMS's own, from its pass mark. */
  #statusFor({ entries }: Attempt): Record<string, string> {
    const name = "cmi.core.lesson_status";
    const status = this.#get(name);
    if (entries.every(isFinished)) return status === "passed" ? {} : { [name]: "completed" };
    return ["passed", "failed", "completed"].includes(status) ? {} : { [name]: "incomplete" };
  }

  #get(name: string): string {
    return String(this.#api.LMSGetValue(name) ?? "");
  }
}
