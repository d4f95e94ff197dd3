"""From a suite and a submission to a result: run, judge, time, audit and score."""
