"""peer.py JOB: one timed run of pandas and scikit-learn for each line on stdin."""

import json
import sys
import time

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import cross_val_score
from sklearn.naive_bayes import CategoricalNB, GaussianNB, MultinomialNB

job = json.loads(sys.argv[1])
label = job["label"]


def read(path, **options):
    return pd.read_csv(path, **options, **job["pandas"])


def codes_of(frame):
    return np.column_stack([frame[name].cat.codes for name in frame])


def multinomial(train_path, test_path):
    train = read(train_path, keep_default_na=False)
    test = read(test_path, keep_default_na=False)
    # Runs of letters and digits, one-letter words included, as Bayes Lab reads them.
    words = CountVectorizer(token_pattern=r"[^\W_]+")
    model = MultinomialNB().fit(words.fit_transform(train["text"]), train[label])
    return model.predict(words.transform(test["text"])) == test[label]


def tabular(model, dtype, matrix_of):
    def run(train_path, test_path):
        train = read(train_path, dtype=dtype)
        test = read(test_path, dtype=train.select_dtypes("category").dtypes.to_dict())
        classes, truths = train.pop(label).cat.codes, test.pop(label).cat.codes
        return model.fit(matrix_of(train), classes).predict(matrix_of(test)) == truths

    return run


def leave_one_out(path):
    """Times every 200th fold and scales that up, because all of them would take minutes."""
    table = read(path, dtype="category", keep_default_na=False)
    truths = table.pop(label).cat.codes.to_numpy()
    codes = codes_of(table)
    model = CategoricalNB(min_categories=codes.max(axis=0) + 1)
    folds = [(np.delete(np.arange(len(codes)), row), [row]) for row in range(0, len(codes), 200)]
    start = time.perf_counter()
    cross_val_score(model, codes, truths, cv=folds)
    return {"seconds": (time.perf_counter() - start) * len(codes) / len(folds), "folds": len(folds)}


def timed(run):
    def measure(*paths):
        start = time.perf_counter()
        correct = int(run(*paths).sum())
        return {"seconds": time.perf_counter() - start, "correct": correct}

    return measure


measure = {
    "multinomial": timed(multinomial),
    # Reading straight into categories is quicker than OrdinalEncoder.
    "categorical": timed(tabular(CategoricalNB(), "category", codes_of)),
    "gaussian": timed(
        tabular(GaussianNB(var_smoothing=0), {label: "category"}, pd.DataFrame.to_numpy)
    ),
    "leaveOneOut": leave_one_out,
}[job["kind"]]
for _ in sys.stdin:
    print(json.dumps(measure(*job["paths"])), flush=True)
