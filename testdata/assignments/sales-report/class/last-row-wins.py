import csv
import sys

try:
    with open(sys.argv[1], newline="") as file:
        rows = list(csv.DictReader(file))
except OSError:
    print("Cannot open", sys.argv[1])
    sys.exit(1)

totals = {}
for row in rows:
    totals[row["item"]] = float(row["amount"])

with open("report.txt", "w") as report:
    for item in sorted(totals):
        print(f"{item}: {totals[item]:.2f}", file=report)
    print(f"Sum: {sum(totals.values()):.2f}", file=report)
