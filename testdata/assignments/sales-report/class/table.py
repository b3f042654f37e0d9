import csv
import os
import sys
from collections import Counter

if not os.path.exists(sys.argv[1]):
    sys.exit(f"There is no file called {sys.argv[1]}.")
sold = Counter()
for name, amount in list(csv.reader(open(sys.argv[1])))[1:]:
    sold[name] += float(amount)

lines = ["SALES REPORT", f"{'Product':<16}{'Sold':>8}", "-" * 24]
lines += [f"{name:<16}{amount:>8.2f}" for name, amount in sorted(sold.items())]
lines += ["-" * 24, f"{'Altogether':<16}{sum(sold.values()):>8.2f}"]
open("report.txt", "w").write("\n".join(lines) + "\n")
