// From file to answer with two npm packages, as their own docs use them. The class is given.
import { readFileSync } from "node:fs";
import bayes from "bayes";
import { csvParseRows } from "d3-dsv";
import { GaussianNB } from "ml-naivebayes";

function examples(path, label) {
  const [header, ...rows] = csvParseRows(readFileSync(path, "utf8"));
  const place = header.indexOf(label);
  return rows.map((row) => ({ truth: row[place], cells: row.toSpliced(place, 1) }));
}

async function withBayes({ kind }, train, test) {
  // It knows only words, so a category becomes a word that names its column.
  const tokenizer =
    kind === "multinomial"
      ? ([text]) => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
      : (cells) => cells.map((cell, column) => `${column}=${cell}`);
  const model = bayes({ tokenizer });
  for (const { cells, truth } of train) await model.learn(cells, truth);
  let correct = 0;
  for (const { cells, truth } of test) correct += (await model.categorize(cells)) === truth;
  return correct;
}

function withMlNaiveBayes(_job, train, test) {
  const classes = [...new Set(train.map(({ truth }) => truth))];
  const matrix = (rows) => rows.map(({ cells }) => cells.map(Number));
  const model = new GaussianNB();
  model.train(
    matrix(train),
    train.map(({ truth }) => classes.indexOf(truth)),
  );
  return model.predict(matrix(test)).filter((c, row) => classes[c] === test[row].truth).length;
}

export async function runNpmPeer(job, paths) {
  const run = { bayes: withBayes, "ml-naivebayes": withMlNaiveBayes }[job.npm];
  return { correct: await run(job, ...paths.map((path) => examples(path, job.label))) };
}
