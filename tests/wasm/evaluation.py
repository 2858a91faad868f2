"""Reads cases as JSON on stdin, and prints scikit-learn's metrics for each."""

import json
import sys

import numpy as np
from sklearn import metrics
from sklearn.calibration import calibration_curve
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.naive_bayes import CategoricalNB, GaussianNB


def measure(case):
    train, test = np.array(case["train"]), np.array(case["test"])
    model = GaussianNB(var_smoothing=0) if case["kind"] == "gaussian" else CategoricalNB()
    judged = test if case["method"] == "testFile" else train
    truth, x, y = judged[:, 0], train[:, 1:], train[:, 0]
    if case["method"] == "leaveOneOut":
        posteriors = cross_val_predict(model, x, y, cv=LeaveOneOut(), method="predict_proba")
    else:
        posteriors = model.fit(x, y).predict_proba(judged[:, 1:])
    predicted = posteriors.argmax(axis=1)
    # Rounded, so that equal posteriors reached by different sums rank as equal.
    is_first, first = truth == 0, posteriors[:, 0].round(13)
    scores = metrics.precision_recall_fscore_support
    return {
        "accuracy": metrics.accuracy_score(truth, predicted),
        "confusion": metrics.confusion_matrix(truth, predicted).tolist(),
        "scores": np.array(scores(truth, predicted, zero_division=0)[:3]).T.tolist(),
        "macro": scores(truth, predicted, average="macro", zero_division=0)[:3],
        "logLoss": metrics.log_loss(truth, posteriors),
        "area": metrics.roc_auc_score(is_first, first),
        "rates": [(first[side] >= 0.3).mean() for side in (is_first, ~is_first)],
        "calibration": np.array(calibration_curve(is_first, first, n_bins=10)).T.tolist(),
    }


print(json.dumps([measure(case) for case in json.load(sys.stdin)]))
