import csv
import sys

try:
    with open(sys.argv[1], newline="") as sales:
        rows = list(csv.DictReader(sales))
except FileNotFoundError:
    sys.exit("cannot open " + sys.argv[1])

totals = {}
for row in rows:
    totals[row["item"]] = totals.get(row["item"], 0) + float(row["amount"])

with open("report.txt", "w") as report:
    for item in sorted(totals):
        print(f"{item}: {totals[item]:.2f}", file=report)
