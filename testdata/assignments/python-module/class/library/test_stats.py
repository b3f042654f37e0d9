import stats

assert stats.mean([1]) == 1
