"""peer.py KIND FILE...: one timed run of pandas and scikit-learn for each line on stdin."""

import json
import sys
import time

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import cross_val_score
from sklearn.naive_bayes import CategoricalNB, GaussianNB, MultinomialNB


def multinomial(train_path, test_path):
    train = pd.read_csv(train_path, keep_default_na=False)
    test = pd.read_csv(test_path, keep_default_na=False)
    # Runs of letters and digits, one-letter words included, as Bayes Lab reads them.
    words = CountVectorizer(token_pattern=r"[^\W_]+")
    model = MultinomialNB().fit(words.fit_transform(train["text"]), train["group"])
    return model.predict(words.transform(test["text"])) == test["group"]


def categorical(train_path, test_path):
    # Reading straight into categories is quicker than OrdinalEncoder.
    train = pd.read_csv(train_path, dtype="category")
    test = pd.read_csv(test_path, dtype=train.dtypes.to_dict())

    def codes(frame):
        return np.column_stack([frame[name].cat.codes for name in frame.columns[:-1]])

    model = CategoricalNB().fit(codes(train), train["class"].cat.codes)
    return model.predict(codes(test)) == test["class"].cat.codes


def gaussian(train_path, test_path):
    train = pd.read_csv(train_path, dtype={"class": "category"})
    test = pd.read_csv(test_path, dtype=train.dtypes.to_dict())
    classes, truths = train.pop("class").cat.codes, test.pop("class").cat.codes
    model = GaussianNB(var_smoothing=0).fit(train.to_numpy(), classes)
    return model.predict(test.to_numpy()) == truths


def leave_one_out(path):
    """Times every 200th fold and scales that up, because all of them would take minutes."""
    table = pd.read_csv(path, dtype="category", keep_default_na=False)
    truths = table.pop("type").cat.codes.to_numpy()
    codes = np.column_stack([table[name].cat.codes for name in table])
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


kind, *paths = sys.argv[1:]
measure = {
    "multinomial": timed(multinomial),
    "categorical": timed(categorical),
    "gaussian": timed(gaussian),
    "leaveOneOut": leave_one_out,
}[kind]
for _ in sys.stdin:
    print(json.dumps(measure(*paths)), flush=True)
