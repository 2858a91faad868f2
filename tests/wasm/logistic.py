"""Reads cases as JSON on stdin, and prints scikit-learn's logistic scores for each."""

import json
import sys

import numpy as np
from sklearn.compose import make_column_transformer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler


def scores(case):
    train, test = np.array(case["train"], object), np.array(case["test"], object)
    encoder = make_column_transformer(
        (StandardScaler(), [1, 2]),
        (OneHotEncoder(handle_unknown="ignore"), [3]),
        (CountVectorizer(binary=case["words"] == "bernoulli"), 4),
    )
    model = make_pipeline(encoder, LogisticRegression(tol=1e-10, max_iter=10_000))
    z = model.fit(train, train[:, 0].astype(str)).decision_function(test)
    return (np.c_[np.zeros_like(z), z] if z.ndim == 1 else z).tolist()


print(json.dumps([scores(case) for case in json.load(sys.stdin)]))
