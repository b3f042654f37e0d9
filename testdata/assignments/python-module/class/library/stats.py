from collections import Counter as counts
from statistics import fmean as mean, median

print("loaded")
