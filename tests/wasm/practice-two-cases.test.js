import { checkType, number } from "./practice.js";

checkType("two-case-bayes", ({ prior, hit, falseAlarm, seen }) => {
  const chance = (text) => (/\bnot?\b/.test(seen) ? 1 - number(text) : number(text));
  const joint = number(prior) * chance(hit);
  const evidence = joint + (1 - number(prior)) * chance(falseAlarm);
  return { evidence, "posterior.0": joint / evidence };
});
